// The agent's copy, cut and paste. They go through its session's clipboard, which the app keeps, never the system's.

import type { Clip, ClipboardKey } from "../../types/script.ts";
import { swallow, targetOf } from "../dom/events.ts";
import { post } from "../dom/messages.ts";
import { Refusal } from "../dom/refusal.ts";
import { activeElement } from "../dom/tree.ts";
import { isSecret, isTextField } from "../redact/secret-fields.ts";

const LONGEST = 1_000_000;

/** Trusted input that arrives now is the agent's. */
let isActing = false;
/** Whatever the page does now follows from the agent's action or script. */
let followsAgent = false;

export function setActing(acting: boolean): void {
  isActing = acting;
  followsAgent ||= acting;
}

export const isAgentActing = (): boolean => isActing;

export function noteAgentScript(): void {
  followsAgent = true;
}

export function notePress(event: Event): void {
  if (event.isTrusted) followsAgent = isActing;
}

function store(text: string, html: string): void {
  if (text || html)
    post({ kind: "copied", clip: { text: text.slice(0, LONGEST), html: html.length > LONGEST ? "" : html } });
}

/** Whether the page left the default action to us. */
function send(type: string, clipboardData: DataTransfer): boolean {
  const event = new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true });
  return (activeElement() ?? document.body ?? document).dispatchEvent(event);
}

function selectedText(): string {
  const field = activeElement();
  if (!isTextField(field) || field.selectionStart === null) return String(getSelection());
  return field.value.slice(field.selectionStart, field.selectionEnd ?? undefined);
}

function copy(command: "copy" | "cut"): void {
  const field = activeElement();
  if (isTextField(field) && isSecret(field)) return;
  const data = new DataTransfer();
  if (!send(command, data)) {
    store(data.getData("text/plain"), data.getData("text/html"));
    return;
  }
  const text = selectedText();
  store(text, "");
  if (command === "cut" && text) document.execCommand("delete");
}

function paste(clip: Clip | null): void {
  if (!clip)
    throw new Refusal("unfulfilled", "got nothing: this session's own clipboard is empty", "copy first, or use type");
  const data = new DataTransfer();
  data.setData("text/plain", clip.text);
  if (clip.html) data.setData("text/html", clip.html);
  if (!send("paste", data)) return;
  const isOneLine = activeElement() instanceof HTMLInputElement;
  document.execCommand("insertText", false, isOneLine ? clip.text.trimEnd().replace(/\r?\n/g, " ") : clip.text);
}

/** The real key would reach the system's clipboard. A page that has its own use for the key, as a terminal has, gets it. */
export function pressClipboardKey({ command, ...key }: ClipboardKey, clip: Clip | null): void {
  const init = { ...key, which: key.keyCode, bubbles: true, cancelable: true, composed: true, view: window };
  const press = (type: string): boolean =>
    (activeElement() ?? document.body ?? document).dispatchEvent(new KeyboardEvent(type, init));
  try {
    if (!press("keydown")) return;
    if (command === "paste") paste(clip);
    else copy(command);
  } finally {
    press("keyup");
  }
}

/** The middle button pastes the system's selection. */
export function refuseSystemPaste(event: Event): void {
  if (event.isTrusted && isActing && targetOf(event)) swallow(event);
}

export function takeWrite(event: Event): void {
  const text: unknown = (event as CustomEvent).detail;
  if (!followsAgent) return;
  event.preventDefault();
  if (typeof text === "string") store(text, "");
}

export function takeCommand(event: Event): void {
  if (!followsAgent) return;
  event.preventDefault();
  copy((event as CustomEvent).detail === "cut" ? "cut" : "copy");
}
