// CSS `zoom`. WebKit leaves it out of the boxes that it gives, so they are not where a click or a screenshot has them.

import { parentOf } from "./dom.ts";
import { perTurn } from "./memo.ts";

const FOLLOWS_THE_STANDARD = "currentCSSZoom" in Element.prototype;

/** The factor that this element adds to what its box and those in it lack. */
export function ownZoom(element: Element, style: CSSStyleDeclaration): number {
  const zoom = FOLLOWS_THE_STANDARD ? 1 : Number(style.zoom) || 1;
  if (zoom === 1 || !(element instanceof HTMLElement)) return 1;
  // `offsetWidth` never has the zoom, so this tells a WebKit that has been mended.
  return Math.abs(element.getBoundingClientRect().width - element.offsetWidth) < 1 ? zoom : 1;
}

const inheritedZoom = perTurn(
  (element: Element): number => zoomOf(parentOf(element)) * ownZoom(element, getComputedStyle(element)),
);

export function zoomOf(element: Element | null): number {
  return FOLLOWS_THE_STANDARD || !element ? 1 : inheritedZoom(element);
}

/** Where a box really is. The zoom is about the document's corner, not the viewport's. */
export function zoomed(box: DOMRect, zoom: number): DOMRect {
  if (zoom === 1) return box;
  const [x, y] = [(box.x + scrollX) * zoom - scrollX, (box.y + scrollY) * zoom - scrollY];
  return new DOMRect(x, y, box.width * zoom, box.height * zoom);
}
