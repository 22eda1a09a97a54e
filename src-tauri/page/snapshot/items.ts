// The rules that keep the snapshot's tree small: each text once, and no wrapper that says nothing.

import { isAvatar, tellsState } from "../aria/decorations.ts";
import { authorName, nameEvenIfHidden, nameOf } from "../aria/names.ts";
import { CAPTIONED, CELLS, CHECKABLE, FIELDS } from "../aria/roles.ts";
import { swatchColour } from "../aria/styled-states.ts";
import { visibleLabelOf } from "../aria/visible-label.ts";
import { attributeOf, tagOf } from "../dom/accessors.ts";
import { collapse, fold, hasWords } from "../dom/text.ts";
import { labelsOf, parentOf } from "../dom/tree.ts";
import { dropHint, hintFor, type Item, isText } from "./item.ts";
import { joinCells, joinContent } from "./rows.ts";

/** Something that only looks clickable may be a whole card, which reads better as lines than as one name. */
const MOST_LINES_IN_A_NAME = 4;
/** In a longer name, the texts that it is made of must be told apart. */
const LONGEST_PLAIN_NAME = 60;
/** A link or a button around a whole page. Looking for each line in its name would take quadratic time. */
const MOST_LINES_IN_A_CAPTION = 200;

/** Their one text becomes their name. */
const SPEAKING = new Set([...CELLS, "listitem", "alert", "status", "tooltip", "timer", "note", "log"]);
/** Without a name, they only matter as a group of several. */
const GROUPING = new Set(["list", "listitem", "figure", "row", "table", "article"]);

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
    only.operable = true;
    for (const child of item.children) append(child, siblings);
    return;
  }

  if (item.operable && !item.name && !item.children.length) {
    const colour = swatchColour(item.element);
    item.state += colour ? ` color=${colour}` : hintFor(item.element);
  }

  const { role, name, children, operable } = item;
  // MUI draws a field's outline with an empty fieldset.
  if (role === "group" && !children.length && !operable && item.element.matches("fieldset[aria-hidden=true]")) return;
  if (role === "row") joinCells(item);
  else if (!name && !operable && !children.length && !item.state && !CELLS.has(role) && !isEmbedded(role)) return;
  const holdsRow = role === "table" && item.children[0]?.role === "row";
  const groupsNothing = role === "group" || (GROUPING.has(role) && item.children.length <= 1 && !holdsRow);
  if (groupsNothing && !item.name && !item.state && !operable) {
    for (const child of item.children) append(child, siblings);
  } else {
    if (
      (role === "clickable" || role === "listitem") &&
      item.children.length &&
      !joinContent(item) &&
      role === "clickable" &&
      !item.name
    )
      promoteText(item);
    append(item, siblings);
  }
}

/** It looks clickable and says no more than the button or the canvas in it, or than a field with its icons. */
function onlyWraps({ role, state, name, children }: Item, first: Item): boolean {
  if (role !== "clickable" || state || (name && name !== first.name)) return false;
  if (first.role === "button" || first.role === "canvas") return children.length === 1;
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
  if (!checkbox) return;
  dropHint(checkbox);
  checkbox.name = item.name;
}

/** Names an item by `content`, unless some of that would go unsaid. */
export function tryNaming(item: Item, content: string): boolean {
  const name = nameOf(item.element, item.role, content).trim();
  if (!name || isUnsaid(collapse(content), name)) return false;
  item.name = name;
  return true;
}

/** A label's text is left out beside the control that it names, and so is a picture of the words that follow it. */
export function append(item: Item, siblings: Item[]): void {
  if (isPictureOf(siblings.at(-1), item)) siblings.pop();
  while (item.operable && isLabelOf(siblings.at(-1), item)) siblings.pop();
  const last = siblings.at(-1);
  if (last?.operable && isLabelOf(item, last)) return;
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
  if (last && isText(last) !== isText(item)) {
    const [text, field] = isText(item) ? [item, last] : [last, item];
    if (takesLabel(field, text)) {
      dropHint(field);
      field.name = text.name;
      siblings[siblings.length - 1] = field;
      return;
    }
  }
  siblings.push(item);
}

function isPictureOf(picture: Item | undefined, next: Item): boolean {
  if (!isText(picture) || next.isIcon) return false;
  if (picture.isIcon) return !tellsState(picture.name) && /\p{L}/u.test(next.name) && !CAPTIONED.has(next.role);
  return picture.name.length <= 3 && isAvatar(picture.element, picture.name, next.name);
}

/** One of several blocks in the control's label. */
function isLabelOf(text: Item | undefined, control: Item): boolean {
  if (!isText(text) || !(FIELDS.has(control.role) || CHECKABLE.has(control.role))) return false;
  const isInLabel = labelsOf(control.element).some((label) => label.contains(text.element));
  return isInLabel && !text.name.includes("~~") && fold(control.name).includes(fold(text.name));
}

/** A field without a name is called what the words beside it say. */
function takesLabel(field: Item, text: Item): boolean {
  if (field.name || field.children.length || !(FIELDS.has(field.role) || CHECKABLE.has(field.role))) return false;
  // An item's words are its own name, and can be clicked for more than its checkbox.
  if (CHECKABLE.has(field.role) && field.element.closest("li, [role=listitem], [role=treeitem]")) return false;
  return fold(visibleLabelOf(field.element)) === fold(text.name);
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
  const isCard = item.role === "clickable" && all.length > 0 && isLongForAName(all);
  if (tooLong || isCard || all.some((inner) => inner.operable || /^(iframe|row|canvas)$/.test(inner.role))) {
    item.name = authorName(item.element);
    if (!item.name && item.role !== "clickable") promoteText(item);
    // The refs of the controls in a heading lead to it as well.
    item.hasRef = item.operable;
    return;
  }
  const name = ownName(item);
  const isWords = (inner: Item): boolean => inner.role !== "img" && !inner.isIcon && !inner.children.length;
  item.children = all.filter((inner) => isWords(inner) && isUnsaid(inner.name, name));
  item.hasIcon = all.some((inner) => inner.isIcon || inner.hasIcon);
  item.name = name.trim();
  // What is shown but hidden from assistive technology is in no name.
  if (!name)
    item.name = all
      .map((inner) => inner.name)
      .join(" ")
      .trim();
  if (!name) item.children = [];
}

function isLongForAName(content: Item[]): boolean {
  const length = content.reduce((sum, inner) => sum + inner.name.length, 0);
  return length > LONGEST_PLAIN_NAME && content.every(isText);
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

function descendants(items: Item[], into: Item[] = []): Item[] {
  for (const item of items) {
    into.push(item);
    descendants(item.children, into);
  }
  return into;
}
