// One setting. A change is saved at once, and the control then shows what the app has.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls.tsx";
import { settingFault } from "../notices.ts";
import type { Range, Settings } from "../protocol.ts";
import { useShell } from "../shell.ts";
import type { Words } from "../words/index.ts";
import { type Control, FIELDS, type FieldName } from "./fields.ts";

type Value = Settings[FieldName];

const MINUTE_MS = 60_000;
/** The app keeps milliseconds in 32 bits. */
const MAX_MINUTES = Math.floor(2 ** 32 / MINUTE_MS);

export function Field({ name }: { name: FieldName }) {
  const shell = useShell();
  const { state, view, words, send, change, focus } = shell;
  const refused = view.refusedSetting?.key === name && view.refusedSetting;
  const { label, help }: { label: string; help?: string } = words.settings.fields[name];
  const control = FIELDS[name];
  const value = state.settings[name];
  const id = `setting-${name}`;
  const [resets, setResets] = useState(0);
  const isDefault = JSON.stringify(value) === JSON.stringify(state.app.defaults[name]);

  const save = (value: Value | undefined) => {
    if (refused) change({ refusedSetting: undefined });
    if (value === undefined) send({ type: "resetSetting", key: name });
    else send({ type: "saveSetting", key: name, settings: { ...state.settings, [name]: value } });
  };
  const refuse = (detail: string) =>
    change({ refusedSetting: { type: "settingRefused", key: name, fault: "outOfRange", detail } });
  const reset = () => {
    save(undefined);
    setResets(resets + 1);
    focus(`input#${id}, textarea#${id}, #${id} input`);
  };

  return (
    <div class={`setting ${control.kind}`}>
      <div class="setting-name">
        <label id={`${id}-label`} for={id} title={name}>
          {label}
        </label>
        {help && <small>{help}</small>}
        {state.overridden.includes(name) && <small class="overridden">{words.settings.overridden}</small>}
      </div>
      <Editor
        id={id}
        resets={resets}
        control={control}
        range={state.app.ranges[name]}
        value={value}
        save={save}
        refuse={refuse}
      />
      <IconButton
        icon="undo"
        label={`${words.settings.reset}: ${label}`}
        title={words.settings.reset}
        disabled={isDefault && !refused}
        onClick={reset}
      />
      {refused && (
        <small class="fault" role="alert">
          {settingFault(refused, shell)}
        </small>
      )}
    </div>
  );
}

interface EditorProps {
  range: Range | undefined;
  /** How often the person has pressed Reset, which also drops a refused text. */
  resets: number;
  id: string;
  control: Control;
  value: Value;
  /** Nothing means the default. */
  save(value: Value | undefined): void;
  /** For a number that the app could not even read. */
  refuse(typed: string): void;
}

function Editor(props: EditorProps) {
  const { id, control, value, save } = props;
  const { options } = useShell().words.settings;
  switch (control.kind) {
    case "switch":
      return (
        <input
          id={id}
          type="checkbox"
          role="switch"
          checked={value === true}
          aria-checked={value === true}
          onChange={(event) => save(event.currentTarget.checked)}
        />
      );
    case "choice":
      return (
        <div id={id} class="segments" role="radiogroup" aria-labelledby={`${id}-label`}>
          {control.options.map((option) => (
            <label key={option}>
              <input type="radio" name={id} checked={option === value} onChange={() => save(option)} />
              {options[option as keyof Words["settings"]["options"]]}
            </label>
          ))}
        </div>
      );
    default:
      return <TypedEditor {...props} />;
  }
}

function format({ kind }: Control, value: Value): string {
  if (Array.isArray(value)) return value.join("\n");
  return String(kind === "minutes" ? Number((Number(value) / MINUTE_MS).toFixed(4)) : (value ?? ""));
}

function parse({ kind }: Control, text: string): Value | undefined {
  if (kind === "lines") return text.split("\n").flatMap((line) => line.trim() || []);
  if (!text.trim()) return undefined;
  if (kind === "text") return text.trim();
  return kind === "minutes" ? Math.round(Number(text) * MINUTE_MS) : Number(text);
}

/** Saves on Enter, or when the person leaves it. Text that the app does not have is marked. */
function TypedEditor({ id, control, range, resets, value, save, refuse }: EditorProps) {
  const saved = format(control, value);
  const [draft, setDraft] = useState<string>();
  const unsent = useRef<() => void>();

  // Text typed since the last save is newer than the app's answer to that save.
  useLayoutEffect(() => void (unsent.current || setDraft(undefined)), [saved, resets]);
  const commit = () => {
    const sendDraft = unsent.current;
    unsent.current = undefined;
    sendDraft?.();
  };
  // Closing the page with a key leaves the field without a blur.
  useLayoutEffect(() => commit, []);

  const edit = (event: Event) => {
    const field = event.currentTarget as HTMLInputElement;
    setDraft(field.value);
    unsent.current = () => {
      if (!field.checkValidity()) return refuse(field.value);
      const parsed = parse(control, field.value);
      if (parsed === undefined || format(control, parsed) === saved) setDraft(undefined);
      save(parsed);
    };
  };
  const text = draft ?? saved;
  const shared = { id, class: "field", spellcheck: false, value: text, onInput: edit, onBlur: commit };
  const marked = { ...shared, "data-unsaved": text !== saved };

  if (control.kind === "lines") {
    return (
      <textarea {...marked} placeholder={control.example} wrap="off" rows={Math.min(text.split("\n").length + 1, 8)} />
    );
  }
  const line = { ...marked, onKeyDown: ({ key }: KeyboardEvent) => key === "Enter" && commit() };
  if (control.kind === "text") return <input {...line} placeholder={control.example} />;
  if (control.kind === "number") return <input {...line} type="number" {...range} />;
  return <input {...line} type="number" min={0} max={MAX_MINUTES} step="any" />;
}
