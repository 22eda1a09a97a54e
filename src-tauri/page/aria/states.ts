// An element's state and value, and their words in a snapshot line.

import { attributeOf, hasAttribute, tagOf } from "../dom/accessors.ts";
import { clip, collapse, quote } from "../dom/text.ts";
import { closest } from "../dom/tree.ts";
import { isSecret, isTextField } from "../redact/secret-fields.ts";
import { attributeKindsOf, ROLE, STATE, VALUE } from "./attribute-kinds.ts";
import { codeIn, drawnCodeOf, editContextOf } from "./code-editors.ts";
import { editorText } from "./editor-text.ts";
import { CHECKABLE, FIELDS, isEditingHost } from "./roles.ts";

const LONGEST_VALUE = 1000;
const LONGEST_ADDRESS = 150;
const LONGEST_PARSED_ADDRESS = 100_000;
const LISTED_OPTIONS = 40;

/** Inputs whose value has a fixed form, with an example of it. People fill them through a widget. */
export const PICKER_FORMS = new Map([
  ["date", "2026-12-31"],
  ["time", "23:59"],
  ["datetime-local", "2026-12-31T23:59"],
  ["month", "2026-12"],
  ["week", "2026-W52"],
  ["color", "#ff8800"],
  ["range", "50"],
]);

/** These have a state or a value with no attribute to show for it. A body may be an editor. */
const STATEFUL = new Set(["input", "select", "textarea", "option", "summary", "dialog", "progress", "meter", "body"]);

const says = (element: Element, name: string): boolean => attributeOf(element, name) === "true";

/** Fields that have kept a form from being sent. The browser says why in a bubble that is no part of the page. */
const rejected = new WeakSet<EventTarget>();

export function noteInvalid({ target }: Event): void {
  if (target) rejected.add(target);
}

export function isDisabled(element: Element): boolean {
  const disables = (one: Element): boolean => says(one, "aria-disabled") || one.matches(":disabled:not(fieldset)");
  return closest(element, disables) !== null;
}

export function isReadOnly(element: Element): boolean {
  return (isTextField(element) && element.readOnly) || says(element, "aria-readonly");
}

export function isRequired(element: Element): boolean {
  return hasAttribute(element, "required") || says(element, "aria-required");
}

/** `null` if it cannot be checked. */
export function checkedOf(element: Element, role: string): boolean | "mixed" | null {
  // Element Plus keeps a switch's state in `aria-checked` alone.
  const isAriaSwitch = role === "switch" && hasAttribute(element, "aria-checked");
  if (
    !isAriaSwitch &&
    element instanceof HTMLInputElement &&
    (element.type === "checkbox" || element.type === "radio")
  ) {
    return element.indeterminate && element.type === "checkbox" ? "mixed" : element.checked;
  }
  const given = attributeOf(element, "aria-checked");
  if (given === null && !CHECKABLE.has(role)) return null;
  return given === "mixed" ? "mixed" : given === "true";
}

export function selectedOf(element: Element): boolean | null {
  if (element instanceof HTMLOptionElement) return element.selected;
  return hasAttribute(element, "aria-selected") ? says(element, "aria-selected") : null;
}

/** What a field holds, secret or not; `null` for anything else. */
export function rawValue(element: Element): string | null {
  if (element instanceof HTMLInputElement && element.type === "file") {
    return [...(element.files ?? [])].map((file) => file.name).join(", ");
  }
  const code = drawnCodeOf(element);
  if (code) return codeIn(code);
  if (isTextField(element) || element instanceof HTMLSelectElement) return element.value;
  const context = editContextOf(element);
  if (context) return context.text;
  if (element instanceof HTMLElement && isEditingHost(element)) return editorText(element);
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) return String(element.value);
  return attributeOf(element, "aria-valuetext") ?? attributeOf(element, "aria-valuenow");
}

/** The words after a line's name, each with a space before it. */
export function stateWords(
  element: Element,
  role: string,
  disabled: boolean,
  kinds = attributeKindsOf(element),
): string {
  const tag = tagOf(element);
  let words = "";
  if (role === "heading") words += ` level=${Number(attributeOf(element, "aria-level") ?? tag[1]) || 2}`;
  if (disabled || (tag !== "a" && element.matches(":disabled"))) words += " disabled";
  if (tag === "details" && role === "button") return `${words} collapsed`;
  const isStateful = STATEFUL.has(tag) || rejected.has(element);
  if (role !== "link" && (isStateful || kinds & (ROLE | VALUE))) words += inputWords(element, role);
  if (!(isStateful || kinds & STATE)) return words;
  const expanded = tag === "summary" ? String(element.matches("[open] > *")) : attributeOf(element, "aria-expanded");
  if (expanded) words += expanded === "true" ? " expanded" : " collapsed";
  const sort = attributeOf(element, "aria-sort");
  if (sort === "ascending" || sort === "descending") words += ` ${sort}`;
  if (selectedOf(element)) words += " selected";
  if ((attributeOf(element, "aria-current") ?? "false") !== "false") words += " current";
  return words;
}

function inputWords(element: Element, role: string): string {
  const checked = checkedOf(element, role);
  let words = checked === "mixed" ? " mixed" : checked ? " checked" : "";
  if (says(element, "aria-pressed")) words += " pressed";
  if (says(element, "aria-modal") || (role === "dialog" && element.matches(":modal"))) words += " modal";
  if (isRequired(element)) words += " required";
  if (isReadOnly(element)) words += " readonly";
  const complaint = rejected.has(element) && "validationMessage" in element ? String(element.validationMessage) : "";
  if (complaint) words += ` invalid=${quote(clip(complaint, 200))}`;
  else if (says(element, "aria-invalid")) words += " invalid";
  if (element instanceof HTMLSelectElement) return words + selectWords(element);
  if (element instanceof HTMLInputElement) {
    const { type } = element;
    if (type === "file" || (type !== "range" && PICKER_FORMS.has(type))) words += ` type=${type}`;
    if (type === "range") words += ` min=${Number(element.min)} max=${Number(element.max || 100)}`;
    if (!FIELDS.has(role) && type !== "file") return words;
  }
  const value = rawValue(element);
  if (isTextField(element) && isSecret(element)) return `${words} secret${value ? " filled" : ""}`;
  return value ? `${words} value=${quote(clip(value, LONGEST_VALUE))}` : words;
}

function selectWords(select: HTMLSelectElement): string {
  const chosen = [...select.selectedOptions].map((option) => option.label).join(", ");
  return `${chosen ? ` value=${quote(clip(chosen, LONGEST_VALUE))}` : ""} options=${listOptions(select)}`;
}

export function listOptions(select: HTMLSelectElement): string {
  const options = [...select.options].filter((option) => !option.hidden);
  const listed = options.slice(0, LISTED_OPTIONS).map((option) => quote(clip(collapse(option.label), 100)));
  return `[${listed.join(",")}]${options.length > LISTED_OPTIONS ? ` (${options.length - LISTED_OPTIONS} more)` : ""}`;
}

/** How the addresses begin that stay in this document, and on this site. */
const placeOf = (url: string) => ({ url, fragments: `${url.split("#", 1)[0]}#`, paths: `${origin}/` });
let here = placeOf(document.URL);

/** A link's address, without what it shares with the page's. Empty for one that leads nowhere by itself. */
export function shortAddress(link: Element): string {
  const given = attributeOf(link, "href") ?? "";
  if (given === "" || given === "#" || !(link instanceof HTMLAnchorElement || link instanceof HTMLAreaElement))
    return "";
  // Parsing an address of many megabytes takes seconds.
  const href = given.length > LONGEST_PARSED_ADDRESS ? given.slice(0, LONGEST_PARSED_ADDRESS) : link.href;
  if (href.startsWith("javascript:")) return "";
  if (here.url !== document.URL) here = placeOf(document.URL);
  const shared = href.startsWith(here.fragments) ? here.fragments : href.startsWith(here.paths) ? here.paths : "";
  // An address that did not parse comes back as it was written, spaces and all.
  return clip(shared ? href.slice(shared.length - 1) : href, LONGEST_ADDRESS).replace(
    /[\s"\u0085]/g,
    encodeURIComponent,
  );
}
