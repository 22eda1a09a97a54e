// Which columns the cells of a table or a grid stand in.

import { roleOf } from "../aria/roles.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { forEachChild } from "../dom/tree.ts";
import { boundsOf } from "../layout/boxes.ts";

const MOST_COLUMNS = 200;

/** For each cell, how many columns just before it belong to cells that reach down from earlier rows. */
const gapsIn = memoizePerTask((section: Element) => {
  const gaps = new Map<Element, number>();
  const takenUntil: number[] = [];
  for (const [row, { children }] of [...section.children].entries()) {
    let column = 0;
    for (const cell of children) {
      if (!(cell instanceof HTMLTableCellElement)) continue;
      const start = column;
      while ((takenUntil[column] ?? 0) > row) column++;
      if (column > start) gaps.set(cell, column - start);
      for (const end = Math.min(column + cell.colSpan, MOST_COLUMNS); column < end; column++)
        takenUntil[column] = row + (cell.rowSpan || Infinity);
    }
  }
  return gaps;
});

export function columnsTakenBefore(cell: Element): number {
  const section = cell.parentElement?.parentElement;
  return (section && gapsIn(section).get(cell)) ?? 0;
}

export function span(cell: Element): number {
  return cell instanceof HTMLTableCellElement ? cell.colSpan : 1;
}

/** Those that take up room, in the order of their columns. A grid may wrap them, and append them as it draws them. */
export function cellsOf(row: Element): Element[] {
  const cells: Element[] = [];
  const visit = (node: Node): void => {
    if (!(node instanceof Element)) return;
    if (!/^(cell|gridcell|columnheader|rowheader)$/.test(roleOf(node))) forEachChild(node, visit);
    else if (boundsOf(node).width || boundsOf(node).height) cells.push(node);
  };
  forEachChild(row, visit);
  const column = (cell: Element): number => Number(cell.getAttribute("aria-colindex"));
  return cells.every(column) ? cells.sort((a, b) => column(a) - column(b)) : cells;
}
