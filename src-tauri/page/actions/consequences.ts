// What the person needs to judge an action: the control that it would work, and the values that would go with it.

import type { Control, ControlField, FieldLines } from "../../types/script.ts";
import { isPlainDropdown } from "../aria/dropdowns.ts";
import { nameEvenIfHidden } from "../aria/names.ts";
import { isControl, roleOf, shownRole } from "../aria/roles.ts";
import { checkedOf } from "../aria/states.ts";
import { visibleLabelOf } from "../aria/visible-label.ts";
import { isField, shownFields } from "../content/form-fields.ts";
import { isRow } from "../content/ranking.ts";
import { visibleText } from "../content/visible-text.ts";
import { attributeOf } from "../dom/accessors.ts";
import { clip, collapse } from "../dom/text.ts";
import { allElements, closest, isWithin, parentOf } from "../dom/tree.ts";
import { isVisible } from "../layout/visibility.ts";
import { fieldValue, takesText } from "./fields.ts";
import { heldBy } from "./held-values.ts";

const LONGEST_NAME = 120;
const LONGEST_TEXT = 400;
const LONGEST_VALUE = 5000;
const MOST_FIELDS = 100;
/** How far above a control without a form its fields may be. */
const MOST_LEVELS = 5;
const SUBMITS = "button:not([type=button], [type=reset]), input:is([type=submit], [type=image])";
const DIALOG = "dialog, [role$=dialog], [aria-modal=true], [class*=modal i], [class*=dialog i], [class*=popconfirm]";
const HEADING = "h1, h2, h3, h4, h5, legend, [role=heading], [class*=title], [class*=header]";
const OPENS =
  "[aria-haspopup]:not([aria-haspopup=false]), [aria-expanded], summary, [popovertarget], [data-modal], " +
  "[data-confirm], [data-modal-confirm], [data-modal-id], " +
  ":is([data-toggle], [data-bs-toggle]):is([data-target], [data-bs-target])";
const TOKEN_NAME = /csrf|xsrf|token|nonce|signature|viewstate/i;
const TOKEN_VALUE = /^(?=.*\d)[\w+/=:.-]{20,}$|^\d{10,13}$/;
/** They change by themselves, and must not void an approval. */
const CLOCKS = /\b\d{1,2}:\d\d(:\d\d)?\b|\b(\d+|an?) ?(s|sec|second|min|minute)s?\b( ago)?|\d+ ?(秒|分钟)前?/gi;

let described: Element | undefined;
let outline: Animation | undefined;

const words = (text: string, most: number): string => clip(collapse(text), most);
const textOf = (element: Element, most: number): string => words(visibleText(element, 2 * most), most);
const formOf = (element: Element): Element | null =>
  (element instanceof HTMLButtonElement || element instanceof HTMLInputElement ? element.form : null) ??
  element.closest("form");

function nameFor(element: Element): string {
  const name = nameEvenIfHidden(element, shownRole(element));
  if (isField(element)) return words((!isPlainDropdown(element) && name) || visibleLabelOf(element), LONGEST_NAME);
  return words(name, LONGEST_NAME) || textOf(element, LONGEST_NAME);
}

/** The names that its markup has for it, which are all that an icon has. */
function hintsOf(element: Element): string {
  const own = ["id", "name", "title", "data-action", "data-testid", "data-method", "hx-delete", "onclick"];
  const parts = [element, ...[...element.querySelectorAll("i, svg, use, img, span")].slice(0, 4)];
  const drawn = parts.flatMap((part) => ["class", "href", "src", "data-icon"].map((key) => attributeOf(part, key)));
  const named = own.map((key) => attributeOf(element, key));
  return words([...named, ...drawn].map((hint) => hint?.slice(0, 80) ?? "").join(" "), LONGEST_TEXT);
}

function dialogOf(element: Element): Element | null {
  const isDialog = (one: Element): boolean => one.matches(DIALOG) && !one.matches("html, body");
  const inner = closest(parentOf(element), isDialog);
  if (!inner || !closest(inner, (one) => /fixed|absolute/.test(getComputedStyle(one).position))) return null;
  // Its footer has a class with the same word.
  const hasText = (one: Element): boolean => !one.matches("[class*=footer], [class*=action], [class*=button]");
  return closest(inner, (one) => isDialog(one) && hasText(one)) ?? inner;
}

/** The part of the page that belongs with a control. */
function scopeOf(element: Element, dialog: Element | null): Element {
  const form = formOf(element);
  if (form && (element.matches(SUBMITS) || isField(element)) && (!dialog || dialog.contains(form))) return form;
  if (dialog) return dialog;
  let levels = 0;
  const own = textOf(element, LONGEST_TEXT);
  const saysMore = closest(parentOf(element), (one) => textOf(one, LONGEST_TEXT) !== own) ?? element;
  const isEnd = (one: Element): boolean =>
    ++levels > MOST_LEVELS || one === form || isRow(one) || shownFields(allElements(one)).some((it) => it !== element);
  const found = closest(parentOf(element), isEnd);
  return found && levels <= MOST_LEVELS && !isWithin(found, saysMore) ? found : saysMore;
}

function fieldIn(field: Element): ControlField {
  const role = roleOf(field);
  const isToggle = checkedOf(field, role) !== null;
  const isChoice = field instanceof HTMLSelectElement;
  const held = isChoice
    ? { value: [...field.selectedOptions].map(({ label }) => label).join(", "), secret: false }
    : takesText(field) && !isPlainDropdown(field)
      ? fieldValue(field)
      : heldBy(field, "");
  const row = isToggle && !nameFor(field) ? closest(field, isRow) : null;
  const label = row ? textOf(row, LONGEST_NAME) : nameFor(field) || (attributeOf(field, "name") ?? "");
  const value = held.secret && held.value ? "•••" : isToggle && held.value ? "✓" : clip(held.value, LONGEST_VALUE);
  return { label, value, kind: held.secret ? "secret" : kindOf(field) };
}

function kindOf(field: Element): ControlField["kind"] {
  if (field instanceof HTMLSelectElement) return "choice";
  return field.matches("[type=file]") ? "file" : "other";
}

function hiddenFields(scope: Element): ControlField[] {
  const inputs = scope.matches("form") ? [...scope.querySelectorAll<HTMLInputElement>("input[type=hidden][name]")] : [];
  const isToken = ({ name, value }: HTMLInputElement): boolean => TOKEN_NAME.test(name) || TOKEN_VALUE.test(value);
  return inputs
    .filter((input) => input.value && !isToken(input))
    .map(({ name, value }) => ({ label: clip(name, LONGEST_NAME), value: clip(value, LONGEST_NAME), kind: "hidden" }));
}

function linesOf(element: Element): FieldLines | null {
  if (!takesText(element)) return null;
  return element instanceof HTMLInputElement ? "one" : "many";
}

function headingOf(scope: Element): string {
  let levels = 0;
  const isBefore = (one: Element): boolean =>
    isVisible(one) &&
    (scope.contains(one) || !!(one.compareDocumentPosition(scope) & Node.DOCUMENT_POSITION_FOLLOWING));
  const own = (one: Element): Element[] => [...one.querySelectorAll(one === scope ? HEADING : "h1, h2, h3, h4")];
  const holder = closest(scope, (one) => ++levels > MOST_LEVELS || own(one).some(isBefore));
  const headings = holder ? own(holder).filter(isBefore) : [];
  const heading = holder === scope ? headings[0] : headings.at(-1);
  return heading ? textOf(heading, LONGEST_NAME) : "";
}

function addressOf(element: Element, sender: Element | null): string {
  const own = element instanceof HTMLAnchorElement ? attributeOf(element, "href") : null;
  const action = sender && (attributeOf(element, "formaction") ?? attributeOf(sender, "action") ?? "");
  const scripted = ["data-url", "data-href", "hx-post"].map((key) => attributeOf(element, key)).find(Boolean);
  const given = own && !/^(#?$|javascript:)/.test(own) ? own : (scripted ?? action);
  return given !== null && URL.canParse(given, document.baseURI)
    ? clip(new URL(given, document.baseURI).href, 500)
    : "";
}

/** `target` is what the input would go to. */
export function describeControl(target: Element): Control {
  const labelled = target.closest("label")?.control;
  const editor = closest(target, takesText);
  const element = labelled ?? editor ?? closest(target, (one) => isControl(shownRole(one))) ?? target;
  described = element;
  const [dialog, form, lines] = [dialogOf(element), formOf(element), linesOf(element)];
  const scope = scopeOf(element, dialog);
  const inside = allElements(scope);
  const sender = element.matches(SUBMITS) || lines ? form : null;
  const method = sender && (attributeOf(element, "formmethod") ?? attributeOf(sender, "method") ?? "get");
  const isOwnButton = (one: Element): boolean => roleOf(one) === "button" && formOf(one) === form && isVisible(one);
  const buttons = isField(element) ? inside.filter(isOwnButton) : [];
  // A page that only asks "Are you sure?" has its question outside the form.
  const around = dialog ?? (shownFields(inside).length || scope !== form ? scope : (parentOf(scope) ?? scope));
  const submitter = form?.querySelector(SUBMITS);
  return {
    origin,
    role: shownRole(element),
    name: nameFor(element),
    hints: hintsOf(element),
    address: addressOf(element, sender),
    submits: method === null ? null : method.toLowerCase() === "post" ? "post" : "get",
    opens: element.matches(OPENS) && !(element.matches("[aria-expanded]") && element.matches(`form :is(${SUBMITS})`)),
    lines,
    awaitsSubmit: isField(element) && !!submitter,
    buttons: (lines === "one" && submitter ? [submitter] : buttons.slice(-8)).map(
      (one) => nameFor(one) || hintsOf(one),
    ),
    isInDialog: dialog !== null,
    heading: headingOf(around),
    text: textOf(around, LONGEST_TEXT).replace(CLOCKS, "…"),
    fields: [...shownFields(inside).slice(0, MOST_FIELDS).map(fieldIn), ...hiddenFields(scope).slice(0, MOST_FIELDS)],
  };
}

/** Outlines the control that was described last. It is an animation, so the page's DOM is not touched. */
export function markControl(on: boolean): void {
  outline?.cancel();
  const look = { outline: "3px solid #e07b00", outlineOffset: "2px" };
  outline = on ? described?.animate([look, look], { fill: "forwards" }) : undefined;
}

export const markedControl = (): Element | undefined => outline && described;
