// Finds a form's field by the label that a person sees, or that its markup gives it.

import type { FieldQuery } from "../../types/script.ts";
import { nameEvenIfHidden } from "../aria/names.ts";
import { FIELDS, roleOf } from "../aria/roles.ts";
import { fold } from "../dom/text.ts";
import { labelsOf } from "../dom/tree.ts";
import { isVisible } from "../layout/visibility.ts";

const CANDIDATES = "input, select, textarea, fieldset, [role], [contenteditable]";
const RADIOS = "input[type=radio], [role=radio]";

/** Without the marks that a label has around its words. */
const plain = (text: string | null): string => fold(text ?? "").replace(/^[\s*]+|[\s*:：]+$|\s*\(required\)$/g, "");
const nameOf = (element: Element): string => plain(nameEvenIfHidden(element, roleOf(element)));
/** A styled checkbox hides its input, and shows its label. */
const isShown = (element: Element): boolean => isVisible(element) || labelsOf(element).some((one) => isVisible(one));

function isField(element: Element): boolean {
  const role = roleOf(element);
  const isGroup = (role === "radiogroup" || role === "group") && element.querySelector(RADIOS) !== null;
  return (
    isGroup || FIELDS.has(role) || /^(checkbox|switch|radio|listbox)$/.test(role) || element.matches("[type=file]")
  );
}

/** Those that pass the first test that any passes. */
function best(elements: Element[], wanted: string, attributes: string[]): Element[] {
  const named = elements.map((element) => ({ element, name: nameOf(element) }));
  const tests = [
    ({ name }: (typeof named)[0]) => name === wanted,
    ({ element }: (typeof named)[0]) => attributes.some((key) => plain(element.getAttribute(key)) === wanted),
    // "Name" is not "Username", but is "Name of guest".
    ({ name }: (typeof named)[0]) =>
      ` ${name} `.includes(` ${wanted} `) || (/\P{ASCII}/u.test(wanted) && name.includes(wanted)),
  ];
  return tests.map((test) => named.filter(test).map(({ element }) => element)).find((found) => found.length) ?? [];
}

export function fieldsLabelled({ label, choice }: FieldQuery, elements: Element[]): Element[] {
  const fields = elements.filter((element) => element.matches(CANDIDATES) && isField(element) && isShown(element));
  const found = best(fields, plain(label), ["name", "id", "placeholder"]);
  const [only] = found;
  if (found.length === 1 && only?.matches(RADIOS) && /^(true|yes|on)$/i.test(choice)) return found;
  const radios = found.flatMap((one) => (one.matches(RADIOS) ? one : [...one.querySelectorAll(RADIOS)]));
  return radios.length ? best([...new Set(radios)], plain(choice), ["value"]) : found;
}
