// Finds a form's field by the label that a person sees, or that its markup gives it.

import type { FieldQuery } from "../../types/script.ts";
import { isPlainDropdown, MAY_BE_DROPDOWN } from "../aria/dropdowns.ts";
import { nameEvenIfHidden } from "../aria/names.ts";
import { FIELDS, roleOf } from "../aria/roles.ts";
import { labelBefore, visibleLabelOf } from "../aria/visible-label.ts";
import { fold } from "../dom/text.ts";
import { isSelector, labelsOf } from "../dom/tree.ts";
import { isVisible } from "../layout/visibility.ts";
import { visibleText } from "./visible-text.ts";

const CANDIDATES = "input, select, textarea, [role], [contenteditable]";
const MOST_TITLES = 20;
const RADIOS = "input[type=radio], [role=radio]";

/** Without the marks that a label has around its words. */
const plain = (text: string | null): string => fold(text ?? "").replace(/^[\s*]+|[\s*:：]+$|\s*\(required\)$/g, "");
const nameOf = (element: Element): string => plain(nameEvenIfHidden(element, roleOf(element)));
/** A styled checkbox hides its input, and shows its label. */
const isShown = (element: Element): boolean => isVisible(element) || labelsOf(element).some((one) => isVisible(one));

export function isField(element: Element): boolean {
  const role = roleOf(element);
  return (
    FIELDS.has(role) ||
    /^(checkbox|switch|radio|listbox)$/.test(role) ||
    element.matches("[type=file]") ||
    isPlainDropdown(element)
  );
}

function isRadioGroup(element: Element): boolean {
  return /^(radio)?group$/.test(roleOf(element)) && element.querySelector(RADIOS) !== null;
}

export function shownFields(elements: Element[]): Element[] {
  return elements.filter((one) => one.matches(`${CANDIDATES}, ${MAY_BE_DROPDOWN}`) && isField(one) && isShown(one));
}

/** The radio buttons that have no group in the markup, and whose first comes after these words. */
function radiosCaptioned(fields: Element[], wanted: string): Element[] {
  const radios = fields.filter((field) => field.matches("input[type=radio][name]"));
  const groupOf = (radio: Element): string | null => radio.getAttribute("name");
  const firsts = new Map(radios.toReversed().map((radio) => [groupOf(radio), radio]));
  const groups = new Set([...firsts.values()].filter((first) => plain(labelBefore(first)) === wanted).map(groupOf));
  return radios.filter((radio) => groups.has(groupOf(radio)));
}

/** Those that pass the first test that any passes. */
function best(elements: Element[], wanted: string, attributes: string[]): Element[] {
  const named = elements.map((element) => ({ element, name: nameOf(element) }));
  // A placeholder is a name too, and a dropdown's name is its value.
  const captionOf = (element: Element): string =>
    labelsOf(element).some((label) => plain(label.textContent)) ? "" : plain(visibleLabelOf(element));
  const hasWords = (name: string): boolean =>
    // "Name" is not "Username", but is "Name of guest".
    ` ${name} `.includes(` ${wanted} `) || (/\P{ASCII}/u.test(wanted) && name.includes(wanted));
  const tests = [
    ({ name, element }: (typeof named)[0]) => name === wanted || captionOf(element) === wanted,
    ({ element }: (typeof named)[0]) => attributes.some((key) => plain(element.getAttribute(key)) === wanted),
    ({ name, element }: (typeof named)[0]) => hasWords(name) || hasWords(captionOf(element)),
    // A list that is a button may carry its caption, and its options under that.
    ({ element }: (typeof named)[0]) =>
      roleOf(element) === "combobox" && plain(visibleText(element, 200).trim().split("\n")[0] ?? "") === wanted,
  ];
  for (const test of tests) {
    const found = named.filter(test);
    if (found.length) return found.map(({ element }) => element);
  }
  return [];
}

/** The fields of the small section that `title` begins, unless they have labels of their own. */
function fieldsUnder(title: Element, fields: Element[]): Element[] {
  const section = title.parentElement;
  if (!section || title.previousElementSibling || section.matches("body, main, form")) return [];
  const inside = fields.filter((field) => section.contains(field));
  const [only, second] = inside;
  const isOneField = only && !second && !labelsOf(only).some((label) => plain(label.textContent));
  return isOneField || inside.every((field) => field.matches(RADIOS)) ? inside : [];
}

function fieldsMatching(selector: string, fields: Element[]): Element[] {
  return /[#.[]/.test(selector) && isSelector(selector) ? fields.filter((field) => field.matches(selector)) : [];
}

/** `titles` finds where the label stands as a whole text. */
export function fieldsLabelled({ label, choice }: FieldQuery, elements: Element[], titles: () => Element[]): Element[] {
  const groups = elements.filter((one) => one.matches("fieldset, [role]") && isRadioGroup(one) && isShown(one));
  const fields = [...shownFields(elements), ...groups];
  const captioned = radiosCaptioned(fields, plain(label));
  const named = captioned.length ? captioned : best(fields, plain(label), ["name", "id", "placeholder"]);
  const direct = named.length ? named : fieldsMatching(label, fields);
  const found = direct.length
    ? direct
    : titles()
        .slice(0, MOST_TITLES)
        .flatMap((title) => fieldsUnder(title, fields));
  const [only] = found;
  if (found.length === 1 && only?.matches(RADIOS) && /^(true|yes|on)$/i.test(choice)) return found;
  const radios = found.flatMap((one) => (one.matches(RADIOS) ? one : [...one.querySelectorAll(RADIOS)]));
  return radios.length ? best([...new Set(radios)], plain(choice), ["value"]) : found;
}
