// Controls that have no box of their own, and take clicks on that of another element.

import { type Root, rootOf } from "./dom.ts";
import { perTurn } from "./memo.ts";

const imagesByMap = perTurn((root: Root) => {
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
export function boxOfArea(area: HTMLAreaElement, image: DOMRect): DOMRect {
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
export function cardOf(link: Element): Element | null {
  if (!(link instanceof HTMLAnchorElement)) return null;
  const isStretched = (pseudo: string): boolean => {
    const { content, position } = getComputedStyle(link, pseudo);
    return position === "absolute" && content !== "none" && content !== "normal";
  };
  return isStretched("::after") || isStretched("::before") ? link.offsetParent : null;
}
