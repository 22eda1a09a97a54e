// Shows who serves the page; with the keyboard in it, edits the whole address.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { goTo } from "../commands.ts";
import { CommandButton, Form, useCommand } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import { addressOf, isBlank, siteOf } from "../names.ts";
import { useShell } from "../shell.ts";
import { suggestionsIn } from "./Lists.tsx";

const SAFETY_ICONS = { secure: "lock", local: "info", insecure: "warning", none: "info" } as const;

export function AddressBar() {
  const shell = useShell();
  const { tab, view, words, send, change, focus } = shell;
  const input = useRef<HTMLInputElement>(null);
  const draft = view.addressDraft;
  const setDraft = (addressDraft: string | undefined) => change({ addressDraft, suggestion: undefined });
  const suggestions = suggestionsIn(view);
  const [focused, setFocused] = useState(false);
  const zoomReset = useCommand("zoomReset");
  const address = tab && !isBlank(addressOf(tab)) ? addressOf(tab) : "";
  const site = address && !focused ? siteOf(address) : undefined;
  // A page that has not loaded has shown no certificate.
  const safety = site && (tab?.problem || tab?.destination ? "none" : site.safety);

  // What the person types next replaces the address, also if the page has just changed it.
  useLayoutEffect(() => {
    if (focused && draft === undefined) input.current?.select();
  }, [address, draft]);

  // An address that the app refuses comes back to be corrected.
  const unanswered = useRef<string>();
  useLayoutEffect(() => {
    if (view.notice?.isFailure && unanswered.current) {
      setDraft(unanswered.current);
      focus("#address");
    }
    unanswered.current = undefined;
  }, [view.notice, address, tab?.loading]);

  const go = (field: (name: string) => string) => {
    const typed = suggestions[view.suggestion ?? -1]?.url ?? field("address").trim();
    if (!typed) return;
    goTo(shell, typed);
    // After the redraw that takes an earlier failure away.
    queueMicrotask(() => {
      unanswered.current = typed;
    });
  };
  const edit = (text: string) => {
    setDraft(text);
    if (text.trim()) send({ type: "suggest", text });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // Past the last one, the choice is what was typed again.
    const stops = suggestions.length + 1;
    if (step && stops > 1) change({ suggestion: ((view.suggestion ?? stops - 1) + step + stops) % stops });
    else if (event.key === "Escape" && draft !== undefined) setDraft(undefined);
    else return;
    event.preventDefault();
  };
  const leave = () => {
    setFocused(false);
    // The draft outlasts a visit to another window, in which the field stays the active element.
    if (document.activeElement !== input.current) setDraft(undefined);
  };
  const selectAllFirst = (event: MouseEvent) => {
    if (focused || event.button !== 0) return;
    event.preventDefault();
    setDraft(undefined);
    input.current?.focus();
    input.current?.select();
  };

  return (
    <Form class="address" label={words.address.label} onSubmit={go} onKeyDown={onKeyDown}>
      <span class={`safety ${safety ?? ""}`} title={safety && words.address[safety]}>
        <Icon name={safety ? SAFETY_ICONS[safety] : "globe"} label={safety && words.address[safety]} />
      </span>
      <div class="address-text">
        <input
          ref={input}
          id="address"
          name="address"
          class={site && "covered"}
          aria-label={words.address.label}
          placeholder={words.address.placeholder}
          autocapitalize="off"
          role="combobox"
          aria-controls="suggestions"
          aria-expanded={suggestions.length > 0}
          aria-activedescendant={suggestions[view.suggestion ?? -1] && `suggestion-${view.suggestion}`}
          value={draft ?? address}
          onInput={(event) => edit(event.currentTarget.value)}
          onMouseDown={selectAllFirst}
          onFocus={() => setFocused(true)}
          onBlur={leave}
        />
        {site && (
          <div class="site" aria-hidden="true">
            <span class="host clipped">
              <bdi dir="ltr">{site.host}</bdi>
            </span>
            <span class="rest clipped">{site.rest}</span>
          </div>
        )}
      </div>
      {tab && tab.zoom !== 1 && !focused && (
        <button type="button" class="chip" {...zoomReset}>
          {Math.round(tab.zoom * 100)}%
        </button>
      )}
      {tab && !focused && /^https?:/.test(tab.url) && (
        <CommandButton name="bookmark" icon="star" class="icon-button bookmark" aria-pressed={tab.bookmarked} />
      )}
    </Form>
  );
}
