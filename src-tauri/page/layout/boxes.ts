// Where an element is. No other module asks the engine for a box.

import type { Point, Rect } from "../../types/common.ts";
import type { FrameBox } from "../../types/script.ts";
import { shadowRootOf } from "../dom/accessors.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { forEachChild, parentOf, type Root, rangeOf, rootOf } from "../dom/tree.ts";

const { getBoundingClientRect } = Element.prototype;

/** As the engine gives it, which may lack the CSS zoom. Asking lays the page out. */
export function rawBoxOf(content: Element | Range): DOMRect {
  return content instanceof Range ? content.getBoundingClientRect() : getBoundingClientRect.call(content);
}

/** One box for each line that a text takes, as the engine gives them. */
export function linesOf(text: Text): DOMRect[] {
  return [...rangeOf(text).getClientRects()];
}

/** Whether the engine has made a box for it. A wrapper with `display: contents` has none. */
export function hasBox(content: Element | Range): boolean {
  return content.getClientRects().length > 0;
}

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
    else if (child instanceof Text) inner.push(...placed(linesOf(child)));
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

/** A long word runs out of a narrow box. */
export function boundsWithOverflow(element: Element): Rect {
  const fits = element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight;
  if (fits || element.clientWidth + element.clientHeight === 0 || getComputedStyle(element).overflow !== "visible")
    return boundsOf(element);
  const { x, y, width, height } = zoomed(
    rangeOf(shadowRootOf(element) ?? element).getBoundingClientRect(),
    zoomOf(element),
  );
  return width > 0 ? { x, y, width, height } : boundsOf(element);
}

/** Where a frame's viewport lies in this one. */
export function frameBox(frame: Element): FrameBox {
  const box = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const scale = frame instanceof HTMLElement && frame.offsetWidth ? box.width / frame.offsetWidth : 1;
  const x = box.x + (frame.clientLeft + Number.parseFloat(paddingLeft)) * scale;
  const y = box.y + (frame.clientTop + Number.parseFloat(paddingTop)) * scale;
  // Where boxes lack the zoom, the frame's content is not zoomed either.
  const content = zoomed(new DOMRect(x, y, frame.clientWidth * scale, frame.clientHeight * scale), zoomOf(frame));
  return { content: { x: content.x, y: content.y, width: content.width, height: content.height }, scale };
}

const imagesByMap = memoizePerTask((root: Root) => {
  const images = [...root.querySelectorAll<HTMLImageElement>("img[usemap]")];
  return new Map(images.reverse().map((image) => [image.useMap, image]));
});

/** The image that an `<area>` is a part of. */
export function imageOf(area: HTMLAreaElement): HTMLImageElement | undefined {
  const map = area.closest("map");
  const root = rootOf(area);
  return map && root ? imagesByMap(root).get(`#${map.name || map.id}`) : undefined;
}

/** The box around an area's shape. Hit tests find the shape within it. */
function boxOfArea(area: HTMLAreaElement, image: DOMRect): DOMRect {
  const numbers = area.coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
  if (area.shape.toLowerCase() === "default" || numbers.length < 3) return image;
  const [x = 0, y = 0, radius = 0] = numbers;
  const corners = /^circ/i.test(area.shape) ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const span = (axis: number): [number, number] => {
    const along = corners.filter((_, index) => index % 2 === axis).sort((a, b) => a - b);
    return [along[0] ?? 0, along.at(-1) ?? 0];
  };
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  return new DOMRect(image.x + left, image.y + top, right - left, bottom - top);
}

/** The card that a link's pseudo-element is stretched over. */
function cardOf(link: Element): Element | null {
  if (!(link instanceof HTMLAnchorElement)) return null;
  const isStretched = (pseudo: string): boolean => {
    const { content, position } = getComputedStyle(link, pseudo);
    return position === "absolute" && content !== "none" && content !== "normal";
  };
  return isStretched("::after") || isStretched("::before") ? link.offsetParent : null;
}

// WebKitGTK 2.50 leaves CSS `zoom` out of the boxes that it gives, so they are not where a click or a screenshot has them.
const FOLLOWS_THE_STANDARD = "currentCSSZoom" in Element.prototype;

/** The factor that this element adds to what its box and those in it lack. */
export function ownZoom(element: Element, style: CSSStyleDeclaration): number {
  const zoom = FOLLOWS_THE_STANDARD ? 1 : Number(style.zoom) || 1;
  if (zoom === 1 || !(element instanceof HTMLElement)) return 1;
  // `offsetWidth` never has the zoom, so this tells a WebKit that has been mended.
  return Math.abs(element.getBoundingClientRect().width - element.offsetWidth) < 1 ? zoom : 1;
}

const inheritedZoom = memoizePerTask(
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
