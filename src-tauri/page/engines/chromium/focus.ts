// Which frame has the focus.

import { on } from "../../dom/events.ts";
import { notify } from "./notify.ts";

let hiding = false;

/** Takes the focus away and gives it back, unseen by the page. */
export function refocus(control: HTMLElement): void {
  hiding = true;
  control.blur();
  control.focus({ preventScroll: true });
  hiding = false;
}

function moved(event: Event): void {
  if (hiding) event.stopImmediatePropagation();
  if (hiding || event.type !== "focus" || !event.isTrusted) return;
  // The frame that has the focus gets what the person pastes.
  notify({ kind: "focused" });
}

export function watchFocus(): void {
  for (const type of ["focus", "focusin", "blur", "focusout"] as const) on(type, moved);
}
