// Which elements scroll.

export type Axis = "x" | "y";

/** Whether a person can scroll it. The viewport's own scroller is no pane. */
export function canScroll(element: Element, style: CSSStyleDeclaration, axis?: Axis): boolean {
  if (!/auto|scroll/.test(style.overflow) || element === document.documentElement) return false;
  if (element === document.body && getComputedStyle(document.documentElement).overflow === "visible") return false;
  const down = /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + 1;
  const across = /auto|scroll/.test(style.overflowX) && element.scrollWidth > element.clientWidth + 1;
  return (axis !== "x" && down) || (axis !== "y" && across);
}

export function viewportScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

/** WebKitGTK's take 21 px. */
const WIDEST_SCROLLBAR = 24;

/** A grid's stand-in for one is an empty strip that scrolls, and may fade in and out by itself. */
export function isScrollbar(scroller: Element, box: DOMRect | undefined): boolean {
  return box !== undefined && Math.min(box.width, box.height) <= WIDEST_SCROLLBAR && !scroller.textContent?.trim();
}
