// Virtual lists, grids and code editors place their rows by style, in any order in the document.

import { attributeOf } from "../dom/accessors.ts";
import { forEachChild } from "../dom/tree.ts";
import { rawBoxOf } from "./boxes.ts";

function isPlacedRow(element: Element | null): boolean {
  const style = element && attributeOf(element, "style");
  return !!style && /top|translate/.test(style) && getComputedStyle(element).position === "absolute";
}

/** As `forEachChild`, but rows that are stacked by their styles, or from the bottom, come from top to bottom. */
export function forEachChildAsShown(
  element: Element,
  style: CSSStyleDeclaration,
  visit: (child: Node) => void,
  tag?: string,
): void {
  const last = element.lastElementChild;
  const previous = last?.previousElementSibling ?? null;
  const growsUp = previous && style.display.endsWith("flex") && style.flexDirection === "column-reverse";
  if (!growsUp && !(isPlacedRow(last) && isPlacedRow(previous))) {
    forEachChild(element, visit, tag);
    return;
  }
  const children: Node[] = [];
  forEachChild(element, (child) => children.push(child), tag);
  const topOf = (child: Node): number => (child instanceof Element ? rawBoxOf(child).top : Number.NEGATIVE_INFINITY);
  const placed = children.map((child) => ({ child, top: topOf(child) }));
  for (const { child } of placed.sort((a, b) => a.top - b.top || 0)) visit(child);
}
