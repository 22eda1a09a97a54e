// Comboboxes and listboxes that a page builds itself.

import type { AriaList, AriaOption } from "../../types/script.ts";
import { isPlainDropdown } from "../aria/dropdowns.ts";
import { roleOf } from "../aria/roles.ts";
import { rawValue, selectedOf } from "../aria/states.ts";
import { classStates } from "../aria/styled-states.ts";
import { visibleLabelOf } from "../aria/visible-label.ts";
import { assignIds } from "../content/describe.ts";
import { bare } from "../content/ranking.ts";
import { visibleText } from "../content/visible-text.ts";
import { nextFrame } from "../dom/event-loop.ts";
import { Refusal } from "../dom/refusal.ts";
import { clip, collapse, fold, onlyWithRemark, quote } from "../dom/text.ts";
import { allElements, closest, parentOf, rootOf } from "../dom/tree.ts";
import { boundsOf } from "../layout/boxes.ts";
import { isRendered } from "../layout/visibility.ts";
import { isTextField } from "../redact/secret-fields.ts";
import { meant } from "./fields.ts";
import { controlsIn, plainOptions } from "./plain-dropdowns.ts";

const LISTED_OPTIONS = 20;
const MOST_PAGES = 100;

/** What stood beside each plain dropdown, by which to know it when the page has drawn it again. */
const captions = new WeakMap<Element, string>();

const isList = (element: Element): boolean =>
  /^(combobox|listbox)$/.test(roleOf(element)) || element.getAttribute("aria-haspopup") === "listbox";
const labelOf = (option: Element): string => collapse(visibleText(option, 300)) || (option.ariaLabel ?? "");
const idOfOne = (element: Element): number => assignIds([element])[0] ?? 0;

/** The box that a person sees as the control. Its input may be a sliver under the chosen value. */
export function widgetOf(list: Element): Element {
  const { height } = boundsOf(list);
  let widget = list;
  for (let level = 0; level < 4 && list instanceof HTMLInputElement; level++) {
    const outer = parentOf(widget);
    if (!outer || boundsOf(outer).height > 2 * height + 16 || outer.querySelectorAll("input, label, button").length > 1)
      break;
    widget = outer;
  }
  return widget;
}

/** None for a `<select>`, or for what is no list at all. */
export function ariaListFor(element: Element): AriaList | null {
  if (element.closest("select") || meant(element, (one) => one instanceof HTMLSelectElement)) return null;
  const list = meant(element, isList) ?? closest(element, isPlainDropdown) ?? meant(element, isPlainDropdown);
  if (!list) return null;
  if (!isList(list)) captions.set(list, visibleLabelOf(list));
  const takesText = isTextField(list) && !list.readOnly;
  return { node: idOfOne(list), isOpen: shownOptions(list).length > 0, takesText };
}

function shownOptions(list: Element): Element[] {
  if (!isList(list)) return plainOptions(list);
  const ids = `${list.getAttribute("aria-controls") ?? ""} ${list.getAttribute("aria-owns") ?? ""}`.split(/\s+/);
  const named = [...new Set(ids)].flatMap((id) => rootOf(list)?.getElementById(id) ?? []);
  const isOwnPopup = roleOf(list) === "listbox";
  if (!isOwnPopup && list.getAttribute("aria-expanded") === "false") return [];
  const popups = isOwnPopup ? [list] : named.length ? named : allElements().filter((one) => roleOf(one) === "listbox");
  return popups.flatMap((popup) => {
    const options = allElements(popup).filter((one) => /^(option|treeitem)$/.test(roleOf(one)) && isRendered(one));
    // Gitea's lists hold links.
    const controls = options.length || !isRendered(popup) ? [] : controlsIn(popup);
    if (controls.length) return controls;
    // Ant Design keeps its listbox for screen readers, and draws the options beside it.
    const drawn = options.length
      ? options
      : (popup.nextElementSibling?.querySelectorAll("[aria-selected], [title]") ?? []);
    const shown = [...drawn].filter(isRendered);
    return options.length ? shown : shown.filter((one) => !shown.some((outer) => outer !== one && outer.contains(one)));
  });
}

function isChosen(list: Element, option: Element): boolean {
  // A field holds what was typed to search, which is no choice yet.
  const shown = roleOf(list) === "listbox" ? labelOf(option) : (widgetOf(list).textContent ?? "");
  return isTicked(option) || (selectedOf(option) === true && fold(shown).includes(fold(labelOf(option))));
}

/** `selected` and `active` in a class may only mean that it is highlighted. */
const isTicked = (option: Element): boolean => roleOf(option) !== "option" && classStates([option]).includes("checked");

/** A virtual list draws only the options in view, so it is scrolled from the top until the option is drawn. */
export async function scrollToAriaOption(list: Element, text: string): Promise<AriaOption> {
  const atFirst = findAriaOption(list, text);
  const overflows = (one: Element): boolean =>
    one.scrollHeight > one.clientHeight + 1 &&
    getComputedStyle(one).overflowY !== "visible" &&
    !one.matches("html, body");
  const pane = closest(shownOptions(list)[0] ?? null, overflows);
  if (atFirst.found || !pane || (pane !== list && pane.contains(list))) return atFirst;
  for (let page = 0; page < MOST_PAGES && page * pane.clientHeight < pane.scrollHeight; page++) {
    pane.scrollTo({ top: page * pane.clientHeight, behavior: "instant" });
    await nextFrame();
    await nextFrame();
    const result = findAriaOption(list, text);
    if (result.found) return result;
  }
  return atFirst;
}

export function findAriaOption(list: Element, text: string): AriaOption {
  const options = shownOptions(list);
  const exact = options.filter((option) => labelOf(option) === text);
  const [same, second] = exact.length ? exact : options.filter((one) => bare(labelOf(one)) === bare(text));
  if (second) throw new Refusal("ambiguous", `has several options ${quote(clip(text, 100))}`, "click the one you mean");
  // An ARIA list may not have drawn the option with just that label yet.
  const option =
    same ?? onlyTitled(options, text) ?? (isList(list) ? undefined : onlyWithRemark(options, labelOf, text));
  return {
    found: option ? { node: idOfOne(option), label: labelOf(option), isChosen: isChosen(list, option) } : null,
    shown: options.slice(0, LISTED_OPTIONS).map((one) => clip(labelOf(one), 100)),
  };
}

/** An option may have a description under its label. */
function onlyTitled(options: Element[], text: string): Element | undefined {
  const [found, other] = options.filter(
    (one) => bare(visibleText(one, 300).trim().split("\n")[0] ?? "") === bare(text),
  );
  return other ? undefined : found;
}

export function showsChoice(list: Element, option: Element | undefined, label: string): boolean {
  if (!list.isConnected && captions.has(list)) {
    const isSuccessor = (one: Element): boolean =>
      one.localName === list.localName &&
      isPlainDropdown(one) &&
      isRendered(one) &&
      visibleLabelOf(one) === captions.get(list);
    const successors = allElements().filter(isSuccessor);
    // A choice may also take the dropdown away.
    return !successors.length || successors.some((one) => showsChoice(one, undefined, label));
  }
  if (option?.isConnected && (selectedOf(option) || option.getAttribute("aria-checked") === "true")) return true;
  const hasOwnRole = option && isList(list) && roleOf(option) === "option";
  if (option?.isConnected && !hasOwnRole && classStates([option]).some((state) => /selected|checked/.test(state)))
    return true;
  if (roleOf(list) === "listbox" || (option && closest(option, (one) => one === list) && isRendered(option)))
    return false;
  return fold(`${rawValue(list) ?? ""} ${visibleText(widgetOf(list), 2000)}`).includes(bare(label));
}
