// The page as the agent last heard of it, and whether that can stand for the page now.

import { NO_SURVEY, type Survey } from "./survey.ts";

/**
 * A script can edit a style sheet and leave no trace. Within so short a time, laying that to the next action is no
 * worse than doing so with a change that comes while the action runs.
 */
const FRESH_MS = 250;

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
let freshUntil = 0;
let toldValues: unknown[] = [];
const observer = new MutationObserver(disturb);

export function tell(survey: Survey): void {
  told = survey;
}

/** For a survey that ends a result. The next action may follow at once, as in a batch, and start from it. */
export function tellFresh(survey: Survey): void {
  disturb();
  told = survey;
  toldValues = valuesIn(survey);
  observeAll(observer, survey);
  freshUntil = performance.now() + FRESH_MS;
}

/** Whether `told` is new and undisturbed. It is so for one action only. */
export function takeFreshness(): boolean {
  const isFresh =
    performance.now() < freshUntil &&
    observer.takeRecords().length === 0 &&
    valuesIn(told).every((value, index) => value === toldValues[index]);
  disturb();
  return isFresh;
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
  freshUntil = 0;
  observer.disconnect();
}

export function observeAll(observer: MutationObserver, { shadowRoots }: Survey): void {
  for (const root of [document, ...shadowRoots])
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
}
