// Scrolling: which pane an action means, and how far it went.

import type { Point } from "../../types/common.ts";
import type { Scrolled } from "../../types/script.ts";
import { listensFor } from "../dom/page-listeners.ts";
import { Refusal } from "../dom/refusal.ts";
import { allElements, closest, isWithin, parentOf } from "../dom/tree.ts";
import { boundsOf, centreOf, hasBox, imageOf } from "../layout/boxes.ts";
import { isLaidOut } from "../layout/content-visibility.ts";
import { elementAt } from "../layout/hit-test.ts";
import { type Axis, canScroll, viewportScroller } from "../layout/scrolling.ts";
import { isRendered, isVisible, topModal } from "../layout/visibility.ts";

function paneOf(element: Element | null, axis?: Axis): Element {
  return closest(element, (one) => canScroll(one, getComputedStyle(one), axis)) ?? viewportScroller();
}

/** The document if it scrolls, else the largest pane: apps often keep their content in one. */
export function mainScroller(axis: Axis): Element {
  const page = viewportScroller();
  const modal = topModal();
  const room = axis === "y" ? page.scrollHeight - page.clientHeight : page.scrollWidth - page.clientWidth;
  if (room > 20 && !modal) return page;
  const area = (pane: Element): number => pane.clientWidth * pane.clientHeight;
  const candidates = modal ? [modal, ...allElements(modal)] : allElements();
  // A field is the main pane only in an editor that it fills.
  const least = (pane: Element): number => (pane.matches("textarea, select") ? (innerWidth * innerHeight) / 4 : 0);
  const panes = candidates.filter(
    (one) => isLaidOut(one) && area(one) > least(one) && canScroll(one, getComputedStyle(one), axis) && isVisible(one),
  );
  return panes.sort((a, b) => area(b) - area(a))[0] ?? page;
}

/** The element that answers the wheel itself, as a map or a chart does, if no pane would scroll first. */
export function wheelTarget(target: Element | undefined, dx: number, dy: number): Element | null {
  const axis = Math.abs(dx) > Math.abs(dy) ? "x" : "y";
  const pane = target ? paneFor(target, axis) : mainScroller(axis);
  const hasRoom = axis === "y" ? pane.scrollHeight > pane.clientHeight : pane.scrollWidth > pane.clientWidth;
  if (!target && hasRoom) return null;
  const start = target ?? elementAt(innerWidth / 2, innerHeight / 2);
  const listens = (one: Element): boolean => one.matches("canvas, [onwheel]") || listensFor(one, "wheel");
  if (target && target !== pane && isWithin(pane, target) && !listens(target)) return null;
  const first = closest(start, (one) => (hasRoom && (one === pane || one === document.body)) || listens(one));
  return first && !(hasRoom && (first === pane || first === document.body)) ? start : null;
}

/** The pane that moves a list: the largest inside it, or else the one around it. */
export function listPane(list: Element, axis: Axis = "y"): Element {
  const inside = [list, ...allElements(list)].filter((one) => canScroll(one, getComputedStyle(one), axis));
  return (
    inside.sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)[0] ?? paneOf(list, axis)
  );
}

/** A grid or a dialog may keep its content in a pane that takes up much of it. */
function paneFor(target: Element, axis: Axis): Element {
  if (target.matches("html, body")) return mainScroller(axis);
  const inner = listPane(target, axis);
  return inner.clientHeight > boundsOf(target).height / 2 ? inner : paneOf(target, axis);
}

export function scrollBy(target: Element | undefined, dx: number, dy: number): Scrolled {
  const axis = Math.abs(dx) > Math.abs(dy) ? "x" : "y";
  if (target) refuseIfHidden(target);
  const pane = target ? paneFor(target, axis) : mainScroller(axis);
  return measure(pane, axis, axis === "x" ? dx : dy, () => shift(pane, dx, dy));
}

export function bringIntoView(target: Element): Scrolled {
  refuseIfHidden(target);
  const block = boundsOf(target).height > innerHeight ? "start" : "center";
  const boxed =
    hasBox(target) || target instanceof HTMLAreaElement
      ? target
      : (allElements(target).find(isRendered) ?? parentOf(target) ?? target);
  return measure(paneOf(parentOf(target)), "y", 1, () => reveal(boxed, block, "nearest"));
}

/** A carousel would snap back from a part of a slide, so the whole slide comes first. */
export function reveal(element: Element, block: ScrollLogicalPosition, inline: ScrollLogicalPosition): void {
  if (element instanceof HTMLAreaElement) {
    const image = imageOf(element);
    if (image) centrePoint(image, () => centreOf(element));
    return;
  }
  const slide = closest(element, (one) => getComputedStyle(one).scrollSnapAlign !== "none");
  const shells = clippingAncestors(element).map((shell) => ({ shell, left: shell.scrollLeft, top: shell.scrollTop }));
  slide?.scrollIntoView({ block, inline, behavior: "instant" });
  element.scrollIntoView({ block: slide ? "nearest" : block, inline: slide ? "nearest" : inline, behavior: "instant" });
  const moved = shells.filter(({ shell, left, top }) => shell.scrollLeft !== left || shell.scrollTop !== top);
  // Nobody could scroll these back, so they move only as far as they must.
  for (const { shell, left, top } of moved) shift(shell, left - shell.scrollLeft, top - shell.scrollTop);
  if (moved.length) element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
}

/** Those that a script can scroll, and a person cannot. */
function clippingAncestors(element: Element): Element[] {
  const hides = (one: Element): boolean => getComputedStyle(one).overflow === "hidden";
  const all: Element[] = [];
  for (let one = parentOf(element); one; one = parentOf(one)) if (hides(one)) all.push(one);
  return all.includes(document.body) ? [...all, viewportScroller()] : all;
}

/** A control named "scrollBy" hides its form's own. */
function shift(pane: Element, left: number, top: number): void {
  Reflect.apply(Element.prototype.scrollBy, pane, [{ left, top, behavior: "instant" }]);
}

function refuseIfHidden(target: Element): void {
  if (!isRendered(target)) throw new Refusal("not-visible", "is not visible", "open what holds it first");
}

interface Start {
  pane: Element;
  axis: Axis;
  direction: number;
  left: number;
  top: number;
}

let latest: Start | undefined;

function measure(pane: Element, axis: Axis, direction: number, move: () => void): Scrolled {
  latest = { pane, axis, direction, left: pane.scrollLeft, top: pane.scrollTop };
  move();
  return movedSince(latest);
}

export function remeasureScroll(): Scrolled | null {
  const start = latest;
  latest = undefined;
  return start?.pane.isConnected ? movedSince(start) : null;
}

function movedSince({ pane, axis, direction, left, top }: Start): Scrolled {
  const position = { x: pane.scrollLeft, y: pane.scrollTop };
  const room = axis === "y" ? pane.scrollHeight - pane.clientHeight : pane.scrollWidth - pane.clientWidth;
  // Right-to-left and bottom-up panes count from their far end, downward from 0.
  const { direction: writing, flexDirection } = getComputedStyle(pane);
  const reversed = axis === "x" ? writing === "rtl" : flexDirection === "column-reverse" && pane !== viewportScroller();
  const travelled = position[axis] + (reversed ? room : 0);
  return {
    position,
    moved: { x: position.x - left, y: position.y - top },
    height: pane.scrollHeight,
    viewportHeight: pane.clientHeight,
    atEnd: direction < 0 ? travelled < 1 : travelled >= room - 1,
  };
}

/** Scrolls each pane around `element` until `point()`, which moves with it, is in that pane's middle. */
export function centrePoint(element: Element, point: () => Point): void {
  for (let pane = paneOf(parentOf(element)); ; pane = paneOf(parentOf(pane))) {
    const isViewport = pane === viewportScroller();
    const box = isViewport ? { x: 0, y: 0, width: innerWidth, height: innerHeight } : boundsOf(pane);
    const { x, y } = point();
    const left = x < box.x || x >= box.x + pane.clientWidth ? x - box.x - box.width / 2 : 0;
    shift(pane, left, y - box.y - box.height / 2);
    if (isViewport) return;
  }
}
