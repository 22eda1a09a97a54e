// The words that a person takes for a field's label, where the markup does not tie them to it.

import { attributeOf } from "../dom/accessors.ts";
import { collapse } from "../dom/text.ts";
import { isIconWord, textNodesIn } from "./decorations.ts";

const LONGEST_LABEL = 80;
const MOST_LEVELS = 4;
const MOST_SKIPPED = 6;
const FIELD = "input:not([type=hidden]), select:not([hidden]), textarea, [contenteditable], [role=combobox]";
const TOGGLE = "[type=checkbox], [type=radio], [role=checkbox], [role=radio], [role=switch]";
const BOUNDS = "body, form, fieldset, dialog, li, tr, [role=row], [role=dialog]";

type Side = "previousSibling" | "nextSibling";

/** Empty if it has none. */
export function visibleLabelOf(field: Element): string {
  return (
    (field.matches(TOGGLE) && labelsFollow(field) && labelOn("nextSibling", field)) || labelOn("previousSibling", field)
  );
}

/** What stands before it, which for the first of some radio buttons is the label of them all. */
export function labelBefore(field: Element): string {
  return labelOn("previousSibling", field);
}

/** Between two boxes a word could belong to either. The end of the line tells which. */
function labelsFollow(toggle: Element): boolean {
  const last = toggle.parentElement?.lastElementChild;
  return !last?.matches(TOGGLE) || /\S/.test(last.nextSibling?.textContent ?? "");
}

function labelOn(side: Side, field: Element): string {
  let branch = field;
  for (let level = 0; level < MOST_LEVELS; level++) {
    const parent = branch.parentElement;
    if (!parent) break;
    let node = branch[side];
    for (let skipped = 0; node && skipped < MOST_SKIPPED; node = node[side], skipped++) {
      if (node instanceof Element && !node.checkVisibility()) continue;
      if (node instanceof Element && (node.matches(`${FIELD}, button, a[href]`) || node.querySelector(FIELD)))
        return "";
      const text = firstWordsIn(node);
      if (text) return labelFrom(text, node, field, parent);
    }
    // What is beside a row that has words of its own is about something else.
    if (
      node ||
      parent.matches(BOUNDS) ||
      ((field.matches("[type=checkbox], [role=checkbox], [role=switch]") || side === "nextSibling") &&
        firstWordsIn(parent))
    )
      break;
    branch = parent;
  }
  return "";
}

function firstWordsIn(node: Node): Text | undefined {
  const texts = node instanceof Element ? textNodesIn(node) : node instanceof Text ? [node] : [];
  for (const text of texts) {
    const holder = text.parentElement;
    if (holder && /\p{L}/u.test(text.data) && holder.checkVisibility() && !isIconWord(holder)) return text;
  }
  return undefined;
}

/** `beside` holds `text`, and is in `parent` with the field. */
function labelFrom(text: Text, beside: Node, field: Element, parent: Element): string {
  const holder = beside === text ? null : (text.parentElement?.closest("label") ?? text.parentElement);
  const whole = holder && beside.contains(holder) ? collapse(holder.textContent ?? "") : "";
  const words = whole && whole.length <= LONGEST_LABEL ? whole : collapse(text.data);
  if (words.length > LONGEST_LABEL || text.parentElement?.closest("button")) return "";
  // A label for a hidden field stands for the widget that is drawn in its place.
  if (holder instanceof HTMLLabelElement)
    return holder.control?.checkVisibility() && holder.control !== field ? "" : words;
  const isMarked =
    /[:：]$/.test(words) ||
    holder?.matches("dt, th") ||
    /label|caption/i.test((holder && attributeOf(holder, "class")) ?? "");
  const isPair = (): boolean => parent.childElementCount <= 4 && !parent.matches("body, main, form");
  return isMarked || isPair() || (beside === text && field.matches(TOGGLE)) ? words : "";
}
