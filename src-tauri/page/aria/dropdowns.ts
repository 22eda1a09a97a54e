// Dropdowns that a page builds from plain elements, with no role to tell of them.

import { attributeOf } from "../dom/accessors.ts";
import { shownRole } from "./roles.ts";

const DROPDOWN_CLASS = /dropdown|combo|(^|[\s_-])select(or|box)?($|[\s_-](?!all))/i;
const PART_CLASS = /item|option|menu|list/i;
const ARROW = /([▾▼⌄⏷▽˅]|expand_more|arrow_drop_down)\s*$/;

/** It only narrows the search, for those that look at a whole page. */
export const MAY_BE_DROPDOWN = "input[readonly], button, a, div, span";

/** Whether it shows a choice, and a click on it opens the others. */
export function isPlainDropdown(element: Element): boolean {
  if (element instanceof HTMLInputElement)
    return element.readOnly && element.type === "text" && getComputedStyle(element).cursor === "pointer";
  const classes = attributeOf(element, "class") ?? "";
  const outer = element.parentElement?.getAttribute("class") ?? "";
  const around = element.parentElement?.childElementCount ?? 0;
  const isMarked =
    DROPDOWN_CLASS.test(classes) ||
    (around <= 3 && DROPDOWN_CLASS.test(outer) && !PART_CLASS.test(outer)) ||
    (element.childElementCount <= 3 && ARROW.test(element.lastChild?.textContent?.slice(-40) ?? "")) ||
    (element.childElementCount <= 3 && ARROW.test(element.lastElementChild?.textContent?.slice(-40) ?? ""));
  if (!isMarked || PART_CLASS.test(classes)) return false;
  const role = shownRole(element);
  return role === "clickable" || role === "button";
}
