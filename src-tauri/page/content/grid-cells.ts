// The cells of a row, in a table or in a grid.

import type { ListCell } from "../../types/script.ts";
import { CELLS, roleOf } from "../aria/roles.ts";
import { checkedOf } from "../aria/states.ts";
import { collapse } from "../dom/text.ts";
import { forEachChild } from "../dom/tree.ts";
import { boundsOf } from "../layout/boxes.ts";
import { visibleText } from "./visible-text.ts";

const LONGEST_CELL = 5000;

/** From 1, or 0 if the grid does not say. */
export const columnOf = (cell: Element): number => Number(cell.getAttribute("aria-colindex"));

/** Those that take up room, in the order of their columns. A grid may wrap them, and append them as it draws them. */
export function cellsOf(row: Element): Element[] {
  const cells: Element[] = [];
  const visit = (node: Node): void => {
    if (!(node instanceof Element)) return;
    if (!CELLS.has(roleOf(node))) forEachChild(node, visit);
    else if (boundsOf(node).width || boundsOf(node).height) cells.push(node);
  };
  forEachChild(row, visit);
  return cells.every(columnOf) ? cells.sort((a, b) => columnOf(a) - columnOf(b)) : cells;
}

export const EMPTY_CELL: ListCell = { text: "", link: null, checked: null };

export function cellFor(element: Element, text = collapse(visibleText(element, LONGEST_CELL))): ListCell {
  const link = [element, ...element.querySelectorAll("a[href]")].find(
    (one) => one.matches("a[href]") && one.textContent?.trim(),
  );
  const box = element.querySelector("input[type=checkbox], [role=checkbox], [role=switch]");
  return {
    // A tick or a flag is often a picture alone.
    text: text || collapse(element.querySelector("img[alt]")?.getAttribute("alt") ?? ""),
    link: link instanceof HTMLAnchorElement && link.protocol.startsWith("http") ? link.href : null,
    checked: box && checkedOf(box, roleOf(box)) === true,
  };
}

export function isHeader(cells: Element[]): boolean {
  return cells.some((cell) => roleOf(cell) === "columnheader");
}
