// Reads a list that is drawn or loaded piece by piece, as its pane is scrolled.

import type { Collected, CollectStep, ListCell, ListItem } from "../../types/script.ts";
import { roleOf } from "../aria/roles.ts";
import { nextFrame } from "../dom/event-loop.ts";
import { boundsOf } from "../layout/boxes.ts";
import { viewportScroller } from "../layout/scrolling.ts";
import { assignIds } from "./describe.ts";
import { cellFor, cellsOf, EMPTY_CELL, isHeader } from "./grid-cells.ts";
import { controlForMore, itemsIn } from "./list-items.ts";
import { columnsTakenBefore, span } from "./table-cells.ts";
import { visibleText } from "./visible-text.ts";
import { type Row, WideGrid } from "./wide-grid.ts";

const LONGEST_ITEM = 5000;
/** Of the pane's height, so that no item is passed over. */
const STEP = 0.9;
/** A list may draw its rows over several frames, or only once the scrolling has paused. */
const LONGEST_DRAWING_MS = 600;
const MOST_REWINDS = 30;
/** No virtual list draws as many items at once. */
const LONG_LIST = 300;

interface Item {
  content: ListItem;
  text: string;
  /** From the top of the pane's content. */
  offset: number;
}

/** A row has a place for each column, so that a value stays under its header. */
function contentOf(element: Element): ListItem {
  const cells = roleOf(element) === "row" ? cellsOf(element) : [];
  if (!cells.length) {
    const [first = "", ...rest] = visibleText(element, LONGEST_ITEM)
      .trim()
      .split(/\s*[\n\t]\s*/);
    return { kind: "other", cells: [cellFor(element, first), ...rest.map((text) => ({ ...EMPTY_CELL, text }))] };
  }
  const empty = (count: number): ListCell[] => Array<ListCell>(count).fill(EMPTY_CELL);
  const columns = cells.flatMap((cell) => [
    ...empty(columnsTakenBefore(cell)),
    cellFor(cell),
    ...empty(span(cell) - 1),
  ]);
  return { kind: isHeader(cells) ? "header" : "row", cells: columns };
}

function rowOf(element: Element): Row {
  const { y, height } = boundsOf(element);
  return { element, y, height, item: height ? contentOf(element) : { kind: "other", cells: [] } };
}

/** How far down a long list is drawn without a gap, from the top of the viewport. It need not be scrolled through. */
function drawnUntil(rows: Row[]): number {
  let edge = 0;
  for (const { y, height, item } of rows.length > LONG_LIST
    ? rows.filter(({ y, height }) => height && y + height > 0)
    : []) {
    if ((edge && y > edge + height) || !item.cells.some(({ text }) => text)) break;
    edge = Math.max(edge, y + height);
  }
  return edge;
}

export class Collection {
  private readonly items: Item[] = [];
  private readonly byText = new Map<string, Item[]>();
  private readonly lastIn = new WeakMap<Element, Item>();
  private readonly startedAt: number;
  private readonly grid: WideGrid | undefined;
  private chars = 0;
  /** Until the pane is at its top and has stopped growing there, how tall its content was last seen. */
  private rewinding: { height: number; rounds: number } | undefined = { height: -1, rounds: 0 };
  private missesStart = false;
  /** No item has come since the list last failed to fill its pane in time. */
  private hasWaitedInVain = false;

  constructor(
    private readonly root: Element,
    private readonly pane: Element,
  ) {
    this.startedAt = pane.scrollTop;
    this.grid = WideGrid.in(root);
  }

  /** Takes the items once they are drawn, and scrolls on. */
  async step(): Promise<CollectStep> {
    if (this.rewinding && (await this.rewind(this.rewinding))) return { added: 1, chars: 0, atEnd: true };
    this.rewinding = undefined;
    await this.drawn();
    const { pane, items } = this;
    const known = items.length;
    const from = pane.scrollTop;
    const origin = (pane === viewportScroller() ? 0 : boundsOf(pane).y) - from;
    const rows = (await this.grid?.rows(() => this.drawn())) ?? itemsIn(this.root).map(rowOf);
    for (const row of rows) this.take(row, origin);
    if (items.length > known) this.hasWaitedInVain = false;
    this.scrollTo(Math.max(from + pane.clientHeight * STEP, drawnUntil(rows) - origin - pane.clientHeight));
    return { added: items.length - known, chars: this.chars, atEnd: pane.scrollTop - from < 1 };
  }

  /** Puts the pane back where it was. */
  end(): Collected {
    this.scrollTo(this.startedAt);
    const items = this.items.sort((a, b) => a.offset - b.offset).map(({ content }) => content);
    const more = controlForMore(this.root);
    return { items, missesStart: this.missesStart, more: more ? (assignIds([more])[0] ?? null) : null };
  }

  /** A chat loads older messages when its top is reached. Whether more of them may be on their way. */
  private async rewind(state: { height: number; rounds: number }): Promise<boolean> {
    const { pane } = this;
    const from = pane.scrollTop;
    this.scrollTo(-pane.scrollHeight);
    if (pane.scrollTop === from && (!state.rounds || pane.scrollHeight === state.height)) return false;
    state.height = pane.scrollHeight;
    this.missesStart = ++state.rounds > MOST_REWINDS;
    await nextFrame();
    return !this.missesStart;
  }

  private async drawn(): Promise<void> {
    // A list draws its rows in the frame after the one that tells it of the scroll.
    await nextFrame();
    const deadline = performance.now() + LONGEST_DRAWING_MS;
    for (;;) {
      const before = this.root.textContent;
      await nextFrame();
      if (this.hasWaitedInVain || (this.root.textContent === before && this.fillsPane())) return;
      this.hasWaitedInVain = performance.now() > deadline;
    }
  }

  /** Whether there is an item where the next step begins. */
  private fillsPane(): boolean {
    const { pane } = this;
    if (pane.scrollHeight - pane.scrollTop - pane.clientHeight < 1) return true;
    const edge = (pane === viewportScroller() ? 0 : boundsOf(pane).y) + pane.clientHeight * STEP;
    return itemsIn(this.root).some((item) => {
      const { y, height } = boundsOf(item);
      return Math.abs(y + height / 2 - edge) < height && !!item.textContent;
    });
  }

  private take({ element, y, height, item: content }: Row, origin: number): void {
    if (!content.cells.some(({ text }) => text)) return;
    const text = content.cells.map((cell) => cell.text).join(" | ");
    const offset = y - origin;
    const isNear = (item: Item | undefined, reach: number): boolean =>
      item?.text === text && Math.abs(item.offset - offset) < reach;
    // A list that estimates its rows' heights shifts them as it measures them, and a header sticks.
    const last = this.lastIn.get(element);
    const sticks = last?.text === text && element.querySelector("th, [role=columnheader]") !== null;
    const namesakes = this.byText.get(text) ?? [];
    if (sticks || isNear(last, 3 * height) || namesakes.some((item) => isNear(item, height / 2))) return;
    const item = { content, text, offset };
    namesakes.push(item);
    this.byText.set(text, namesakes);
    this.lastIn.set(element, item);
    this.items.push(item);
    this.chars += text.length + 1;
  }

  private scrollTo(top: number): void {
    Reflect.apply(Element.prototype.scrollTo, this.pane, [{ top, behavior: "instant" }]);
  }
}
