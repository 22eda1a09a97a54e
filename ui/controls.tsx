// Buttons and forms that several parts of the UI share.

import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type CommandName, commands, keysOf } from "./commands.ts";
import { Icon, type IconName } from "./icons.tsx";
import { useShell } from "./shell.ts";

export type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "name">;

export function IconButton({ icon, label, ...rest }: { icon: IconName; label: string } & ButtonProps) {
  return (
    <button type="button" class="icon-button" title={label} aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** What a button needs to run a command, and to show its keys in the tooltip. */
export function useCommand(name: CommandName, label?: string) {
  const shell = useShell();
  const keys = keysOf(name);
  const text = label ?? shell.words.commands[name];
  return { title: keys ? `${text} (${keys})` : text, onClick: () => commands[name].run(shell) };
}

/** For a menu or a list, which closes at a click in the page. */
export function useTrayDismissal() {
  const { change } = useShell();
  useEffect(() => {
    const closed = new AbortController();
    const putAway = () => change({ tray: undefined });
    // A click in a native page reaches us only as the loss of the keyboard.
    addEventListener("blur", putAway, { signal: closed.signal });
    document.querySelector(".middle")?.addEventListener("click", putAway, { signal: closed.signal });
    return () => closed.abort();
  }, []);
}

export function CommandButton({ name, ...rest }: { name: CommandName; icon: IconName } & ButtonProps) {
  return <IconButton label={useShell().words.commands[name]} {...useCommand(name)} {...rest} />;
}

/** A double click or a held key presses it once: by the second press, it may stand for another tab, host or question. */
export function Button({ kind = "plain", onClick, ...rest }: { kind?: "plain" | "primary" | "danger" } & ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      onClick={(event) => (event.detail > 1 ? event.preventDefault() : onClick?.(event))}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      {...rest}
    />
  );
}

/** For what cannot be undone: the first press turns the label into `question`, and the second does it. */
export function ConfirmButton(props: { label: string; question: string; title?: string; onConfirm(): void }) {
  const [asking, setAsking] = useState(false);
  const press = () => {
    if (asking) props.onConfirm();
    setAsking(!asking);
  };
  return (
    <Button kind={asking ? "danger" : "plain"} title={props.title} onClick={press} onBlur={() => setAsking(false)}>
      {asking ? props.question : props.label}
    </Button>
  );
}

interface FormProps {
  class: string;
  label: string;
  onSubmit(field: (name: string) => string): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

export function Form({ label, onSubmit, ...rest }: FormProps) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    onSubmit((name) => String(data.get(name) ?? ""));
  };
  return <form aria-label={label} autocomplete="off" spellcheck={false} onSubmit={submit} {...rest} />;
}
