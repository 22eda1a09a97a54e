// Sends keys, an input method's text and the clipboard, all taken from one invisible text field.

import type { Held } from "../../src-tauri/types/mirror.ts";
import type { Send } from "./index.ts";

export const NOTHING_HELD: Held = { alt: false, ctrl: false, meta: false, shift: false };
const ON_MAC = navigator.userAgent.includes("Mac");

export function heldIn(event: MouseEvent | KeyboardEvent): Held {
  return { alt: event.altKey, ctrl: event.ctrlKey, meta: event.metaKey, shift: event.shiftKey };
}

export function watchKeys(field: HTMLTextAreaElement, send: Send, onShortcut: (event: KeyboardEvent) => boolean) {
  Object.assign(field, { autocapitalize: "off", autocomplete: "off", spellcheck: false, placeholder: " " });
  /** The keys that the page has seen go down, by code. */
  const down = new Map<string, KeyboardEvent>();

  const report = (event: KeyboardEvent, isDown: boolean, held = heldIn(event)) => {
    const { key, code, keyCode, repeat } = event;
    const text = [...key].length === 1 ? key : "";
    // These choose a character, such as `@` on a German keyboard, and make no shortcut.
    const picksCharacter = text && (event.getModifierState("AltGraph") || (ON_MAC && held.alt && !held.meta));
    if (picksCharacter) held = { ...held, alt: false, ctrl: false };
    send({ type: "key", down: isDown, key, code, keyCode, repeat, text, held });
  };
  const releaseAll = () => {
    for (const event of down.values()) report(event, false, NOTHING_HELD);
    down.clear();
  };

  field.addEventListener("keydown", (event) => {
    const composes = event.isComposing || event.keyCode === 229 || event.key === "Dead";
    if (composes || isPaste(event)) return;
    event.preventDefault();
    if (onShortcut(event)) return;
    down.set(event.code, event);
    report(event, true);
  });
  field.addEventListener("keyup", (event) => {
    if (down.delete(event.code)) report(event, false);
    // macOS reports no release of a key that was pressed with Cmd.
    if (event.key === "Meta") releaseAll();
  });
  field.addEventListener("blur", releaseAll);

  field.addEventListener("compositionupdate", ({ data: text }) => send({ type: "compose", text }));
  field.addEventListener("compositionend", ({ data: text }) => {
    send({ type: text ? "insert" : "compose", text });
    field.value = "";
  });
  // Text with neither keys nor composition, as from an emoji panel or dictation.
  field.addEventListener("beforeinput", (event) => {
    if (event.isComposing || event.inputType.includes("Composition")) return;
    event.preventDefault();
    if (event.data) send({ type: "insert", text: event.data });
  });
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    const read = (type: string) => event.clipboardData?.getData(type) ?? "";
    send({ type: "paste", text: read("text/plain"), html: read("text/html") });
  });
}

/** These go through the field, whose `paste` event has the viewer's clipboard. */
function isPaste(event: KeyboardEvent) {
  const isV = event.keyCode === 86 && (event.ctrlKey || event.metaKey) && !event.altKey;
  return isV || (event.key === "Insert" && event.shiftKey);
}
