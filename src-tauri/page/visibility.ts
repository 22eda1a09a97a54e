// Whether one element can be seen, and where it is. A walk judges the same from the top down, which is quicker.

import type { Point, Rect } from "../types/common.ts";
import { boxOfArea, cardOf, imageOf } from "./borrowed.ts";
import { allElements, closest, forEachChild, isWithin, parentOf, rangeOf } from "./dom.ts";
import { contentVisibilityOf, isPutOff, roughBox } from "./put-off.ts";
import { zoomed, zoomOf } from "./zoom.ts";

/** The boxes that it paints: one a line for a wrapped link, its content's for a wrapper without a box of its own. */
export function boxesOf(element: Element): DOMRect[] {
  const placed = (boxes: Iterable<DOMRect>): DOMRect[] =>
    [...boxes].filter(hasArea).map((box) => zoomed(box, zoomOf(element)));
  if (element instanceof HTMLAreaElement)
    return placed([...(imageOf(element)?.getClientRects() ?? [])].map((image) => boxOfArea(element, image)));
  const own = placed(element.getClientRects());
  if (own.length) return own;
  const style = getComputedStyle(element);
  // A level or upright line has only its stroke.
  if (element instanceof SVGGeometryElement && style.stroke !== "none") {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width + height > 0 ? placed([new DOMRect(x - 1, y - 1, width + 2, height + 2)]) : [];
  }
  if (style.display === "none" || (style.display !== "contents" && style.overflow !== "visible")) return [];
  const inner = placed(cardOf(element)?.getClientRects() ?? []);
  forEachChild(element, (child) => {
    if (inner.length > 20) return;
    if (child instanceof Element) inner.push(...boxesOf(child));
    else if (child instanceof Text) inner.push(...placed(rangeOf(child).getClientRects()));
  });
  return inner;
}

export function hasArea(box: DOMRect): boolean {
  return box.width > 0 && box.height > 0;
}

export function boundsOf(element: Element): Rect {
  const own = zoomed(element.getBoundingClientRect(), zoomOf(element));
  const { x, y, width, height } = hasArea(own) ? own : (boxesOf(element)[0] ?? own);
  return { x, y, width, height };
}

export function centreOf(element: Element): Point {
  const { x, y, width, height } = boundsOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Pages make a native control transparent to draw their own in its place; it still takes the click. */
export function worksUnseen(element: Element): boolean {
  return (
    element instanceof HTMLInputElement ||
    element instanceof HTMLSelectElement ||
    element instanceof HTMLTextAreaElement
  );
}

/** Laid out and not hidden. It may be transparent, which a hover or a scroll often ends. */
export function isRendered(element: Element): boolean {
  if (element instanceof HTMLAreaElement) {
    const image = imageOf(element);
    return image !== undefined && isRendered(image);
  }
  if (element instanceof HTMLOptionElement && !element.getClientRects().length) return false;
  if (getComputedStyle(element).visibility !== "visible") return false;
  const boxed = closest(element, (one) => getComputedStyle(one).display !== "contents");
  return (
    boxed?.checkVisibility() === true &&
    !inClosedDetails(element) &&
    (isPutOff(element) || boxesOf(element).length > 0) &&
    !isCollapsed(element)
  );
}

export function isVisible(element: Element): boolean {
  return isRendered(element) && !isTransparent(element);
}

export function isTransparent(element: Element): boolean {
  const start = worksUnseen(element) ? parentOf(element) : element;
  return closest(start, (one) => getComputedStyle(one).opacity === "0") !== null;
}

export function inClosedDetails(element: Element): boolean {
  const shut = (one: Element): boolean =>
    one.localName !== "summary" && one.parentElement?.matches("details:not([open])") === true;
  return closest(element, shut) !== null;
}

/** Inside a box that clips it to nothing: a shut accordion, or text for screen readers only. */
function isCollapsed(element: Element): boolean {
  let escapes = "static";
  for (let one: Element | null = element; one && one !== document.body; one = parentOf(one)) {
    const style = getComputedStyle(one);
    if (escapes === "absolute" && style.position === "static") continue;
    const ownRule = one === element && worksUnseen(one);
    if (!ownRule && clipsToNothing(style, roughBox(one, style))) return true;
    escapes = style.position;
    if (escapes === "fixed") break;
  }
  return false;
}

export function clipsToNothing(style: CSSStyleDeclaration, box: DOMRect, position = style.position): boolean {
  if (/^inset\((50|100)%\)$|^circle\(0(px|%)/.test(style.clipPath)) return true;
  if (box.width > 1 && box.height > 1) return position === "absolute" && /^rect\(([01]px,? ?){4}\)$/.test(style.clip);
  if (style.display === "contents" || style.display === "inline") return false;
  const cuts = (box.width <= 1 && style.overflowX !== "visible") || (box.height <= 1 && style.overflowY !== "visible");
  const isFlattened =
    /^matrix\(0, 0, 0,|^matrix\(1, 0, 0, 0,/.test(style.transform) || /^(\S+ )?0( |$)/.test(style.scale);
  return cuts || isFlattened || contentVisibilityOf(style) === "hidden";
}

/** The modal `<dialog>` on top. Nothing outside it can be used. */
export function topModal(): Element | undefined {
  const isModal = (element: Element): boolean => element.localName === "dialog" && element.matches(":modal");
  // A modal dialog takes the focus, so one in a shadow tree is only worth a search while the focus is in one.
  const candidates = document.activeElement?.shadowRoot ? allElements() : [...document.getElementsByTagName("dialog")];
  const modals = candidates.filter(isModal);
  if (modals.length < 2) return modals[0];
  const hit = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  return modals.findLast((modal) => isWithin(hit, modal)) ?? modals.at(-1);
}

export function isInert(element: Element, modal: Element | undefined): boolean {
  const shuts = (one: Element): boolean =>
    one.hasAttribute("inert") || getComputedStyle(one).getPropertyValue("interactivity") === "inert";
  const limit = closest(element, (one) => one === modal || shuts(one));
  return modal ? limit !== modal : limit !== null;
}
