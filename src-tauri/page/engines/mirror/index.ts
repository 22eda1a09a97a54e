// What both engines report to a mirror's viewer.

import { activeElement } from "../../dom/tree.ts";
import { boundsOf } from "../../layout/boxes.ts";
import { replaceChoosers } from "./choosers.ts";
import { watchCopies } from "./clipboard.ts";
import { watchPointer } from "./pointer.ts";
import { onInput, setViewer, show, type Viewer } from "./viewer.ts";

function showField(): void {
  const field = activeElement();
  if (field?.matches(":read-write")) requestAnimationFrame(() => show({ type: "field", bounds: boundsOf(field) }));
}

/** `pickers` are the types of input whose picker opens at any click. Without them, the engine's own choosers stay. */
export function startMirror(viewer: Viewer, pickers: RegExp | undefined): void {
  setViewer(viewer);
  onInput("focus", showField);
  watchPointer();
  watchCopies();
  if (pickers) replaceChoosers(pickers);
}
