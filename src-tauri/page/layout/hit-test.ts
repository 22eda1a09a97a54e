// Which element is at a point.

import { innermostAt } from "../dom/tree.ts";

export function elementAt(x: number, y: number): Element | null {
  const outer = document.elementFromPoint(x, y);
  return outer && innermostAt(outer, x, y);
}
