// The cells of a row, in a table or in a grid.

import { roleOf } from "../aria/roles.ts";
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
    if (!/^(cell|gridcell|columnheader|rowheader)$/.test(roleOf(node))) forEachChild(node, visit);
    else if (boundsOf(node).width || boundsOf(node).height) cells.push(node);
  };
  forEachChild(row, visit);
  return cells.every(columnOf) ? cells.sort((a, b) => columnOf(a) - columnOf(b)) : cells;
}

export function cellText(cell: Element): string {
  return collapse(visibleText(cell, LONGEST_CELL)).replaceAll("|", "\\|");
}
