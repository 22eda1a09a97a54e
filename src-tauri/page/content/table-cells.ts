// Which columns the cells of a table stand in.

import { memoizePerTask } from "../dom/memo.ts";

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
