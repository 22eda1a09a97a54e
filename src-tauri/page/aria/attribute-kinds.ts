// Which kinds of telling attribute an element has. Most have none, so one look at their names saves a dozen questions.

import { attributeNamesOf } from "../dom/accessors.ts";

/** The sum of some of the kinds below. */
export type AttributeKinds = number;

/** It may have another role than its tag's. */
export const ROLE = 1;
/** It has a name from its author. */
export const NAME = 2;
/** It has a name for when nothing else gives one. */
export const HINT = 4;
export const STATE = 8;
/** It may have a state of the kind that inputs have, or a value. */
export const VALUE = 16;
/** It may take clicks. */
export const HANDLER = 32;
/** It may be hidden from assistive technology, or out of use. */
export const HIDING = 64;

const KINDS = new Map([
  ["role", ROLE],
  ["contenteditable", ROLE],
  ["aria-label", NAME],
  ["aria-labelledby", NAME],
  ["title", HINT],
  ["placeholder", HINT],
  ["aria-placeholder", HINT],
  ["aria-expanded", STATE],
  ["required", VALUE],
  ["onclick", HANDLER],
  ["ondblclick", HANDLER],
  ["draggable", HANDLER],
  ["tabindex", HANDLER],
  ["aria-hidden", HIDING],
  ["inert", HIDING],
]);

export function attributeKindsOf(element: Element): AttributeKinds {
  const names = attributeNamesOf(element);
  if (!names) return 0;
  let kinds = 0;
  for (const name of names) kinds |= KINDS.get(name) ?? (name.startsWith("aria-") ? STATE | VALUE : 0);
  return kinds;
}
