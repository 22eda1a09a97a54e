// Text fields and editors: finding the one that a target means, getting it ready, and reading it back.

import type { Field, FieldValue } from "../../types/script.ts";
import { drawnCodeOf, editContextOf } from "../aria/code-editors.ts";
import { isEditingHost } from "../aria/roles.ts";
import { isReadOnly, PICKER_FORMS, rawValue } from "../aria/states.ts";
import { assignIds } from "../content/describe.ts";
import { listensFor } from "../dom/page-listeners.ts";
import { Refusal } from "../dom/refusal.ts";
import { clip, quote } from "../dom/text.ts";
import { activeElement, allElements, closest, isWithin } from "../dom/tree.ts";
import { isRendered } from "../layout/visibility.ts";
import { isSecret, isTextField } from "../redact/secret-fields.ts";
import { refuseIfDisabled } from "./actionability.ts";

const LONGEST_BY_KEYS = 100;
const NOT_TEXT = /^(button|checkbox|file|hidden|image|radio|reset|submit)$/;

export function takesText(element: Element): boolean {
  return isTextField(element)
    ? !NOT_TEXT.test(element.type)
    : isEditingHost(element) || editContextOf(element) !== undefined;
}

/** A mask or a list of suggestions works from key events, and a code's boxes pass the focus on after each key. */
function needsKeys(field: Element, text: string): boolean {
  if (!(field instanceof HTMLInputElement) || text.length > LONGEST_BY_KEYS || /[^ -~]/.test(text)) return false;
  const hasHandler = field.matches("[onkeydown], [onkeypress], [onkeyup]") || listensFor(field, "key");
  return hasHandler || (field.maxLength > 0 && field.maxLength < text.length);
}

/** A label means its control, and a widget the one field in it. */
export function meant(element: Element, fits: (element: Element) => boolean): Element | undefined {
  const label = element.closest("label");
  const direct = [element, label?.control].find((one) => one && fits(one));
  if (direct) return direct;
  const inside = allElements(element).filter(fits);
  const shown = inside.filter(isRendered);
  return inside.length === 1 ? inside[0] : shown.length === 1 ? shown[0] : undefined;
}

/** Refuses what `text` cannot be typed into, before anything changes. */
export function fieldFor(element: Element, text: string): Omit<Field, "point" | "part"> {
  const editor = element instanceof HTMLElement && element.isContentEditable ? closest(element, isEditingHost) : null;
  const field = (takesText(element) ? element : editor) ?? meant(element, takesText);
  if (!field) {
    if (isReadOnly(element)) throw readOnly();
    throw new Refusal("bad-target", "is not a text field", adviceFor(element));
  }
  refuseIfDisabled(field);
  if (isReadOnly(field)) throw readOnly();
  const isInput = field instanceof HTMLInputElement;
  if (isInput && text) refuseIfMalformed(field, text);
  const otherKind = drawnCodeOf(field) ? "code" : isTextField(field) ? "lines" : "editor";
  const kind = isInput ? (PICKER_FORMS.has(field.type) ? "picker" : "line") : otherKind;
  return { node: assignIds([field])[0] ?? 0, kind, value: fieldValue(field).value, needsKeys: needsKeys(field, text) };
}

function readOnly(): Refusal {
  return new Refusal("read-only", "is read-only", "click it if the page fills it through a picker");
}

function adviceFor(element: Element): string {
  if (element instanceof HTMLSelectElement) return "use selectOption";
  if (element.matches("[type=checkbox], [type=radio]")) return "use check or uncheck";
  return element.matches("[type=file]") ? "use upload" : "give the ref of a textbox, or use press for keys";
}

/** The browser would turn such a value into an empty one, or into black. */
function refuseIfMalformed({ type }: HTMLInputElement, text: string): void {
  const example = type === "number" ? "12.5" : PICKER_FORMS.get(type);
  if (!example) return;
  const trial = document.createElement("input");
  trial.type = type === "range" ? "number" : type;
  trial.value = text.trim();
  if (type === "color" ? !/^#[0-9a-f]{6}$/i.test(text.trim()) : !trial.value) {
    throw new Refusal(
      "bad-args",
      `is a ${type} field, which cannot hold ${quote(clip(text, 60))}`,
      `write it like ${example}`,
    );
  }
}

export function focusTargetOf(element: Element): Element | null {
  const isFocusable = (one: Element): boolean =>
    one.matches("a[href], button, input, select, textarea, summary, iframe, [tabindex]") || isEditingHost(one);
  if (isFocusable(element)) return element;
  return meant(element, takesText) ?? meant(element, isFocusable) ?? closest(element, isFocusable);
}

/** Whether the element has the focus afterwards. */
export function focus(element: Element, selectAll: boolean): boolean {
  if (element.matches("html, body") && !isEditingHost(element)) {
    const focused = activeElement();
    if (focused instanceof HTMLElement) focused.blur();
    return true;
  }
  const hasFocus = (): boolean => isWithin(activeElement(), element);
  const target = focusTargetOf(element);
  if (!(target instanceof HTMLElement || target instanceof SVGElement)) return false;
  // A control named "focus" hides its form's own.
  (target instanceof HTMLElement ? HTMLElement : SVGElement).prototype.focus.call(target, { preventScroll: true });
  if (!hasFocus() && activeElement() !== target) return false;
  if (selectAll && isTextField(target)) target.select();
  return true;
}

/** Whether that could be done by script, which an email or a number field does not allow. */
export function caretToEnd(field: Element): boolean {
  if (!isTextField(field) || field.selectionStart === null || drawnCodeOf(field)) return false;
  field.setSelectionRange(field.value.length, field.value.length);
  return true;
}

export function fieldValue(field: Element): FieldValue {
  return { value: rawValue(field) ?? "", secret: isTextField(field) && isSecret(field) };
}

/** A picker has no keys that work in every locale, so its value is set. The events are not trusted ones. */
export function setValue(field: Element, text: string): void {
  if (!(field instanceof HTMLInputElement)) return;
  // The page's wrappers of `value` are not in this world, so React sees the change as a person's.
  field.value = text.trim();
  announceChange(field);
}

export function announceChange(field: Element): void {
  field.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Editors indent and close brackets as lines are typed, but take a paste as it is. Whether this one took it. */
export function paste(editor: Element, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  return !editor.dispatchEvent(
    new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }),
  );
}
