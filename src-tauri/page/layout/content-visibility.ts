// Sections whose layout `content-visibility: auto` has put off. The first box that is asked for in each has the engine
// lay the page out again, so past the first few they are judged by their styles.

import { memoizePerTask } from "../dom/memo.ts";
import { closest, parentOf } from "../dom/tree.ts";
import { rawBoxOf } from "./boxes.ts";

const MOST_LAID_OUT = 10;

const laidOutIn = memoizePerTask((_: Document) => new Set<Element>());
const styledIn = memoizePerTask((_: Document) => new Set<Element>());

/** It does nothing to a table or its parts. */
export function contentVisibilityOf(style: CSSStyleDeclaration): string {
  const { contentVisibility } = style;
  return contentVisibility === "visible" || /table(?!-caption)/.test(style.display) ? "visible" : contentVisibility;
}

export function mayLayOut(section: Element): boolean {
  const sections = laidOutIn(document);
  if (sections.size < MOST_LAID_OUT) sections.add(section);
  if (sections.has(section)) return true;
  styleAhead(section);
  return false;
}

/** Chromium passes over the whole page for the first style in each section too, but only once for a range of them. */
export function styleAhead(section: Element): void {
  const styled = styledIn(document);
  const first = closest(section, (one) => styled.has(one) || Boolean(one.nextElementSibling?.nextElementSibling));
  if (!first || styled.has(first)) return;
  const range = new Range();
  range.setStartBefore(first);
  // Twice as many each time, since the caller may stop soon or go to the page's end.
  const goal = 2 * styled.size + MOST_LAID_OUT;
  for (let row: Element | null = first; row && styled.size < goal; row = row.nextElementSibling) {
    styled.add(row);
    range.setEndAfter(row);
  }
  rawBoxOf(range);
}

/** Asking for the size of any other may cost a pass over the page. */
export function isLaidOut(element: Element): boolean {
  return element.checkVisibility({ contentVisibilityAuto: true });
}

/** Whether it is in a section that is not to be laid out. */
export function isLayoutDeferred(element: Element): boolean {
  if (isLaidOut(element)) return false;
  const section = closest(parentOf(element), (one) => getComputedStyle(one).contentVisibility === "auto");
  return section !== null && !mayLayOut(section);
}

/** For an element that has no layout, somewhere in `around`. It has a size unless its style forbids one. */
export function guessBox(style: CSSStyleDeclaration, around = new DOMRect()): DOMRect {
  const height = style.maxHeight === "0px" ? 0 : Math.max(around.height, 2);
  return new DOMRect(around.x, around.y, Math.max(around.width, 2), height);
}

/** Good only to tell whether it has a size. */
export function roughBox(element: Element, style: CSSStyleDeclaration): DOMRect {
  return isLayoutDeferred(element) ? guessBox(style) : rawBoxOf(element);
}
