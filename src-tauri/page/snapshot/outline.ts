// Which lines belong together. Most rows and cards are plain `<div>`s, which have no line of their own.

import { attributeOf, tagOf } from "../dom/accessors.ts";
import { hasWords, TEXT_SEPARATOR } from "../dom/text.ts";
import { parentOf } from "../dom/tree.ts";
import type { Item } from "./item.ts";

export interface Line {
  item: Item;
  parent: Line | undefined;
  depth: number;
  /** Its place in the snapshot. */
  index: number;
  node: number;
  /** Tells the texts of one block apart; 0 for an element's own line. */
  ordinal: number;
  /** For a line without a ref, the node and the ordinal that the app first heard of it by. */
  knownAs?: [number, number];
}

/** An element, and the indexes of the first and the last line in it. */
export interface Box {
  element: Element;
  parent: Box | undefined;
  first: number;
  last: number;
}

/** More lines than this are a part of the page, and not one row. */
export const MOST_LINES_IN_A_ROW = 16;

const LIST_ITEMS = "li, tr, article, [role=row], [role=listitem]";

export const sizeOf = (box: Box): number => box.last - box.first + 1;
export const holds = (box: Box, line: Line | undefined): boolean =>
  line !== undefined && box.first <= line.index && line.index <= box.last;

/** It is made with the snapshot, so it still holds after the page has replaced its elements. */
export class Outline {
  private readonly boxes = new Map<Element, Box>();
  private readonly paths = new Map<Box, string>();

  constructor(readonly lines: readonly Line[]) {
    const boxFor = (element: Element, first: number): Box => {
      let box = this.boxes.get(element);
      if (!box) {
        const parent = parentOf(element);
        box = { element, parent: parent ? boxFor(parent, first) : undefined, first, last: -1 };
        this.boxes.set(element, box);
      }
      return box;
    };
    const own = lines.map(({ item, index }) => boxFor(item.element, index));
    for (let index = own.length - 1; index >= 0; index--)
      for (let box = own[index]; box && box.last < 0; box = box.parent) box.last = index;
  }

  /** From its own element outward. */
  around(line: Line): Box[] {
    const boxes = [];
    for (let box = this.boxes.get(line.item.element); box; box = box.parent) boxes.push(box);
    return boxes;
  }

  linesIn(box: Box, most = Number.POSITIVE_INFINITY): Line[] {
    return this.lines.slice(box.first, Math.min(box.last + 1, box.first + most));
  }

  /** The tags from the root to its element. Classes are left out, because they change with the state. */
  pathOf(line: Line): string {
    const path = (box: Box | undefined): string => {
      if (!box) return "";
      const known = this.paths.get(box) ?? `${path(box.parent)}/${tagOf(box.element)}`;
      this.paths.set(box, known);
      return known;
    };
    return path(this.boxes.get(line.item.element));
  }

  /** The item of a list that it is in: one by its line or its markup, or else a small box that has a sibling like it. */
  rowAround(line: Line): Box | undefined {
    const joined = line.item.inline ? line.parent : line.item.children[0]?.inline ? line : undefined;
    if (joined) return this.boxes.get(joined.item.element);
    const small = this.around(line).filter((box) => sizeOf(box) > 1 && sizeOf(box) <= MOST_LINES_IN_A_ROW);
    const item = small.find(isListItem);
    if (item) return item;
    const alike = small.filter((box) => this.hasSiblingAlike(box));
    // Two lines are more often a column of a card than the card.
    return alike.find((box) => sizeOf(box) > 2) ?? alike.at(-1);
  }

  /** The row around the box at `innerReach`, if it begins with a label of its own and not with another such box. */
  outerRow(line: Line, innerReach: number): { reach: number; label: string } | undefined {
    const boxes = this.around(line);
    const isRow = (box: Box): boolean =>
      sizeOf(box) <= MOST_LINES_IN_A_ROW && (isListItem(box) || this.hasSiblingAlike(box));
    const reach = boxes.findIndex((box, reach) => reach > innerReach && isRow(box));
    const [inner, first] = [boxes[innerReach], this.firstWithWords(boxes[reach])];
    if (!inner || !first || first.index >= inner.first) return undefined;
    const isPeer = (box: Box): boolean =>
      box.parent === inner.parent && styleOf(box.element) === styleOf(inner.element);
    return this.around(first).some(isPeer) ? undefined : { reach, label: this.labelOf(line, reach) };
  }

  /** The first text of the box that is `reach` elements up. */
  labelOf(line: Line, reach: number): string {
    const first = this.firstWithWords(this.around(line)[reach]);
    return (first && textsOf(first).find(hasWords)) ?? "";
  }

  private firstWithWords(box: Box | undefined): Line | undefined {
    return box && this.linesIn(box, MOST_LINES_IN_A_ROW).find((line) => textsOf(line).some(hasWords));
  }

  private hasSiblingAlike(box: Box): boolean {
    return [this.lines[box.first - 1], this.lines[box.last + 1]].some((line) => {
      const sibling = line && this.around(line).find((one) => one.parent === box.parent);
      return sibling && sizeOf(sibling) > 1 && styleOf(sibling.element) === styleOf(box.element);
    });
  }
}

export function isListItem({ element }: Box): boolean {
  return element.matches(LIST_ITEMS);
}

/** Its tag and its first class. Later classes tend to be states. */
export function styleOf(element: Element): string {
  return `${tagOf(element)}.${attributeOf(element, "class")?.trim().split(/\s/, 1)[0] ?? ""}`;
}

/** The texts that the line itself shows. */
export function textsOf({ item }: Line): string[] {
  const cells = item.role === "row" ? (item.state.match(/"(?:[^"\\]|\\.)+"/g) ?? []) : [];
  return [...item.name.split(TEXT_SEPARATOR), ...cells.map((cell) => cell.slice(1, -1))].filter(Boolean);
}

/** A row, an item of a list or a card. Its name is its content. */
export function isItem({ item: { role, name, children } }: Line): boolean {
  if (role === "clickable") return children.length > 0 || name.includes(TEXT_SEPARATOR);
  return /^(row|listitem|article|treeitem)$/.test(role);
}
