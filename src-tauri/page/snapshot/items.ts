// The snapshot's tree, and the rules that keep it small: each text once, and no wrapper that says nothing.

import { authorName, nameEvenIfHidden, nameOf } from "../aria/names.ts";
import { CAPTIONED, CELLS } from "../aria/roles.ts";
import { attributeOf, tagOf } from "../dom/accessors.ts";
import { clip, collapse, fold, hasWords, quote } from "../dom/text.ts";
import { parentOf } from "../dom/tree.ts";

export interface Item {
  /** For a text, the block that holds it. */
  element: Element;
  role: string;
  name: string;
  /** What follows the name. */
  state: string;
  /** A link's address. */
  address: string;
  offscreen: boolean;
  hidden: boolean;
  hasRef: boolean;
  /** A person can operate it. */
  operable: boolean;
  children: Item[];
}

/** Something that only looks clickable may be a whole card, which reads better as lines than as one name. */
const MOST_LINES_IN_A_NAME = 4;
/** A link or a button around a whole page. Looking for each line in its name would take quadratic time. */
const MOST_LINES_IN_A_CAPTION = 200;

/** Their one text becomes their name. */
const SPEAKING = new Set([...CELLS, "listitem", "alert", "status", "tooltip", "deletion", "timer", "note", "log"]);
/** Without a name, they only matter as a group of several. */
const GROUPING = new Set(["list", "listitem", "figure", "row", "table", "article"]);

export function textItem(element: Element, name: string, offscreen: boolean, hidden: boolean): Item {
  return {
    element,
    role: "text",
    name,
    state: "",
    address: "",
    offscreen,
    hidden,
    hasRef: false,
    operable: false,
    children: [],
  };
}

function isText(item: Item | undefined): item is Item {
  return item?.role === "text";
}

/** Adds a finished item, whose children are all there, to its siblings. */
export function place(item: Item, siblings: Item[]): void {
  if (item.role === "treeitem") unwrapTreeRow(item);
  if (!item.name) giveName(item);

  // A custom element that wraps a native control of its own kind is one control.
  const [only, second] = item.children;
  if (
    only?.operable &&
    !second &&
    only.role === item.role &&
    parentOf(only.element) === item.element &&
    !only.children.length
  ) {
    item.name ||= only.name;
    item.children = [];
  }

  if (only && onlyWraps(item, only)) {
    for (const child of item.children) append(child, siblings);
    return;
  }

  if (item.operable && !item.name && !item.children.length) item.state += hintFor(item.element);

  const { role, name, children, operable } = item;
  // MUI draws a field's outline with an empty fieldset.
  if (role === "group" && !children.length && !operable && item.element.matches("fieldset[aria-hidden=true]")) return;
  if (role === "row") flattenRow(item);
  else if (!name && !operable && !children.length && !item.state && !CELLS.has(role) && !isEmbedded(role)) return;
  const holdsRow = role === "table" && item.children[0]?.role === "row";
  const groupsNothing = role === "group" || (GROUPING.has(role) && item.children.length <= 1 && !holdsRow);
  if (groupsNothing && !item.name && !item.state && !operable) {
    for (const child of item.children) append(child, siblings);
  } else {
    append(item, siblings);
  }
}

/** It looks clickable and says no more than the button in it, or than a field with its icons. */
function onlyWraps({ role, state, name, children }: Item, first: Item): boolean {
  if (role !== "clickable" || state || (name && name !== first.name)) return false;
  if (first.role === "button") return children.length === 1;
  return /^(textbox|combobox|slider)$/.test(first.role) && children.slice(1).every((icon) => !icon.name);
}

/** Libraries put a row's arrow, checkbox and text side by side in a wrapper, and name none of them. */
function unwrapTreeRow(item: Item): void {
  const [row] = item.children;
  if (row?.role === "clickable" && row.children.length && !row.name) item.children.splice(0, 1, ...row.children);
  const text = item.children.find(isText);
  if (!text || !item.children.some((child) => child.operable || child.role === "group")) return;
  item.name = authorName(item.element) || text.name;
  if (item.name === text.name) item.children.splice(item.children.indexOf(text), 1);
  const checkbox = item.children.find((child) => child.role === "checkbox" && !child.name);
  if (checkbox) [checkbox.name, checkbox.state] = [item.name, checkbox.state.replace(hintFor(checkbox.element), "")];
}

/** Names an item by `content`, unless some of that would go unsaid. */
export function tryNaming(item: Item, content: string): boolean {
  const name = nameOf(item.element, item.role, content).trim();
  if (!name || isUnsaid(collapse(content), name)) return false;
  item.name = name;
  return true;
}

/** A label's text is left out beside the control that it names. */
export function append(item: Item, siblings: Item[]): void {
  const last = siblings.at(-1);
  const labelledBy = item.operable ? attributeOf(item.element, "aria-labelledby")?.split(/\s+/) : undefined;
  if (last?.role === "clickable" && last.name === item.name && labelledBy?.includes(last.element.id)) {
    siblings.pop();
  } else if (last && isText(last) !== isText(item) && last.name === item.name) {
    const [text, named] = isText(item) ? [item, last] : [last, item];
    if (!named.children.length && !named.element.contains(text.element) && authorName(named.element) === text.name) {
      siblings[siblings.length - 1] = named;
      return;
    }
  }
  siblings.push(item);
}

/** What the markup calls a control that has no name, such as an icon button. */
function hintFor(element: Element): string {
  const given = ["name", "data-testid", "id"].find((attribute) => attributeOf(element, attribute));
  if (given) return ` ${given}=${quote(clip(attributeOf(element, given) ?? "", 40))}`;
  const classes = (element.querySelector("[class]") ?? element).getAttribute("class")?.trim();
  return classes ? ` class=${quote(clip(classes, 40))}` : "";
}

function isEmbedded(role: string): boolean {
  return role === "iframe" || role === "canvas" || role === "video" || role === "audio" || role === "embed";
}

function ownName({ element, role, hidden }: Item): string {
  return hidden || tagOf(element) === "input" ? nameEvenIfHidden(element, role) : nameOf(element, role);
}

function giveName(item: Item): void {
  if (CAPTIONED.has(item.role) || item.role === "heading") caption(item);
  else if (item.children.length) nameContainer(item);
  else if (!CELLS.has(item.role)) item.name = ownName(item);
}

function caption(item: Item): void {
  const all = descendants(item.children);
  const tooLong = all.length > (item.role === "clickable" ? MOST_LINES_IN_A_NAME : MOST_LINES_IN_A_CAPTION);
  if (tooLong || all.some((inner) => inner.operable || inner.role === "iframe" || inner.role === "row")) {
    item.name = authorName(item.element);
    if (!item.name) promoteText(item);
    // The refs of the controls in a heading lead to it as well.
    item.hasRef = item.operable;
    return;
  }
  const name = ownName(item);
  item.children = all.filter((inner) => inner.role !== "img" && !inner.children.length && isUnsaid(inner.name, name));
  item.name = name.trim();
  // What is shown but hidden from assistive technology is in no name.
  if (!name)
    item.name = all
      .map((inner) => inner.name)
      .join(" ")
      .trim();
  if (!name) item.children = [];
}

function isUnsaid(text: string, name: string): boolean {
  return (
    !name.includes(text) && hasWords(text) && !fold(name).replaceAll(" ", "").includes(fold(text).replaceAll(" ", ""))
  );
}

function nameContainer(item: Item): void {
  item.name = authorName(item.element);
  const [first] = item.children;
  const isCaption = (item.role === "group" || item.role === "columnheader") && item.children.length === 1;
  if (isText(first) && (first.name === item.name || (isCaption && item.name.includes(first.name))))
    item.children.shift();
  // A heading that names its section says so itself.
  else if (first?.name === item.name && !item.role.endsWith("dialog")) item.name = "";
  else if (!item.name && SPEAKING.has(item.role) && item.children.length === 1) promoteText(item);
}

function promoteText(item: Item): void {
  if (isText(item.children[0])) item.name = item.children.shift()?.name ?? "";
}

/** A row of plain cells is one line; in another, each cell is one line, so that columns can be counted. */
function flattenRow(row: Item): void {
  const cells = row.children;
  const isPlain = (cell: Item): boolean => CELLS.has(cell.role) && !cell.children.length && !cell.operable;
  if (!row.name && cells.length && cells.every(isPlain)) {
    const header = cells.every((cell) => cell.role === "columnheader") ? " header" : "";
    row.state = `${cells.map((cell) => ` ${quote(cell.name)}${cell.state}`).join(" |")}${header}${row.state}`;
    row.children = [];
    return;
  }
  const isBare = (cell: Item): boolean => CELLS.has(cell.role) && !cell.name && !cell.state && !cell.operable;
  const content = (cell: Item): Item[] =>
    isBare(cell) && (cell.children.length === 1 || cells.length === 1) ? cell.children : [cell];
  row.children = cells.flatMap(content);
}

function descendants(items: Item[], into: Item[] = []): Item[] {
  for (const item of items) {
    into.push(item);
    descendants(item.children, into);
  }
  return into;
}
