// WebKit lays its scrollbars over the content, and a press there goes to them.

import type { Point, Rect } from "../../types/common.ts";
import { withAncestors } from "../dom/tree.ts";
import { boundsOf, rawBoxOf } from "./boxes.ts";
import { canScroll, viewportScroller } from "./scrolling.ts";

const SCROLLBAR_PX = 21;
/** Should nobody put them back, the person can scroll again after this. */
const LONGEST_LIFT_MS = 3000;

/** The elements whose `overflow` gives a scrollbar that may lie over this point of `element`. */
export function scrollbarsOver({ x, y }: Point, element: Element): Element[] {
  const isNear = (place: number, edge: number): boolean => Math.abs(place - edge) <= SCROLLBAR_PX;
  const sideOf = (pane: Element, box: Rect): number => box.x + (pane.matches(":dir(rtl)") ? 0 : box.width);
  const isAtEdgeOf = (pane: Element, box: Rect): boolean =>
    (pane.scrollHeight > pane.clientHeight && isNear(x, sideOf(pane, box))) ||
    (pane.scrollWidth > pane.clientWidth && isNear(y, box.y + box.height));
  const panes = [...withAncestors([element])].filter((one) => {
    const style = getComputedStyle(one);
    return canScroll(one, style) && isAtEdgeOf(one, boundsOf(one)) && !takesRoom(one, style);
  });
  const page = viewportScroller();
  const isOverlaid = page.clientWidth === innerWidth && page.clientHeight === innerHeight;
  if (!isOverlaid || !isAtEdgeOf(page, { x: 0, y: 0, width: innerWidth, height: innerHeight })) return panes;
  const root = document.documentElement;
  const holder = getComputedStyle(root).overflow === "visible" ? (document.body ?? root) : root;
  return /^(hidden|clip)$/.test(getComputedStyle(holder).overflow) ? panes : [...panes, holder];
}

/** Takes them away, which moves nothing. The result puts them back. */
export function liftScrollbars(point: Point, element: Element): () => void {
  const lifts = scrollbarsOver(point, element).map((pane) =>
    pane.animate({ overflowX: ["hidden", "hidden"], overflowY: ["hidden", "hidden"] }, LONGEST_LIFT_MS),
  );
  // A scrollbar goes with the next layout.
  if (lifts.length) rawBoxOf(element);
  return () => {
    for (const lift of lifts) lift.cancel();
  };
}

function takesRoom(pane: Element, style: CSSStyleDeclaration): boolean {
  if (!(pane instanceof HTMLElement)) return false;
  const across = pane.offsetWidth - pane.clientWidth - pane.clientLeft - Number.parseFloat(style.borderRightWidth);
  const down = pane.offsetHeight - pane.clientHeight - pane.clientTop - Number.parseFloat(style.borderBottomWidth);
  return across > 1 || down > 1;
}
