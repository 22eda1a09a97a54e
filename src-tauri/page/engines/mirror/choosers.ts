// Lists, suggestions and pickers, which an engine draws outside the page. The viewer shows its own in their place.

import { afterPage, targetOf } from "../../dom/events.ts";
import { boundsOf } from "../../layout/boxes.ts";
import { onInput, show } from "./viewer.ts";

const MOST_SUGGESTIONS = 100;

type Control = HTMLSelectElement | HTMLInputElement;

/** The one whose list or picker the viewer shows. */
let choosing: Control | undefined;

export function dropsDown(element: unknown): element is HTMLSelectElement {
  return (
    element instanceof HTMLSelectElement &&
    !element.multiple &&
    element.size <= 1 &&
    getComputedStyle(element, "::picker(select)").appearance !== "base-select"
  );
}

export function offer(control: Control): void {
  choosing = control;
  const bounds = boundsOf(control);
  if (control instanceof HTMLInputElement) {
    show({ type: "picker", bounds, kind: control.type, value: control.value });
    return;
  }
  const shown = [...control.options].filter((option) => getComputedStyle(option).display !== "none");
  const options = shown.slice(0, 5000).map((option) => ({
    index: option.index,
    label: option.label.slice(0, 300),
    group: option.closest("optgroup")?.label.slice(0, 300) ?? null,
    disabled: option.matches(":disabled"),
  }));
  show({ type: "list", bounds, options, selected: control.selectedIndex });
}

function suggest(event: Event): void {
  const field = targetOf(event);
  if (!(field instanceof HTMLInputElement) || !field.list || !field.matches(":read-write")) return;
  choosing = field;
  const typed = field.value.toLowerCase();
  const fits = ({ value, label }: HTMLOptionElement): boolean =>
    value !== field.value && `${value}\n${label}`.toLowerCase().includes(typed);
  const options = event.type === "blur" ? [] : [...field.list.options].filter(fits).slice(0, MOST_SUGGESTIONS);
  show({ type: "suggestions", bounds: boundsOf(field), values: options.map(({ value }) => value.slice(0, 300)) });
}

/** Keeps `event` from opening the popup at all. */
function preempt(event: Event, control: Control): void {
  afterPage(event, () => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    control.focus({ preventScroll: true });
    offer(control);
  });
}

export function replaceChoosers(pickers: RegExp): void {
  onInput("mousedown", (event) => {
    const select = event.composedPath().find(dropsDown);
    if (event.button === 0 && select) preempt(event, select);
  });
  onInput("click", (event) => {
    const input = targetOf(event);
    if (input instanceof HTMLInputElement && pickers.test(input.type) && !input.readOnly) preempt(event, input);
  });
  for (const type of ["click", "input", "blur"] as const) onInput(type, suggest);
}

/** Takes what the person chose: an option's index, or a picker's value. */
export function choose(value: string): boolean {
  const property = choosing instanceof HTMLSelectElement ? "selectedIndex" : "value";
  if (!choosing || String(Reflect.get(choosing, property)) === value) return false;
  Reflect.set(choosing, property, value);
  choosing.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  return choosing.dispatchEvent(new Event("change", { bubbles: true }));
}
