// The page as the agent last heard of it, and whether that can stand for the page now.

import { diff } from "./diff.ts";
import { covers, type Extent, NO_SURVEY, type Survey, survey } from "./survey.ts";

/**
 * A script can edit a style sheet and leave no trace. Within so short a time, laying that to the next action is no
 * worse than doing so with a change that comes while the action runs.
 */
const FRESH_MS = 250;
/** Characters past the screen. A list or a table that is cut at its first row would read differently. */
const MARGIN = 500;

/** After these the page may look different, with no mutation. */
export const DISTURBANCES = [
  "animationend",
  "beforetoggle",
  "focusin",
  "focusout",
  "hashchange",
  "input",
  "pointerover",
  "resize",
  "scroll",
  "transitionend",
];

export let told = NO_SURVEY;
/** None once the page has been disturbed. */
let freshUntil: number | undefined;
let toldValues: unknown[] = [];
const observer = new MutationObserver(disturb);

export function tell(latest: Survey): void {
  told = latest;
}

/** For a survey that ends a result. The next action may follow at once, as in a batch, and start from it. */
export function tellFresh(latest: Survey): void {
  disturb();
  told = latest;
  toldValues = valuesIn(latest);
  observeAll(observer, latest);
  freshUntil = performance.now() + FRESH_MS;
}

/** Whether `told` can stand for the page now, in a survey of this extent. It does so for one action only. */
export function isStillTrue(extent: Extent): boolean {
  const isUndisturbed =
    freshUntil !== undefined &&
    observer.takeRecords().length === 0 &&
    valuesIn(told).every((value, index) => value === toldValues[index]);
  const isFresh = performance.now() < (freshUntil ?? 0);
  disturb();
  return isUndisturbed && covers(told, extent) && (isFresh || (told.skipped.size > 0 && screenIsAsTold()));
}

/** On a long page, this is several times quicker than a survey that reaches past the screen. */
function screenIsAsTold(): boolean {
  const onScreen = told.lines.flatMap(({ item }) => (item.offscreen ? [] : item.element));
  return diff(told, survey({ budget: 0, reach: MARGIN, onScreen }), new Set()).length === 0;
}

/** Scripts set these with no mutation and no event. */
function valuesIn({ lines }: Survey): unknown[] {
  const values: unknown[] = [];
  for (const { item } of lines) {
    const { element } = item;
    if (element instanceof HTMLInputElement) values.push(element.value, element.checked, element.indeterminate);
    else if (element instanceof HTMLTextAreaElement) values.push(element.value);
    else if (element instanceof HTMLSelectElement)
      values.push(Array.from(element.selectedOptions, (one) => one.index).join());
  }
  return values;
}

export function disturb(): void {
  freshUntil = undefined;
  observer.disconnect();
}

export function observeAll(observer: MutationObserver, { shadowRoots }: Survey): void {
  for (const root of [document, ...shadowRoots])
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
}
