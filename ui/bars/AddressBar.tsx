// Shows who serves the page; with the keyboard in it, edits the whole address.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form, useCommand } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import { addressOf, isBlank, siteOf } from "../names.ts";
import { useShell } from "../shell.ts";

const SAFETY_ICONS = { secure: "lock", local: "info", insecure: "warning", none: "info" } as const;

export function AddressBar() {
  const { tab, view, words, send, change, focus, focusPage } = useShell();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string>();
  const [focused, setFocused] = useState(false);
  const zoomReset = useCommand("zoomReset");
  const address = tab && !isBlank(addressOf(tab)) ? addressOf(tab) : "";
  const site = address && !focused ? siteOf(address) : undefined;
  // A page that did not load has shown no certificate.
  const safety = site && (tab?.problem ? "none" : site.safety);

  // What the person types next replaces the address, also if the page has just changed it.
  useLayoutEffect(() => {
    if (focused && draft === undefined) input.current?.select();
  }, [address, draft]);

  // An address that the app refuses comes back to be corrected.
  const unanswered = useRef<string>();
  useLayoutEffect(() => {
    if (view.failure && unanswered.current) {
      setDraft(unanswered.current);
      focus("#address");
    }
    unanswered.current = undefined;
  }, [view.failure, address, tab?.loading]);

  const go = (field: (name: string) => string) => {
    const typed = field("address").trim();
    if (!typed) return;
    send(tab ? { type: "navigate", tab: tab.id, address: typed } : { type: "newTab", url: typed, engine: null });
    setDraft(undefined);
    change({ settings: false, failure: undefined });
    focusPage();
    // After the redraw that takes an earlier failure away.
    queueMicrotask(() => {
      unanswered.current = typed;
    });
  };
  const revert = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || draft === undefined) return;
    event.preventDefault();
    setDraft(undefined);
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
    <Form class="address" label={words.address.label} onSubmit={go} onKeyDown={revert}>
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
          value={draft ?? address}
          onInput={(event) => setDraft(event.currentTarget.value)}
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
    </Form>
  );
}
