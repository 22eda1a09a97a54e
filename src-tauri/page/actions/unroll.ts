// Makes the main pane of an app as tall as its content, for a screenshot of the whole page.

import { closest } from "../dom/tree.ts";
import { viewportScroller } from "../layout/scrolling.ts";
import { mainScroller } from "./scroll.ts";

/** In case the call is cancelled. */
const LONGEST_UNROLLED_MS = 30_000;

let undo: (() => void)[] = [];

/** Whether there was such a pane. */
export function unroll(): boolean {
  rollBack();
  const pane = mainScroller("y");
  const { scrollTop, scrollHeight, clientWidth, clientHeight } = pane;
  if (pane === viewportScroller() || clientWidth * clientHeight < (innerWidth * innerHeight) / 4) return false;
  const heights = new Map<HTMLElement, number>();
  closest(pane, (one) => one instanceof HTMLElement && !heights.set(one, one.offsetHeight));
  for (const [element, height] of heights) {
    const [attribute, { cssText }] = [element.getAttribute("style"), element.style];
    undo.push(() => {
      element.setAttribute("style", attribute ?? "");
      if (attribute === null) element.removeAttribute("style");
      // A CSP can forbid the attribute.
      if (element.style.cssText !== cssText) element.style.cssText = cssText;
    });
    const set = (name: string, value: string): void => element.style.setProperty(name, value, "important");
    if (getComputedStyle(element).position === "fixed") set("position", "absolute");
    if (element.matches("html, body")) set("overflow", "visible");
    set("transition", "none");
    set("box-sizing", "border-box");
    set("min-height", `${height + scrollHeight - clientHeight}px`);
  }
  const timer = setTimeout(rollBack, LONGEST_UNROLLED_MS);
  undo.push(() => {
    clearTimeout(timer);
    pane.scrollTo({ top: scrollTop, behavior: "instant" });
  });
  return true;
}

export function rollBack(): void {
  for (const step of undo) step();
  undo = [];
}
