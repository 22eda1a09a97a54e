// Which elements are the items of a list, and the control that leads to more of them.

import { nameOf } from "../aria/names.ts";
import { roleOf } from "../aria/roles.ts";
import { isDisabled } from "../aria/states.ts";
import { classStates, withWrappers } from "../aria/styled-states.ts";
import { allElements, closest, isWithin, parentOf } from "../dom/tree.ts";
import { isVisible } from "../layout/visibility.ts";
import { visibleText } from "./visible-text.ts";

const ITEM_ROLES = new Set(["row", "listitem", "option", "article", "treeitem"]);
const LEADS_ON = /^\P{L}*(next( page)?|older( \w+)?|(load|show|view) more\b.{0,20}|下一页|加载更多)\P{L}*$/iu;
const CURRENT_PAGE = "[aria-current]:not([aria-current=false]), [class*=active], [class*=current]";
/** Of a parent's children, the part that must look alike for it to be a list. */
const LEAST_ALIKE = 0.8;
/** The longest by their markup may be closed menus. */
const MOST_CANDIDATES = 12;

const length = (elements: Element[]): number => elements.reduce((sum, one) => sum + (one.textContent ?? "").length, 0);
const childrenOf = (parent: Element): Element[] => [...parent.children].filter((one) => !one.matches("script, style"));

/** The largest group of siblings that look like items. */
export function itemsIn(root: Element): Element[] {
  const items = largestGroupIn(root);
  // A table's body may be the list, without its header.
  const head = items[0]?.closest("table")?.tHead;
  return head && items[0]?.matches("tbody > tr") ? [...head.rows, ...items] : items;
}

function largestGroupIn(root: Element): Element[] {
  const all = allElements(root);
  const marked = new Set(all.filter((element) => ITEM_ROLES.has(roleOf(element))));
  const outermost = [...marked].filter((element) => !closest(parentOf(element), (one) => marked.has(one)));
  if (outermost.length && 2 * length(outermost) >= length([root])) return outermost;
  const parts = partsOf(root);
  if (areAlike(parts)) return parts;
  // A short list has less text than the page's other sections together.
  const lists = parts
    .flatMap((part) => [part, ...allElements(part)])
    .map(childrenOf)
    .filter(areAlike);
  const shown = (list: Element[]): number => list.reduce((sum, one) => sum + visibleText(one, 2000).length, 0);
  const [longest] = lists
    .sort((a, b) => length(b) - length(a))
    .slice(0, MOST_CANDIDATES)
    .map((list) => ({ list, chars: shown(list) }))
    .sort((a, b) => b.chars - a.chars);
  return longest && 4 * longest.chars >= shown(parts) ? longest.list : parts;
}

/** The children of the outermost element whose text is not mostly in one of them. */
function partsOf(holder: Element): Element[] {
  const children = childrenOf(holder);
  const whole = length(children);
  const main = children.find((child) => child.childElementCount && length([child]) > 0.6 * whole);
  return main && !areAlike(children) ? partsOf(main) : children;
}

function areAlike(siblings: Element[]): boolean {
  if (siblings.length < 2) return false;
  const kindOf = (one: Element | null): string => `${one?.localName}.${one?.classList[0]}`;
  const counts = new Map<string, number>();
  for (const one of siblings) {
    const shape = `${kindOf(one)} ${kindOf(one.firstElementChild)}`;
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  return [...counts.values()].some((count) => count >= LEAST_ALIKE * siblings.length);
}

/** In a pager of numbers alone, the one after the current page's. */
function isNextNumber(control: Element): boolean {
  const numberOf = (one: Element): number =>
    /^\d{1,5}$/.test(one.textContent?.trim() ?? "") ? Number(one.textContent) : 0;
  const wrapper = control.parentElement?.childElementCount === 1 ? control.parentElement : control;
  const before = numberOf(control) > 1 ? wrapper.previousElementSibling : null;
  if (!before || numberOf(before) !== numberOf(control) - 1) return false;
  const inner = before.firstElementChild ?? before;
  const isMarked = [before, inner].some((one) => one.matches(CURRENT_PAGE));
  // The days of a calendar are numbers too.
  const isPager = closest(
    control,
    (one) =>
      /pag(in|er|e)/i.test(`${one.getAttribute("class")} ${one.ariaLabel}`) && (one.textContent ?? "").length < 2000,
  );
  return !!isPager && (isMarked || !inner.matches("a[href], button"));
}

/** The link or button for the next page of a list, or for more of it. */
export function controlForMore(list: Element): Element | undefined {
  const leadsOn = (one: Element): boolean =>
    /^(link|button)$/.test(roleOf(one)) &&
    (one.matches("[rel~=next]") || LEADS_ON.test(nameOf(one, roleOf(one))) || isNextNumber(one)) &&
    // A wizard's Next sends its form.
    !one.matches("form[method=post i] :is(button:not([type=button]), [type=submit])") &&
    isVisible(one) &&
    !isDisabled(one) &&
    !classStates(withWrappers(one)).includes("disabled");
  const around = closest(list, (one) => allElements(one).some(leadsOn));
  const all = around ? allElements(around) : [];
  // A pager after another table is that table's.
  const isOtherTable = (one: Element): boolean => /^(table|grid)$/.test(roleOf(one)) && !isWithin(one, list);
  const end = all.findIndex((one, at) => isOtherTable(one) && at > all.indexOf(list) && isVisible(one));
  return (end < 0 ? all : all.slice(0, end)).findLast(leadsOn);
}
