// Reports the person's steps while they show the agent a job. Until the app asks for that, it does nothing.

import type { ElementLocator, Gesture } from "../../types/script.ts";
import { isControl, isEditingHost, roleOf, shownRole } from "../aria/roles.ts";
import { checkedOf, PICKER_FORMS } from "../aria/states.ts";
import { locatorFor } from "../content/locators.ts";
import { visibleText } from "../content/visible-text.ts";
import { on, targetOf } from "../dom/events.ts";
import { post } from "../dom/messages.ts";
import { clip, collapse } from "../dom/text.ts";
import { activeElement, closest } from "../dom/tree.ts";
import { elementAt } from "../layout/hit-test.ts";
import { fieldValue, takesText } from "./fields.ts";

const MOST_CHARS = 50_000;
const LONGEST_LINE = 120;
const LONGEST_TEXT = 50_000;
/** A pointer that moves further between press and release is dragging. */
const CLICK_SLACK = 8;
const SET_BY_CHANGE = "select, option, input:is([type=checkbox], [type=radio], [type=file])";

interface Subject {
  element: Element;
  target: ElementLocator;
  lines: string[] | null;
}

let isOn = false;
/** Described at the press, since a menu may have changed the page by the release. */
let pressed: (Subject & { x: number; y: number; checked: boolean | "mixed" | null }) | undefined;
let typed: (Subject & { value: string | undefined }) | undefined;
/** Enter in a field makes the engine click the form's button. */
let isEnterDown = false;

export function reportSteps(wanted: boolean): string[] {
  isOn = wanted;
  return (isOn && pageLines()) || [];
}

function pageLines(): string[] | null {
  if (window !== top) return null;
  const lines = (document.body ? visibleText(document.body, MOST_CHARS) : "").split(/[\n\t]/).map(collapse);
  // A text that moves from a field into the page is news.
  const entered = new Set([...document.querySelectorAll("input")].map(({ value }) => collapse(value)));
  return lines.filter((line) => line && line.length <= LONGEST_LINE && !entered.has(line));
}

const subjectOf = (element: Element): Subject => ({ element, target: locatorFor(element), lines: pageLines() });

function report({ target, lines }: Subject, gesture: Gesture): void {
  if (gesture.kind !== "type") typed = undefined;
  post({ kind: "shown", step: { gesture, target, lines } });
}

function fieldOf(element: Element | null | undefined): Element | undefined {
  if (!element || takesText(element)) return element ?? undefined;
  return (element instanceof HTMLElement && element.isContentEditable && closest(element, isEditingHost)) || undefined;
}

/** What a click there is meant for, unless typing or a `change` event will tell it better. */
function clicked(hit: Element): Element | undefined {
  const labelled = hit.closest("label")?.control;
  if ((labelled ?? hit).matches(SET_BY_CHANGE)) return undefined;
  const field = fieldOf(labelled ?? hit);
  if (field) return field.matches("[role=combobox], [aria-haspopup], [readonly]") ? field : undefined;
  const control = closest(hit, (one) => isControl(roleOf(one))) ?? closest(hit, (one) => isControl(shownRole(one)));
  // A click beside a list closes it.
  return control ?? (document.querySelector("[aria-expanded=true]") ? hit : undefined);
}

function onPress(event: PointerEvent): void {
  const hit = targetOf(event);
  const element = hit && event.button === 0 ? clicked(hit) : undefined;
  const { clientX: x, clientY: y } = event;
  pressed = element && { ...subjectOf(element), x, y, checked: checkedOf(element, roleOf(element)) };
}

function onRelease({ clientX: x, clientY: y, type }: MouseEvent): void {
  const start = pressed;
  pressed = undefined;
  if (!start) return;
  const end = elementAt(x, y);
  const hasMoved = Math.hypot(x - start.x, y - start.y) > CLICK_SLACK;
  if (end && (type === "drop" || (hasMoved && !start.element.contains(end))))
    report(start, { kind: "drag", destination: locatorFor(end) });
  else if (typeof start.checked === "boolean")
    report(start, { kind: "check", on: !start.checked || roleOf(start.element).endsWith("radio") });
  else report(start, { kind: "click" });
}

function onClick(event: MouseEvent): void {
  const hit = targetOf(event);
  const element = hit && event.detail === 0 && !isEnterDown && hit === activeElement() ? clicked(hit) : undefined;
  if (element) report(subjectOf(element), { kind: "click" });
}

function onDblclick(event: MouseEvent): void {
  const hit = targetOf(event);
  if (hit && !fieldOf(hit)) report(subjectOf(clicked(hit) ?? hit), { kind: "dblclick" });
}

function onKeyDown(event: KeyboardEvent): void {
  const focused = targetOf(event);
  const field = fieldOf(focused);
  if (!focused || event.isComposing || event.keyCode === 229) return;
  const held = event.ctrlKey || event.metaKey ? "Mod+" : "";
  const isOneLine = field instanceof HTMLInputElement;
  const isInList = field?.matches("[role=combobox], [aria-autocomplete]") && /^Arrow(Up|Down)$/.test(event.key);
  isEnterDown = event.key === "Enter" && !!field;
  if (event.key === "Escape" || isInList || (isEnterDown && (isOneLine || held)))
    report(subjectOf(field ?? focused), { kind: "press", key: held + event.key });
  // An editor makes its own changes without an `input` event, so its text is read when the key comes up.
  else if (field && typed?.element !== field) typed = { ...subjectOf(field), value: fieldValue(field).value };
}

function onKeyUp(event: KeyboardEvent): void {
  const field = fieldOf(targetOf(event));
  const wasEnter = isEnterDown;
  isEnterDown = false;
  if (!field || field !== typed?.element) return;
  // A chat's box sends its text at Enter, where others begin a new line.
  if (wasEnter && typed.value && !fieldValue(field).value.trim()) report(typed, { kind: "press", key: "Enter" });
  else noteText(field);
}

function noteText(field: Element): void {
  const { value, secret } = fieldValue(field);
  if (typed?.element !== field) typed = { ...subjectOf(field), value: undefined };
  if (value === typed.value) return;
  const target = secret ? { ...typed.target, kind: "secretField" as const } : typed.target;
  report({ ...typed, target }, { kind: "type", text: secret ? "" : clip(value, LONGEST_TEXT) });
  typed = { ...typed, value, lines: null };
}

/** A viewer's lists and pickers set their field by script, so their events are not trusted ones. */
function onChange(event: Event): void {
  const element = targetOf(event);
  if (!element || !(event.isTrusted || element === activeElement())) return;
  if (element instanceof HTMLSelectElement) {
    const options = [...element.selectedOptions];
    const [labels, values] = [options.map(({ label }) => label), options.map(({ value }) => value)];
    report(subjectOf(element), { kind: "select", labels, values });
  } else if (element instanceof HTMLInputElement && element.type === "file") {
    report(subjectOf(element), { kind: "upload", names: [...(element.files ?? [])].map(({ name }) => name) });
  } else if (element instanceof HTMLInputElement && element.matches(SET_BY_CHANGE)) {
    report(subjectOf(element), { kind: "check", on: element.checked });
  } else if (element instanceof HTMLInputElement && PICKER_FORMS.has(element.type)) noteText(element);
}

function onInput(event: Event): void {
  const field = fieldOf(targetOf(event));
  if (field) noteText(field);
}

export function watchShownSteps(): void {
  const ofPerson =
    <E extends Event>(listener: (event: E) => void) =>
    (event: E): void => {
      if (isOn && event.isTrusted) listener(event);
    };
  on("pointerdown", ofPerson(onPress));
  on(["pointerup", "drop"], ofPerson(onRelease));
  on("click", ofPerson(onClick));
  on("dblclick", ofPerson(onDblclick));
  on("keydown", ofPerson(onKeyDown));
  on("keyup", ofPerson(onKeyUp));
  on("input", ofPerson(onInput));
  on("change", (event) => isOn && onChange(event));
  on("DOMContentLoaded", () => post({ kind: "documentShown" }));
  on("pageshow", ({ persisted }) => persisted && post({ kind: "documentShown" }));
}
