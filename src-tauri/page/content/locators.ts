// How a Playwright test can find an element again: by role and name where it has them.

import type { ElementKind, ElementLocator, LocateBy } from "../../types/script.ts";
import { isPlainDropdown } from "../aria/dropdowns.ts";
import { exactName } from "../aria/names.ts";
import { FIELDS, isControl, isEditingHost, roleOf } from "../aria/roles.ts";
import { attributeOf, tagOf } from "../dom/accessors.ts";
import { allElements } from "../dom/tree.ts";
import { isFrame } from "../layout/frames.ts";
import { isSecret, isTextField } from "../redact/secret-fields.ts";
import { targetWords } from "./target-words.ts";

const LONGEST_TEXT = 100;
/** Playwright gives these no role, though we call them controls. */
const WITHOUT_ROLE = "summary, details, [contenteditable]:not([role]), input:is([type=color], [type=file])";
const NAMED_OTHERWISE = "[aria-label], [aria-labelledby], [title], [alt], input, select, textarea, svg, slot";

export const normalised = (text: string | null): string => (text ?? "").replace(/\s+/g, " ").trim();
const isExposed = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) && !element.closest("[aria-hidden=true]");

/** A path from the nearest ancestor with an id, within the element's own tree. */
export function selectorFor(element: Element): string {
  const id = element.getAttribute("id");
  const root = element.getRootNode() as ParentNode;
  if (id && root.querySelectorAll(`#${CSS.escape(id)}`).length === 1) return `#${CSS.escape(id)}`;
  const parent = element.parentElement;
  const alike = [...(element.parentNode?.childNodes ?? [])].filter((node) => node.nodeName === element.nodeName);
  const step = CSS.escape(element.localName) + (alike.length > 1 ? `:nth-of-type(${alike.indexOf(element) + 1})` : "");
  return parent && element !== document.body ? `${selectorFor(parent)} > ${step}` : step;
}

/** Working out a name is slow, and plain text that differs rules most elements out. */
function mayBeNamed(element: Element, name: string): boolean {
  const text = normalised(element.textContent);
  return (
    !text || name.includes(text) || element.matches(NAMED_OTHERWISE) || element.querySelector(NAMED_OTHERWISE) !== null
  );
}

function byRole(element: Element, role: string, name: string): [LocateBy, Element[]] {
  const tags = new Set([tagOf(element), "button", "input", "textarea", "select"]);
  const matches = allElements().filter(
    (other) =>
      (tags.has(tagOf(other)) || attributeOf(other, "role") !== null) &&
      roleOf(other) === role &&
      (!name || (mayBeNamed(other, name) && normalised(exactName(other)) === name)) &&
      !other.matches("summary, details") &&
      isExposed(other),
  );
  return [{ kind: "role", role, name }, matches];
}

function byText(text: string): [LocateBy, Element[]] {
  const says = (one: Element): boolean => one.childElementCount < 10 && normalised(one.textContent) === text;
  const leaves = allElements().filter((one) => one.childElementCount === 0 && one.textContent?.includes(text[0] ?? ""));
  return [
    { kind: "text", text },
    leaves.filter((one) => says(one) && one.checkVisibility({ visibilityProperty: true })),
  ];
}

function choose(element: Element): [LocateBy, Element[]] {
  const role = roleOf(element);
  const hasRole = (isControl(role) || role === "heading" || role === "listbox") && !element.matches(WITHOUT_ROLE);
  const name = hasRole ? normalised(exactName(element)) : "";
  if (name && name.length <= LONGEST_TEXT) return byRole(element, role, name);
  const id = attributeOf(element, "data-testid");
  if (id) return [{ kind: "testId", id }, allElements().filter((one) => attributeOf(one, "data-testid") === id)];
  if (hasRole && !name && isExposed(element)) return byRole(element, role, "");
  const text = FIELDS.has(role) || element.childElementCount > 0 ? "" : normalised(element.textContent);
  return text && text.length <= LONGEST_TEXT ? byText(text) : [{ kind: "css", selector: "" }, []];
}

function kindOf(element: Element): ElementKind {
  if (isTextField(element) && isSecret(element)) return "secretField";
  if (element instanceof HTMLSelectElement) return "select";
  if (element instanceof HTMLTextAreaElement || isEditingHost(element)) return "textArea";
  if (element instanceof HTMLInputElement && element.list) return "fieldWithSuggestions";
  if (isPlainDropdown(element)) return "plainDropdown";
  return element instanceof HTMLInputElement && element.type === "file" ? "fileInput" : "other";
}

export function locatorFor(element: Element): ElementLocator {
  const [by, matches] = isFrame(element) ? [] : choose(element);
  const nth = matches?.indexOf(element) ?? -1;
  const place = matches && matches.length > 1 && nth >= 0 ? nth : null;
  const words = isFrame(element) ? null : targetWords(element, place);
  const rest = { nth: place, kind: kindOf(element), words, selector: words ? null : selectorFor(element) };
  return { by: by && nth >= 0 ? by : { kind: "css", selector: selectorFor(element) }, ...rest };
}
