// Reads the rows of a grid that draws only the columns in view, or keeps some columns in rows of their own.

import type { ListItem } from "../../types/script.ts";
import { roleOf } from "../aria/roles.ts";
import { allElements } from "../dom/tree.ts";
import { boundsOf } from "../layout/boxes.ts";
import { canScroll } from "../layout/scrolling.ts";
import { cellFor, cellsOf, columnOf, EMPTY_CELL, isHeader } from "./grid-cells.ts";

const MOST_COLUMNS = 500;
const MOST_STEPS = 100;

export interface Row {
  element: Element;
  y: number;
  height: number;
  item: ListItem;
}

const rowsOf = (grid: Element): Element[] => allElements(grid).filter((one) => roleOf(one) === "row");

export class WideGrid {
  private constructor(
    private readonly grid: Element,
    private readonly columns: number,
  ) {}

  /** None if `root` has no grid whose rows lack some of its columns. */
  static in(root: Element): WideGrid | undefined {
    const grid = root.closest("[aria-colcount]") ?? root.querySelector("[aria-colcount]");
    const columns = Math.min(Number(grid?.getAttribute("aria-colcount")), MOST_COLUMNS);
    const drawn = grid ? rowsOf(grid).map(cellsOf) : [];
    const isPartial = drawn.some((cells) => cells.length) && drawn.every((cells) => cells.length < columns);
    return grid && isPartial && drawn.flat().every(columnOf) ? new WideGrid(grid, columns) : undefined;
  }

  /** Scrolls across and back. `drawn` waits for the grid to follow. */
  async rows(drawn: () => Promise<void>): Promise<Row[]> {
    const panes = [this.grid, ...allElements(this.grid)].filter((one) => canScroll(one, getComputedStyle(one), "x"));
    const [pane = this.grid] = panes.sort((a, b) => b.clientHeight - a.clientHeight);
    const start = pane.scrollLeft;
    const onward = getComputedStyle(pane).direction === "rtl" ? -1 : 1;
    const found = new Map<string, Row>();
    for (let step = 0; step < MOST_STEPS; step++) {
      const from = pane.scrollLeft;
      pane.scrollTo({ left: (onward * step * pane.clientWidth) / 2, behavior: "instant" });
      if (pane.scrollLeft !== from) await drawn();
      else if (step) break;
      for (const element of rowsOf(this.grid)) {
        const { y, height } = boundsOf(element);
        const key = element.getAttribute("aria-rowindex") ?? `at ${Math.round(y)}`;
        const cells = cellsOf(element).filter((cell) => columnOf(cell) <= this.columns);
        const item: ListItem = {
          kind: isHeader(cells) ? "header" : "row",
          cells: Array(this.columns).fill(EMPTY_CELL),
        };
        const row = found.get(key) ?? { element, y, height, item };
        for (const cell of cells) row.item.cells[columnOf(cell) - 1] = cellFor(cell);
        found.set(key, row);
      }
    }
    pane.scrollTo({ left: start, behavior: "instant" });
    return [...found.values()];
  }
}
