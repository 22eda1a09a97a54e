// Libraries hide an input and draw their own control around it: a switch's track, a select's box, a code editor's text.

import { memoizePerTask } from "../dom/memo.ts";
import { closest, parentOf } from "../dom/tree.ts";
import { boundsOf } from "./boxes.ts";
import { worksWhenTransparent } from "./visibility.ts";

const SLIVER = 2;
const MOST_LEVELS = 3;

/** A border and padding can widen a textarea of one pixel. */
function isUnseen(element: Element): boolean {
  const { width, height } = boundsOf(element);
  const { paddingLeft, paddingRight } = getComputedStyle(element);
  const room = element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
  return Math.min(width, height, worksWhenTransparent(element) ? room : width) <= SLIVER;
}

/** The box that is drawn in place of an input. None if the input shows itself. */
export function drawnWidgetOf(input: Element): Element | undefined {
  if (!worksWhenTransparent(input) || !input.checkVisibility({ visibilityProperty: true })) return undefined;
  const wrapper = parentOf(input);
  // Element Plus makes the wrapper of a select's input transparent.
  const isWrapped =
    input.role === "combobox" &&
    wrapper?.childElementCount &&
    getComputedStyle(wrapper).opacity === "0" &&
    !wrapper.textContent?.trim();
  const hidden = isWrapped ? wrapper : isUnseen(input) ? input : undefined;
  let level = 0;
  const widget = hidden && closest(parentOf(hidden), (one) => ++level > MOST_LEVELS || !isUnseen(one));
  if (!widget || level > MOST_LEVELS || widget.matches("html, body, form")) return undefined;
  return widget.querySelectorAll("input, textarea:not([readonly]), select").length === 1 ? widget : undefined;
}

/** The hidden input that each such box stands for in a snapshot. */
export const inputsByWidget = memoizePerTask((root: Document) => {
  const inputs = new Map<Element, Element>();
  for (const input of root.querySelectorAll("input[role=combobox], input[role=switch]")) {
    const widget = drawnWidgetOf(input);
    if (widget && !widget.closest("label")) inputs.set(widget, input);
  }
  return inputs;
});
