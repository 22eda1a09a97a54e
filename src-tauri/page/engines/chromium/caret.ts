// Every tab believes that it has the focus, and Chromium would draw two frames a second for each caret, for ever.

import { on } from "../../dom/events.ts";
import { activeElement } from "../../dom/tree.ts";

const BLINKS_FOR_MS = 5000;

let timer: ReturnType<typeof setTimeout> | undefined;
let steady: Animation | undefined;

function blinkForAWhile(): void {
  steady?.cancel();
  clearTimeout(timer);
  timer = setTimeout(() => {
    const field = activeElement();
    // An animation that has ended holds the style, and changes neither the document nor its style sheets.
    if (field?.matches(":read-write")) steady = field.animate({ caretAnimation: "manual" }, { fill: "forwards" });
  }, BLINKS_FOR_MS);
}

export function restIdleCaret(): void {
  for (const type of ["focus", "keydown", "input", "pointerdown"] as const) on(type, blinkForAWhile);
}
