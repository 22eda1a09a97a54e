// A row is one line: its texts are joined, and its controls follow them.

import { CELLS, CHECKABLE, FIELDS } from "../aria/roles.ts";
import { attributeOf, tagOf } from "../dom/accessors.ts";
import { hasWords, quote, TEXT_SEPARATOR } from "../dom/text.ts";
import { dropHint, type Item, isText, textItem } from "./item.ts";

const MOST_PARTS = 20;
const LONGEST_ROW = 600;
const MOST_TABLE_PARTS = 80;
const LONGEST_TABLE_ROW = 2000;
/** Texts that only stand side by side, and are no item of a list. */
const LONGEST_LINE = 200;
/** A name and its value, or a word and its count. */
const LONGEST_PAIR = 30;

/** They keep a line of their own. */
const STRUCTURE = /^(listitem|treeitem|row|table|iframe|dialog|alertdialog|alert|status|scrollable|canvas)$/;
const ROW_CLASS = /(^|[\s_-])(row|item|card|entry)($|\s)/;

/** The parts of one line, or none if the items are too much for that. */
function partsOf(items: Item[], most: number, longest: number): Item[] | undefined {
  if (items.length > most) return undefined;
  const parts = items.flatMap((item) => (isJoinedRow(item) ? [...nameAsText(item), ...item.children] : item));
  let length = 0;
  for (const part of parts) {
    length += part.name.length + part.state.length;
    if (part.children.length || STRUCTURE.test(part.role) || part.name.includes("\n")) return undefined;
    if (part.hidden !== parts[0]?.hidden) return undefined;
  }
  return parts.length <= most && length <= longest ? parts : undefined;
}

/** One that {@link joinBlock} made. */
function isJoinedRow({ role, element }: Item): boolean {
  return role === "row" && tagOf(element) !== "tr" && !attributeOf(element, "role");
}

function nameAsText({ element, name, offscreen, hidden }: Item): Item[] {
  return name ? [textItem(element, name, offscreen, hidden)] : [];
}

/** Each run of texts as one. */
function withTextsJoined(parts: Item[]): Item[] {
  const joined: Item[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.isIcon && /^(expand|chevron|arrow|keyboard_arrow|drag)_/.test(part.name) && parts.length > 1) continue;
    if (!isText(last) || !isText(part)) {
      joined.push(part);
      continue;
    }
    // A section's title is often its first label too.
    if (
      last === parts[0] &&
      last.name === part.name &&
      hasWords(part.name) &&
      !/\d/.test(part.name) &&
      !isAlike(last.element, part.element)
    )
      continue;
    const isParted =
      !hasWords(last.name) || !hasWords(part.name) || /[·•/|:]$/.test(last.name) || /^[·•|] /.test(part.name);
    const separator = isParted ? " " : TEXT_SEPARATOR;
    const name = last.name + separator + part.name;
    joined[joined.length - 1] = textItem(last.element, name, last.offscreen && part.offscreen, last.hidden);
  }
  return joined;
}

function setParts(row: Item, parts: Item[]): void {
  row.children = parts;
  for (const part of parts) {
    part.inline = true;
    part.offscreen = row.offscreen;
    // The row's words say what it is for.
    if (CHECKABLE.has(part.role)) dropHint(part);
  }
}

/** Its first words become its name, unless a control that has words of its own comes before them. */
function fillRow(row: Item, parts: Item[]): void {
  const joined = withTextsJoined(parts);
  const first = joined.findIndex((part) =>
    isText(part) ? hasWords(part.name) : /\p{Lu}|\p{Lo}| \p{L}/u.test(part.name),
  );
  const text = joined[first];
  if (!row.name && isText(text) && !joined.slice(0, first).some((part) => part.address)) {
    row.name = text.name;
    joined.splice(first, 1);
  }
  for (const part of joined) part.sameCell = false;
  setParts(row, joined);
}

/** Puts the content of a list item, or of something that can be clicked, on its own line if it fits there. */
export function joinContent(item: Item): boolean {
  const parts = partsOf(item.children, MOST_PARTS, LONGEST_ROW);
  if (!parts || isInTree(item.element)) return false;
  if (item.children.filter((child) => child.stacked && child.hasRef).length > 1) return false;
  fillRow(item, parts);
  item.stacked = true;
  return true;
}

/** Joins the items from `start` on, which a block without a role has made, if the block is a row. */
export function joinBlock(block: Element, items: Item[], start: number, isAcross: boolean, isInColumn: boolean): void {
  const count = items.length - start;
  if (count < 2 || count > MOST_PARTS || items[start]?.hidden) return;
  const content = items.slice(start);
  const isAllText = content.every(isText);
  const isItem = isListItem(block, isAllText);
  if (!(isItem || (isAcross && isAllText)) || content.filter((item) => item.stacked).length > (isAcross ? 2 : 1))
    return;
  const parts = partsOf(content, MOST_PARTS, isItem ? LONGEST_ROW : LONGEST_LINE);
  if (!parts?.some(isText) || parts.some(({ role }) => role === "heading" || FIELDS.has(role))) return;
  if (!isAllText && isInTree(block)) return;
  const row = textItem(
    block,
    "",
    parts.every((part) => part.offscreen),
    parts[0]?.hidden ?? false,
  );
  if (isAllText) {
    row.name = asPair(parts) ?? withTextsJoined(parts)[0]?.name ?? "";
  } else {
    row.role = "row";
    fillRow(row, parts);
  }
  row.hasIcon = parts.some((part) => part.isIcon || part.hasIcon);
  row.stacked = isItem && isInColumn;
  items.splice(start, count, row);
}

/** A tree's item takes its name from the parts of its row. */
function isInTree(element: Element): boolean {
  return element.closest("[role=treeitem]") !== null;
}

function asPair([one, other, third]: Item[]): string | undefined {
  if (!one || !other || third || other.isIcon || one.name.length + other.name.length > LONGEST_PAIR) return undefined;
  const name = `${one.name} ${other.name}`;
  const isPair = /^\p{L}+:?$/u.test(one.name) && !name.includes(TEXT_SEPARATOR) && !isAlike(one.element, other.element);
  return isPair ? name : undefined;
}

function isListItem(block: Element, isAllText: boolean): boolean {
  const neighbours = [block.previousElementSibling, block.nextElementSibling];
  const classes = attributeOf(block, "class");
  if (classes) return ROW_CLASS.test(classes) || neighbours.some((other) => isAlike(block, other));
  const button = block.lastElementChild;
  if (isAllText || !button || tagOf(button) !== "button") return false;
  return neighbours.some((other) => other?.lastElementChild?.textContent === button.textContent);
}

/** Of one tag and one first class. Later classes tell states. */
export function isAlike(one: Element, other: Element | null): boolean {
  const kindOf = (element: Element): string | undefined => attributeOf(element, "class")?.trim().split(/\s/, 1)[0];
  return other !== null && tagOf(one) === tagOf(other) && (kindOf(one) ?? "") === (kindOf(other) ?? "");
}

/** A table's row is one line with a place for each cell, so that columns can be counted. */
export function joinCells(row: Item): void {
  const cells = row.children;
  for (const cell of cells) {
    const texts = CELLS.has(cell.role) && !cell.name && cell.children.length > 1 && cell.children.every(isText);
    const parts = texts ? partsOf(cell.children, MOST_PARTS, LONGEST_ROW) : undefined;
    if (parts) [cell.name, cell.children] = [withTextsJoined(parts)[0]?.name ?? "", []];
  }
  const isPlain = (cell: Item): boolean => CELLS.has(cell.role) && !cell.children.length && !cell.operable;
  const header = cells.length && cells.every((cell) => cell.role === "columnheader") ? " header" : "";
  if (!row.name && cells.length && cells.every(isPlain)) {
    row.state = `${cells.map((cell) => ` ${quote(cell.name)}${cell.state}`).join(" |")}${header}${row.state}`;
    row.children = [];
    return;
  }
  const isBare = (cell: Item): boolean => CELLS.has(cell.role) && !cell.name && !cell.state && !cell.operable;
  const partsIn = (cell: Item): Item[] | undefined => {
    if (isPlain(cell)) return [{ ...textItem(cell.element, cell.name, false, cell.hidden), state: cell.state }];
    if (!CELLS.has(cell.role)) return partsOf([cell], MOST_PARTS, LONGEST_ROW);
    const content = partsOf(cell.children, MOST_PARTS, LONGEST_TABLE_ROW);
    return content && [...(isBare(cell) ? [] : [{ ...cell, children: [] }]), ...withTextsJoined(content)];
  };
  const byCell = cells.length > 1 && cells.length <= MOST_TABLE_PARTS ? cells.map(partsIn) : [undefined];
  const parts = byCell.every((one) => one !== undefined) && partsOf(byCell.flat(), MOST_TABLE_PARTS, LONGEST_TABLE_ROW);
  if (parts) {
    for (const cell of byCell) for (const [index, part] of (cell ?? []).entries()) part.sameCell = index > 0;
    row.state += header;
    setParts(row, parts);
    return;
  }
  const content = (cell: Item): Item[] =>
    isBare(cell) && (cell.children.length === 1 || cells.length === 1) ? cell.children : [cell];
  row.children = cells.flatMap(content);
}
