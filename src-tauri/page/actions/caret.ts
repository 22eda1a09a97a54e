// A page believes that it has the focus while an agent works in it. This keeps it from showing the person a caret
// where their keys would not go, and tells the app which field would get them.

import type { Caret } from "../../types/script.ts";
import { on } from "../dom/events.ts";
import { DOC, post } from "../dom/messages.ts";
import { activeElement } from "../dom/tree.ts";
import { isSecret, isTextField } from "../redact/secret-fields.ts";
import { isAgentActing } from "./clipboard.ts";

/** The keyboard may be on its way, or the engine about to blur the page itself. */
const BLUR_AFTER_MS = 50;
/** No event tells that the focused field was removed. */
const RECHECK_MS = 1000;

/** A popup's first page keeps the window of its blank document, whose copy of this script goes on hearing events. */
let ownDocument = document;
let caret: Caret = "hidden";
let latestSerial = 0;
/** The field that we took the focus from. */
let blurred: { field: HTMLElement; selection: Range | undefined } | undefined;
let hidden: { field: HTMLElement; animation: Animation } | undefined;
let reported: HTMLElement | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function focusedField(): HTMLElement | undefined {
  const element = activeElement();
  return element instanceof HTMLElement && element.matches(":read-write") ? element : undefined;
}

function report(field: HTMLElement | undefined): void {
  if (field === reported) return;
  reported = field;
  const kind = isTextField(field) && isSecret(field) ? "secret" : "plain";
  post({ kind: "fieldFocused", doc: DOC, field: field ? kind : null });
}

/** An animation that has ended holds the style, and changes neither the document nor its style sheets. */
function hideCaretOf(field: HTMLElement | undefined): void {
  if (field === hidden?.field) return;
  hidden?.animation.cancel();
  hidden = field && { field, animation: field.animate({ caretColor: "transparent" }, { fill: "forwards" }) };
}

function blur(): void {
  const [field, selection] = [focusedField(), getSelection()];
  if (!field || !document.hasFocus()) return;
  // An input keeps its own selection.
  const range = !isTextField(field) && selection?.rangeCount ? selection.getRangeAt(0).cloneRange() : undefined;
  blurred = { field, selection: range };
  field.blur();
  // An editable element whose text is selected would still show that.
  if (range) selection?.removeAllRanges();
}

function refocus(): void {
  const { field, selection } = blurred ?? {};
  blurred = undefined;
  if (!field || activeElement()) return;
  field.focus({ preventScroll: true });
  if (!selection) return;
  getSelection()?.removeAllRanges();
  getSelection()?.addRange(selection);
}

function update(): void {
  if (document !== ownDocument) return;
  const field = focusedField();
  if (activeElement() || !blurred?.field.isConnected) blurred = undefined;
  report(field ?? blurred?.field);
  hideCaretOf(caret === "shown" ? undefined : field);
  clearTimeout(timer);
  if (field && caret === "blurred") timer = setTimeout(blur, BLUR_AFTER_MS);
  if (field && caret === "shown") timer = setTimeout(update, RECHECK_MS);
}

function show(wanted: Caret): void {
  caret = wanted;
  if (caret !== "blurred") refocus();
  update();
}

export function setCaret(wanted: Caret, serial: number): void {
  if (serial <= latestSerial) return;
  latestSerial = serial;
  ownDocument = document;
  show(wanted);
}

export function watchCaret(): void {
  // The focus can move within a shadow root without an event that leaves it.
  on(["focus", "keyup", "pointerup", "input"], update);
  on("blur", () => setTimeout(update));
  // The person's input can overtake the app's word of it, and none comes from Chromium's own window.
  on(["pointerdown", "keydown"], (event) => event.isTrusted && !isAgentActing() && show("shown"));
  on("pagehide", () => report(undefined));
  on("pageshow", ({ persisted }) => persisted && show("hidden"));
}
