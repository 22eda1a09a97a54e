// Lists, pickers and menus, which Chromium draws outside the page. The viewer shows its own in their place.

import { afterPage, on } from "../../dom/events.ts";
import { activeElement } from "../../dom/tree.ts";
import { boundsOf } from "../../layout/boxes.ts";
import { refocus } from "./focus.ts";
import { show } from "./notify.ts";

type Control = HTMLSelectElement | HTMLInputElement;

/** The one whose list or picker the viewer shows. */
let choosing: Control | undefined;

function dropsDown(element: unknown): element is HTMLSelectElement {
  return (
    element instanceof HTMLSelectElement &&
    !element.multiple &&
    element.size <= 1 &&
    getComputedStyle(element, "::picker(select)").appearance !== "base-select"
  );
}

function offer(control: Control): void {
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

/** An open popup takes the keys, and is in no frame. Losing the focus closes it. */
function replace(): void {
  const control = activeElement();
  if (!(dropsDown(control) || control instanceof HTMLInputElement) || !control.matches(":open")) return;
  if (control instanceof HTMLInputElement && control.list) return;
  refocus(control);
  offer(control);
}

/** A popup opens after the event's handlers. */
function replaceSoon(): void {
  if (activeElement()?.matches("select, input")) scheduler.postTask(replace, { priority: "user-blocking" });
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

export function replacePopups(): void {
  on("contextmenu", (event) => afterPage(event, () => event.preventDefault()));
  if (headed) return;
  on("mousedown", (event) => {
    const select = event.composedPath().find(dropsDown);
    if (event.isTrusted && event.button === 0 && select) preempt(event, select);
  });
  on("mouseup", replace);
  on("keydown", replaceSoon);
  on("click", (event) => {
    const [input] = event.composedPath();
    // This one stays open without the focus.
    if (input instanceof HTMLInputElement && input.type === "color") preempt(event, input);
    else replaceSoon();
  });
}

/** Takes what the person chose: an option's index, or a picker's value. */
export function choose(value: string): boolean {
  const property = choosing instanceof HTMLSelectElement ? "selectedIndex" : "value";
  if (!choosing || String(Reflect.get(choosing, property)) === value) return false;
  Reflect.set(choosing, property, value);
  choosing.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  return choosing.dispatchEvent(new Event("change", { bubbles: true }));
}
