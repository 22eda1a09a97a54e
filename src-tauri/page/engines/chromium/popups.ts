// Closes the lists and pickers that Chromium has opened by itself, and offers the viewer's in their place.

import { on } from "../../dom/events.ts";
import { activeElement } from "../../dom/tree.ts";
import { dropsDown, offer } from "../mirror/choosers.ts";
import { afterDefault } from "./after-default.ts";
import { refocus } from "./focus.ts";

/** An open popup takes the keys, and is in no frame. Losing the focus closes it. */
function replace(): void {
  const control = activeElement();
  if (!(dropsDown(control) || control instanceof HTMLInputElement) || !control.matches(":open")) return;
  if (control instanceof HTMLInputElement && control.list) return;
  refocus(control);
  offer(control);
}

/** A popup opens after the event's handlers. */
function replaceSoon(): void {
  if (activeElement()?.matches("select, input")) afterDefault(replace);
}

export function replacePopups(): void {
  on("mouseup", replace);
  on(["keydown", "click"], replaceSoon);
}
