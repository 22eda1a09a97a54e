// Which frame and which field have the focus.

import { on } from "../../dom/events.ts";
import { activeElement } from "../../dom/tree.ts";
import { boundsOf } from "../../layout/boxes.ts";
import { notify, show } from "./notify.ts";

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
  const field = activeElement();
  if (field?.matches(":read-write")) requestAnimationFrame(() => show({ type: "field", bounds: boundsOf(field) }));
}

export function watchFocus(): void {
  for (const type of ["focus", "focusin", "blur", "focusout"] as const) on(type, moved);
}
