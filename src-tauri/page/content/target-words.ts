// How a flow can name an element in our own targets: by its role, its name and its row.

import type { TargetWords } from "../../types/script.ts";
import { isPlainDropdown } from "../aria/dropdowns.ts";
import { nameOf } from "../aria/names.ts";
import { isControl, roleOf } from "../aria/roles.ts";
import { visibleLabelOf } from "../aria/visible-label.ts";
import { collapse } from "../dom/text.ts";
import { closest } from "../dom/tree.ts";
import { isField } from "./form-fields.ts";
import { isRow, popupOf } from "./ranking.ts";
import { visibleText } from "./visible-text.ts";

const LONGEST = 100;

const linesOf = (element: Element): string[] =>
  visibleText(element, 1000)
    .split(/[\n\t|·]/)
    .map(collapse)
    .filter((line) => /\p{L}/u.test(line) && line.length <= LONGEST);

/** A badge's count will be another by the next run. */
function withoutCount(element: Element, name: string): string {
  const count = collapse(element.lastElementChild?.textContent ?? "");
  const isBadge = /^\(?\d+\)?$/.test(count) && name.endsWith(` ${count}`);
  return isBadge ? name.slice(0, -count.length).trimEnd() : name;
}

function nameFor(element: Element, role: string): string {
  // A dropdown without a role is named for its value.
  if (isPlainDropdown(element)) return collapse(visibleLabelOf(element)) || (linesOf(element)[0] ?? "");
  if (isField(element)) return collapse(nameOf(element, role) || visibleLabelOf(element));
  return isControl(role) ? withoutCount(element, collapse(nameOf(element, role))) : (linesOf(element)[0] ?? "");
}

/** The first text of its row that the rows beside it do not have. */
function rowWords(element: Element, name: string): string | undefined {
  const row = closest(element.parentElement, isRow);
  if (!row) return undefined;
  const others = [row.previousElementSibling, row.nextElementSibling].flatMap((one) => (one ? linesOf(one) : []));
  const texts = [...row.querySelectorAll("*"), row].slice(0, 200).flatMap((one) => [...one.childNodes]);
  const own = texts.flatMap((node) => (node instanceof Text && node.parentElement?.checkVisibility() ? node.data : []));
  const tellsApart = (text: string): boolean =>
    /\p{L}/u.test(text) && text.length <= LONGEST && text !== name && !others.some((line) => line.includes(text));
  return own.map(collapse).find(tellsApart);
}

/** `nth` is its place among those of the same name, if there are several. */
export function targetWords(element: Element, nth: number | null): TargetWords | null {
  const ownRole = roleOf(element);
  const name = nameFor(element, ownRole);
  const role = isControl(ownRole) ? ownRole : null;
  // What is in an open dialog or menu is meant before its namesakes.
  const isAlone = (nth === null && name !== "") || (!!popupOf(element).found && !closest(element, isRow));
  const within = isAlone ? null : (rowWords(element, name) ?? null);
  if (name.length > LONGEST || (!name && !(role && within))) return null;
  return { role, name, within, index: isAlone || within || popupOf(element).found ? null : nth };
}
