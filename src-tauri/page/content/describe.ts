// Single elements in words, for results that are not snapshots.

import type { Described } from "../../types/script.ts";
import { nameEvenIfHidden } from "../aria/names.ts";
import { CHECKABLE, FIELDS, isControl, shownRole } from "../aria/roles.ts";
import { isDisabled, stateWords } from "../aria/states.ts";
import { classStates, withStates, withWrappers } from "../aria/styled-states.ts";
import { visibleLabelOf } from "../aria/visible-label.ts";
import { clip, collapse } from "../dom/text.ts";
import { closest, parentOf } from "../dom/tree.ts";
import { isRendered } from "../layout/visibility.ts";
import { idOf, recordFingerprints, rowOf } from "../snapshot/node-ids.ts";
import { visibleText } from "./visible-text.ts";

const LONGEST_NAME = 100;
const LONGEST_CONTEXT = 60;
/** So few elements that were searched for get their whole row, which is often what the search was about. */
const FEW = 3;
const LONGEST_ROW = 200;

/** Gives each element a number that stands for what it shows now. */
export function assignIds(elements: Element[]): number[] {
  recordFingerprints(elements.map((element) => ({ element, role: shownRole(element) })));
  return elements.map(idOf);
}

export function describe(elements: Element[], withContext = false): Described[] {
  const longest = withContext && elements.length <= FEW ? LONGEST_ROW : LONGEST_CONTEXT;
  assignIds(elements);
  return elements.map((element) => {
    const role = shownRole(element);
    const isField = FIELDS.has(role) || (CHECKABLE.has(role) && element instanceof HTMLInputElement);
    const name = nameEvenIfHidden(element, role) || (isField ? visibleLabelOf(element) : preview(element));
    const shown = isField ? [] : classStates(withWrappers(element));
    const state =
      withStates(stateWords(element, role, isDisabled(element)), shown) +
      (withContext && !isRendered(element) ? " [hidden]" : "");
    const context = withContext || (!name && isControl(role)) ? contextOf(element, name, longest) : "";
    return { node: idOf(element), role, name: clip(name, LONGEST_NAME), state, context };
  });
}

function preview(element: Element, longest = LONGEST_NAME): string {
  return clip(collapse(visibleText(element, 2 * Math.max(longest, LONGEST_NAME))), longest);
}

/** The text around it that tells it from others of its name. */
function contextOf(element: Element, name: string, longest: number): string {
  const row = rowOf(element);
  const start = row instanceof Element && row.contains(element) ? row : parentOf(element);
  const saysMore = (one: Element): boolean => ![name, ""].includes(preview(one));
  const around = closest(start, saysMore);
  // Text around several of its kind may be about any of them.
  if (around !== row && around && around.getElementsByTagName(element.localName).length > 1) return "";
  return around && around !== document.body ? preview(around, longest) : "";
}
