// The part of an editor's or a text area's text that a target means, which is all that typing may replace.

import { nameOf } from "../aria/names.ts";
import { isEditingHost, roleOf } from "../aria/roles.ts";
import { rawValue } from "../aria/states.ts";
import { placesOf, rangesOf } from "../content/phrases.ts";
import { Refusal } from "../dom/refusal.ts";
import { clip, fold, quote } from "../dom/text.ts";
import { isWithin, rangeOf } from "../dom/tree.ts";

interface Part {
  text: string;
  /** With `keeps`, the caret goes to its end. */
  select(keeps: boolean): void;
}

/** None if the target means the whole field. */
export function partOf(field: Element, target: Element, words: string | null): Part | undefined {
  if (!isWithin(target, field)) return undefined;
  const phrase = words && !fold(nameOf(field, roleOf(field))).includes(fold(words)) ? words : "";
  const parts = field instanceof HTMLTextAreaElement ? inValue(field, phrase) : inEditor(field, target, phrase);
  const [part, second] = parts;
  if (second) {
    const problem = `has ${quote(clip(phrase, 100))} more than once`;
    throw new Refusal("ambiguous", problem, "give more of the words that are to be replaced");
  }
  return part && fold(part.text) && fold(part.text) !== fold(rawValue(field) ?? "") ? part : undefined;
}

function inValue(field: HTMLTextAreaElement, phrase: string): Part[] {
  return placesOf(phrase, field.value).map(([from, to]) => ({
    text: field.value.slice(from, to),
    select: (keeps) => field.setSelectionRange(keeps ? to : from, to),
  }));
}

function inEditor(field: Element, target: Element, phrase: string): Part[] {
  if (!isEditingHost(field)) return [];
  const found = rangesOf(phrase, target);
  return (found.length || target === field ? found : [rangeOf(target)]).map((range) => ({
    text: range.toString(),
    select(keeps) {
      const { startContainer, startOffset, endContainer, endOffset } = range;
      if (keeps) getSelection()?.collapse(endContainer, endOffset);
      else getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
    },
  }));
}

/** An empty line has a break, or a space of no width that holds the caret. */
function editableLeavesIn(editor: Element): Node[] {
  const leaves: Node[] = [];
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const isLeaf = node instanceof Text ? /[\S\ufeff]/.test(node.data) : node instanceof HTMLBRElement;
    if (isLeaf && node.parentElement?.isContentEditable) leaves.push(node);
  }
  return leaves;
}

/** From the editor's first editable line to its last, empty ones too. Whether that was needed. */
export function selectTextIfNoneIs(editor: Element): boolean {
  if (!isEditingHost(editor) || !getSelection()?.isCollapsed) return false;
  const leaves = editableLeavesIn(editor);
  const [first, last] = [leaves[0], leaves.at(-1)];
  if (!first || !last) return false;
  // With its ends outside the text, WebKit has no caret once an editor has deleted that.
  const range = new Range();
  if (first instanceof Text) range.setStart(first, 0);
  else range.setStartBefore(first);
  if (last instanceof Text) range.setEnd(last, last.length);
  else range.setEndBefore(last);
  getSelection()?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
  return true;
}
