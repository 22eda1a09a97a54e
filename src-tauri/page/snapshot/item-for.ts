// The item that an element makes by itself, before its content is known.

import type { AttributeKinds } from "../aria/attribute-kinds.ts";
import { isPlainDropdown } from "../aria/dropdowns.ts";
import { CELLS, hasAuthorName, isControl, looksClickable, roleOf, SILENT } from "../aria/roles.ts";
import { shortAddress, stateWords } from "../aria/states.ts";
import { withStates } from "../aria/styled-states.ts";
import { tagOf } from "../dom/accessors.ts";
import { inputsByWidget } from "../layout/drawn-widgets.ts";
import { type Item, textItem } from "./item.ts";
import { type Scope, shows } from "./scope.ts";

/** Their content is no part of the page. */
export const LEAVES = new Set([
  "input",
  "select",
  "textarea",
  "img",
  "iframe",
  "frame",
  "canvas",
  "video",
  "audio",
  "progress",
  "meter",
]);
const WITH_REF = new Set(["heading", "listitem", "img", "dialog", "alertdialog", "iframe", "canvas", "video", "audio"]);

/** None for one that says nothing. */
export function itemFor(
  element: Element,
  kinds: AttributeKinds,
  scope: Scope,
  outerCursor: string,
  scrolls: boolean,
): Item | undefined {
  const subject = inputsByWidget(document).get(element) ?? standsInFor(element) ?? element;
  let role = roleOf(subject);
  const clickable =
    !isControl(role) && !scrolls && !scope.inCaption && looksClickable(element, scope.cursor, outerCursor);
  if (SILENT.has(role)) {
    if (clickable) role = "clickable";
    else if (scrolls) role = "scrollable";
    else if (!scope.inCaption && hasAuthorName(element)) role = "group";
    else return undefined;
  }
  const item = textItem(subject, "", scope.offscreen, scope.hidden || !shows(scope));
  item.role = role;
  item.operable = isControl(role) || clickable || scrolls || subject.localName === "select";
  // A page that labels a plain element often listens to it too.
  item.hasRef = item.operable || WITH_REF.has(role) || (role === "group" && hasAuthorName(element));
  item.state =
    stateWords(subject, role, scope.disabled && item.operable, subject === element ? kinds : undefined) +
    (CELLS.has(role) ? spanWords(element) : "");
  if (/^(clickable|button|textbox)$/.test(role) && isPlainDropdown(subject)) item.state += " dropdown";
  if (item.operable && scope.struck) item.state += " struck";
  if (role === "clickable" && scope.cursor === "not-allowed") item.state = withStates(item.state, ["disabled"]);
  if (scrolls && !LEAVES.has(tagOf(element)))
    item.state += ` scroll=${Math.round(element.scrollTop)}/${element.scrollHeight}`;
  if (role === "link") item.address = shortAddress(element);
  return item;
}

/** The hidden input that a label is drawn in place of. */
function standsInFor(element: Element): Element | undefined {
  const control = element instanceof HTMLLabelElement ? element.control : null;
  if (!(control instanceof HTMLInputElement) || !/checkbox|radio|file/.test(control.type)) return undefined;
  return control.checkVisibility({ visibilityProperty: true }) ? undefined : control;
}

function spanWords(cell: Element): string {
  if (!(cell instanceof HTMLTableCellElement)) return "";
  return (cell.colSpan > 1 ? ` colspan=${cell.colSpan}` : "") + (cell.rowSpan > 1 ? ` rowspan=${cell.rowSpan}` : "");
}
