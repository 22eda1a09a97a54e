// Reads a list that is drawn or loaded piece by piece, as its pane is scrolled.

import type { CollectStep } from "../../types/script.ts";
import { roleOf } from "../aria/roles.ts";
import { nextFrame } from "../dom/event-loop.ts";
import { collapse } from "../dom/text.ts";
import { allElements, closest, parentOf } from "../dom/tree.ts";
import { boundsOf } from "../layout/boxes.ts";
import { viewportScroller } from "../layout/scrolling.ts";
import { cellsOf, columnsTakenBefore, span } from "./table-cells.ts";
import { visibleText } from "./visible-text.ts";

const ITEM_ROLES = new Set(["row", "listitem", "option", "article", "treeitem"]);
const LONGEST_ITEM = 5000;
/** Of the pane's height, so that no item is passed over. */
const STEP = 0.9;
/** A list may draw its rows over several frames, or only once the scrolling has paused. */
const LONGEST_DRAWING_MS = 600;

interface Item {
  text: string;
  /** From the top of the pane's content. */
  offset: number;
}

/** The largest group of siblings that look like items. */
function itemsIn(root: Element): Element[] {
  const all = allElements(root);
  const marked = new Set(all.filter((element) => ITEM_ROLES.has(roleOf(element))));
  const outermost = [...marked].filter((element) => !closest(parentOf(element), (one) => marked.has(one)));
  const length = (elements: Element[]): number =>
    elements.reduce((sum, one) => sum + (one.textContent ?? "").length, 0);
  if (outermost.length && 2 * length(outermost) >= length([root])) return outermost;
  let holder = root;
  for (;;) {
    const children = [...holder.children].filter((child) => !child.matches("script, style"));
    const main = children.find((child) => child.childElementCount && length([child]) > 0.6 * length(children));
    if (!main) return children;
    holder = main;
  }
}

/** A row has a place for each column, so that a value stays under its header. */
function textOf(item: Element): string {
  const whole = visibleText(item, LONGEST_ITEM).trim();
  const cells = whole && roleOf(item) === "row" ? cellsOf(item) : [];
  if (!cells.length) return whole.replace(/\s*[\n\t]\s*/g, " | ");
  const empty = (count: number): string[] => Array<string>(count).fill("");
  const columns = cells.flatMap((cell) => [
    ...empty(columnsTakenBefore(cell)),
    collapse(visibleText(cell, LONGEST_ITEM)).replaceAll("|", "\\|"),
    ...empty(span(cell) - 1),
  ]);
  return columns.join(" | ").slice(0, LONGEST_ITEM);
}

export class Collection {
  private readonly items: Item[] = [];
  private readonly byText = new Map<string, Item[]>();
  private readonly lastIn = new WeakMap<Element, Item>();
  private readonly startedAt: number;
  private chars = 0;
  /** No item has come since the list last failed to fill its pane in time. */
  private hasWaitedInVain = false;

  constructor(
    private readonly root: Element,
    private readonly pane: Element,
  ) {
    this.startedAt = pane.scrollTop;
    this.scrollTo(-pane.scrollHeight);
  }

  /** Takes the items once they are drawn, and scrolls on. */
  async step(): Promise<CollectStep> {
    await this.drawn();
    const { pane, items } = this;
    const known = items.length;
    const from = pane.scrollTop;
    const origin = (pane === viewportScroller() ? 0 : boundsOf(pane).y) - from;
    for (const element of itemsIn(this.root)) this.take(element, origin);
    if (items.length > known) this.hasWaitedInVain = false;
    this.scrollTo(from + pane.clientHeight * STEP);
    return { added: items.length - known, chars: this.chars, atEnd: pane.scrollTop - from < 1 };
  }

  /** Puts the pane back where it was. */
  end(): string[] {
    this.scrollTo(this.startedAt);
    return this.items.sort((a, b) => a.offset - b.offset).map(({ text }) => text);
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

  private take(element: Element, origin: number): void {
    const { y, height } = boundsOf(element);
    const text = height ? textOf(element) : "";
    if (!text) return;
    const offset = y - origin;
    const isNear = (item: Item | undefined, reach: number): boolean =>
      item?.text === text && Math.abs(item.offset - offset) < reach;
    // A list that estimates its rows' heights shifts them as it measures them, and a header sticks.
    const last = this.lastIn.get(element);
    const sticks = last?.text === text && element.querySelector("th, [role=columnheader]") !== null;
    const namesakes = this.byText.get(text) ?? [];
    if (sticks || isNear(last, 3 * height) || namesakes.some((item) => isNear(item, height / 2))) return;
    const item = { text, offset };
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
