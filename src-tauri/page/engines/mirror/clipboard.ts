// Copying to the viewer's clipboard, and pasting from it.

import { afterPage } from "../../dom/events.ts";
import { activeElement } from "../../dom/tree.ts";
import { onSignal } from "../signals.ts";
import { onInput, show } from "./viewer.ts";

function reportCopy(event: ClipboardEvent): void {
  if (activeElement()?.matches("input[type=password]")) return;
  const selected = String(getSelection());
  if (selected) show({ type: "copied", text: selected });
  afterPage(event, () => {
    const text = event.defaultPrevented && event.clipboardData?.getData("text/plain");
    if (text) show({ type: "copied", text });
  });
}

export function watchCopies(): void {
  onInput("copy", reportCopy);
  onInput("cut", reportCopy);
  onSignal("sidebar-copied", (event) => {
    if (navigator.userActivation.isActive) show({ type: "copied", text: String(event.detail) });
  });
}

/** Whether the page dealt with it. */
export function paste(text: string, html: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  if (html) clipboardData.setData("text/html", html);
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true });
  return !(activeElement() ?? document).dispatchEvent(event);
}
