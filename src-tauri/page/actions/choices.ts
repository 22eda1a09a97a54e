// Lists and checkboxes.

import type { Point } from "../../types/common.ts";
import type { Choice, Chosen, Toggle } from "../../types/script.ts";
import { isControl, roleOf, shownRole } from "../aria/roles.ts";
import { checkedOf, isReadOnly, listOptions } from "../aria/states.ts";
import { assignIds } from "../content/describe.ts";
import { Refusal } from "../dom/refusal.ts";
import { clip, fold, onlyWithRemark, quote } from "../dom/text.ts";
import { allElements, closest } from "../dom/tree.ts";
import { elementAt } from "../layout/hit-test.ts";
import { refuseIfDisabled } from "./actionability.ts";
import { announceChange, meant } from "./fields.ts";

export function listFor(element: Element): HTMLSelectElement {
  const list = element.closest("select") ?? meant(element, (one) => one instanceof HTMLSelectElement);
  if (list instanceof HTMLSelectElement) return list;
  throw new Refusal(
    "bad-target",
    "is not a <select>, a combobox or a listbox",
    "click it to open its list, then click the option",
  );
}

/** The options that `choice` means, or a refusal that lists those there are. */
export function optionsFor(list: HTMLSelectElement, choice: Choice): HTMLOptionElement[] {
  const all = [...list.options];
  const byValue = (text: string): HTMLOptionElement | undefined => all.find((option) => option.value === text);
  const byLabel = (text: string): HTMLOptionElement | undefined => {
    const exact = all.filter((option) => option.label === text);
    const matches = exact.length ? exact : all.filter((option) => fold(option.label) === fold(text));
    const usable = matches.filter((option) => !option.hidden && !option.matches(":disabled"));
    if (new Set(usable.map((option) => option.value)).size > 1) throw ambiguous(usable);
    return usable[0] ?? matches[0];
  };
  const advice = `choose from ${listOptions(list)}`;
  const find = (text: string, labelFirst: boolean): HTMLOptionElement => {
    // A snapshot shows labels only, so a caller's value is often one.
    const option = labelFirst ? (byLabel(text) ?? byValue(text)) : (byValue(text) ?? byLabel(text));
    const found = option ?? onlyWithRemark(all, ({ label }) => label, text);
    if (found) return found;
    throw new Refusal("no-match", `has no option ${quote(clip(text, 100))}`, advice).forNow();
  };
  const chosen =
    "index" in choice
      ? all.slice(choice.index, choice.index + 1)
      : choice.texts.map((text) => find(text, choice.labelFirst));
  if (!chosen.length) throw new Refusal("bad-index", `has ${all.length} options, counted from 0`, advice);
  if (chosen.length > 1 && !list.multiple) throw new Refusal("bad-args", "takes one option only", "give one");
  const disabled = chosen.find((option) => option.matches(":disabled"));
  refuseIfDisabled(list);
  if (disabled)
    throw new Refusal("disabled", `has ${quote(clip(disabled.label, 100))} disabled`, "choose another option");
  return chosen;
}

function ambiguous(options: HTMLOptionElement[]): Refusal {
  const listed = options.slice(0, 6).map(({ label, index, parentElement }) => {
    const group = parentElement instanceof HTMLOptGroupElement ? ` in ${quote(clip(parentElement.label, 100))}` : "";
    return `${quote(clip(label, 100))}${group} (optionIndex ${index})`;
  });
  return new Refusal("ambiguous", `has several such options: ${listed.join(", ")}`, "give the optionIndex of one");
}

/** The engine's own list is a window outside the page, so the choice is set. The events are not trusted ones. */
export function choose(list: HTMLSelectElement, options: HTMLOptionElement[]): void {
  list.focus({ preventScroll: true });
  if ([...list.options].every((option) => option.selected === options.includes(option))) return;
  list.selectedIndex = -1;
  for (const option of options) option.selected = true;
  announceChange(list);
}

export function asChosen(options: Iterable<HTMLOptionElement>): Chosen[] {
  return [...options].map(({ value, label }) => ({ value: clip(value, 1000), label: clip(label, 1000) }));
}

const stateOf = (element: Element): boolean | "mixed" | null => checkedOf(element, roleOf(element));

/** A row's words mean its one checkbox. */
function toggleOfRow(words: Element, isToggle: (element: Element) => boolean): Element | undefined {
  if (isControl(roleOf(words)) && roleOf(words) !== "link") return undefined;
  const row = closest(words, (one) => /^(row|listitem|clickable)$/.test(shownRole(one)));
  const tableRow = closest(row, (one) => roleOf(one) === "row");
  return (row ? meant(row, isToggle) : undefined) ?? (tableRow ? meant(tableRow, isToggle) : undefined);
}

export function toggleFor(element: Element, wanted: boolean): Toggle {
  const isToggle = (one: Element): boolean => stateOf(one) !== null;
  // A click on a tree's row selects or opens it. Its own checkbox comes before those of its children.
  const own =
    roleOf(element) === "treeitem" ? allElements(element).find((one) => roleOf(one) === "checkbox") : undefined;
  const toggle =
    own && closest(own, (one) => roleOf(one) === "treeitem") === element
      ? own
      : (meant(element, isToggle) ?? toggleOfRow(element, isToggle));
  if (!toggle)
    throw new Refusal(
      "bad-target",
      "is not a checkbox, a radio button or a switch",
      "click it, or give the ref of one",
    );
  const state = stateOf(toggle);
  if (state !== wanted) {
    refuseIfDisabled(toggle);
    if (isReadOnly(toggle) && !(toggle instanceof HTMLInputElement))
      throw new Refusal("read-only", "is read-only", "leave it as it is");
  }
  if (!wanted && roleOf(toggle).endsWith("radio")) {
    throw new Refusal("bad-target", "is a radio button, which cannot be unchecked", "check another one of its group");
  }
  return { node: assignIds([toggle])[0] ?? 0, checked: state === "mixed" ? null : state };
}

/** `null` if the page has taken it away. One that was drawn anew has the same caption, in the same place. */
export function isChecked(toggle: Element, { x, y }: Point): boolean | null {
  const isRedrawn = (one: Element): boolean => stateOf(one) !== null && one.textContent === toggle.textContent;
  if (!toggle.isConnected && toggle instanceof HTMLInputElement) return null;
  const now = toggle.isConnected ? toggle : closest(elementAt(x, y), isRedrawn);
  return now && stateOf(now) === true;
}
