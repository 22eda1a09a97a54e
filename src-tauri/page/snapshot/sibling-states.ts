// States that show only in how an item differs from the others of its list.

import { iconWordsIn, tellsState, textNodesIn } from "../aria/decorations.ts";
import { classStates, withStates, withWrappers } from "../aria/styled-states.ts";
import { attributeOf, tagOf } from "../dom/accessors.ts";
import { isVisible } from "../layout/visibility.ts";
import type { Item } from "./item.ts";
import { isAlike } from "./rows.ts";

const LISTED = /^(clickable|button|link|tab|option|menuitem|treeitem|listitem|row|gridcell|cell)$/;
const MARKS = "[class*=check i], [class*=tick i], [class*=unread i], [data-icon*=check], [data-testid^=Check]";
const TICK = /(^|[\s_-])(check(ed|mark)?|tick(ed)?)($|[\s_-]|icon)/i;
/** Where a list shows that an item is unread: its sender or its subject. */
const LEADING_TEXTS = 2;
const BOLD = 600;

interface Member {
  item: Item;
  /** The element with its wrappers. */
  chain: Element[];
  /** What stands among its siblings. */
  unit: Element;
  states: string[];
}

export function addShownStates(items: Item[]): void {
  let run: Member[] = [];
  for (const item of items) {
    if (item.children.length) addShownStates(item.children);
    const member = memberFor(item);
    const [first] = run;
    if (first && !(member && isSibling(first, member))) {
      finish(run);
      run = [];
    }
    if (member) run.push(member);
  }
  finish(run);
}

function memberFor(item: Item): Member | undefined {
  if (item.hidden || !(item.stacked || LISTED.test(item.role))) return undefined;
  const chain = withWrappers(item.element);
  return { item, chain, unit: chain.at(-1) ?? item.element, states: classStates(chain) };
}

function isSibling(one: Member, other: Member): boolean {
  return one.item.role === other.item.role && one.unit.parentElement === other.unit.parentElement;
}

function finish(run: Member[]): void {
  // Two buttons or links side by side are seldom a list.
  if (run.length > (/^(button|link)$/.test(run[0]?.item.role ?? "") ? 2 : 1)) {
    // A class that every item has tells none from the others.
    if (run.every(({ states }) => states.includes("active")))
      for (const member of run) member.states = member.states.filter((state) => state !== "active");
    const looks = run.map(({ chain }) => chain.map(styleSources).join("|"));
    if (run.every(({ states }) => !states.length)) markPaint(run, looks);
    markRing(run);
    markIcons(run);
    markBold(run, looks);
  }
  for (const { item, states } of run) item.state = withStates(item.state, states);
}

/** Styles are compared only where the markup differs, so the pointer's hover is no state. */
function styleSources(element: Element): string {
  return `${attributeOf(element, "class")} ${attributeOf(element, "style")} ${attributeOf(element, "data-state")}`;
}

/** A tick, a dot or an icon that some have and others lack. */
function markIcons(run: Member[]): void {
  const icons = run.some(({ item }) => item.hasIcon) ? run.map(({ item }) => iconWordsIn(item.element)) : [];
  // In a menu each item has an icon of its own.
  const iconsAreStates = new Set(icons.map(String)).size <= 3;
  const marks = run.map(({ item }, index) =>
    item.element.lastElementChild ? markIn(item, iconsAreStates ? icons[index]?.find(tellsState) : undefined) : "",
  );
  const kinds = new Set(marks);
  if (kinds.size !== 2) return;
  run.forEach(({ states, item }, index) => {
    const mark = marks[index];
    if (mark && !states.includes(mark) && !item.element.matches("[aria-selected], [aria-checked]")) states.push(mark);
  });
}

function markIn({ element, children, name }: Item, icon: string | undefined): string {
  // A control in the item says its own state.
  const isOwn = (mark: Element): boolean =>
    !children.some((child) => child.operable && (child.element.contains(mark) || mark.contains(child.element)));
  for (const mark of element.querySelectorAll(MARKS)) {
    const names = ["class", "data-icon", "data-testid"].map((name) => attributeOf(mark, name)).join(" ");
    const isEmptyBox = /box/i.test(names) && !/checked/i.test(names);
    const state = /unread/i.test(names) ? "unread" : TICK.test(names) && !isEmptyBox ? "checked" : "";
    if (state && !/[\p{L}\p{N}]/u.test(mark.textContent ?? "") && isOwn(mark) && isVisible(mark)) return state;
  }
  return !icon || name.includes(icon) ? "" : /^(check|done)$/.test(icon) ? "checked" : `icon=${icon}`;
}

function markBold(run: Member[], looks: string[]): void {
  const holders = run.map(({ item }) => leadingHolders(item));
  for (let place = 0; place < LEADING_TEXTS; place++) {
    const fonts = new Map<string, { weight: number; size: string }>();
    const fontOf = (index: number) => {
      const holder = holders[index]?.[place];
      if (!holder || tagOf(holder) === "th") return undefined;
      const key = `${looks[index]} ${tagOf(holder)} ${styleSources(holder)} ${holder.parentElement?.getAttribute("class")}`;
      if (!fonts.has(key)) {
        const { fontWeight, fontSize } = getComputedStyle(holder);
        fonts.set(key, { weight: Number(fontWeight), size: fontSize });
      }
      return fonts.get(key);
    };
    const all = run.map((_, index) => fontOf(index));
    const plainAt = all.findIndex((font) => font && font.weight < BOLD);
    const [plain, plainHolder = null] = [all[plainAt], holders[plainAt]?.[place]];
    run.forEach(({ states, item }, index) => {
      const font = all[index];
      const holder = holders[index]?.[place];
      // After the first text, rows differ in what they have.
      const isSamePart = place === 0 || (holder && isAlike(holder, plainHolder));
      const isBold = plain && font && font.weight >= BOLD && font.size === plain.size && isSamePart;
      if (isBold && !states.length && !/ (selected|current|header)\b/.test(item.state)) states.push("bold");
    });
  }
}

/** Initials and counts are bold whatever the state. */
function leadingHolders({ element, children, role }: Item): Element[] {
  // A word may be stressed in a button's one text.
  if (!element.lastElementChild || role === "button") return [element];
  const holders: Element[] = [];
  for (const { data, parentElement } of textNodesIn(element)) {
    const isInControl = children.some(
      (child) => child.role !== "link" && child.operable && child.element.contains(parentElement),
    );
    if (parentElement && !isInControl && /[\p{Ll}\p{Lo}]/u.test(data)) holders.push(parentElement);
    if (holders.length === LEADING_TEXTS) break;
  }
  return holders;
}

/** Among items of two looks, those that are filled, outlined or faded. */
function markPaint(run: Member[], looks: string[]): void {
  const kinds = [...new Set(looks)];
  const isStriped = run.length > 2 && looks.every((look, index) => look !== looks[index - 1]);
  if (run.length < 3 || kinds.length !== 2 || (isStriped && (run.length > 3 || run[0]?.item.role === "row"))) return;
  if (run.some(({ item }) => / (selected|current|pressed|checked|disabled|header)\b/.test(item.state))) return;
  const [few = [], many = []] = kinds
    .map((kind) => run.filter((_, index) => looks[index] === kind))
    .sort((one, other) => one.length - other.length);
  const [odd, usual] = [paintOf(few), paintOf(many)];
  const mark = (members: Member[], state: string): void => {
    for (const { states } of members) states.push(state);
  };
  if (odd.isFaded !== usual.isFaded) mark(odd.isFaded ? few : many, "dimmed");
  else if (odd.isFilled !== usual.isFilled) mark(odd.isFilled ? few : many, "highlighted");
  else if (few.length === 1 && odd.colours !== usual.colours) mark(few, "highlighted");
}

/** Among swatches, which all look different, the one with a ring. */
function markRing(run: Member[]): void {
  const swatches = run.filter(({ item }) => !item.element.hasChildNodes());
  if (swatches.length < 3 || swatches.some(({ states }) => states.length)) return;
  const ringed = swatches.filter(({ item }) => /border:|outline:|shadow:|\bring/.test(styleSources(item.element)));
  if (ringed.length === 1) ringed[0]?.states.push("highlighted");
}

function paintOf(members: Member[]): { isFaded: boolean; isFilled: boolean; colours: string } {
  const sample = members.find(({ unit }) => !unit.matches(":hover")) ?? members[0];
  const styles = (sample?.chain ?? []).map((element) => getComputedStyle(element));
  const edgeOf = (style: CSSStyleDeclaration): string =>
    `${style.borderBottomStyle === "none" ? "" : style.borderBottomColor} ${style.outlineStyle} ${style.boxShadow}`;
  return {
    isFaded: styles.some((style) => Number(style.opacity) <= 0.6),
    isFilled: styles.some((style) => !/^rgba\(.*, 0\)$|^rgb\(255, 255, 255\)$/.test(style.backgroundColor)),
    colours: styles.map((style) => `${style.backgroundColor} ${edgeOf(style)}`).join(),
  };
}
