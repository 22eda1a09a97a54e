// Our listeners. They go on the window before the page's scripts run, so they hear each event first.

import type { Message } from "../types/script.ts";
import { forgetArrival, noteParsed } from "./arrival.ts";
import { targetOf } from "./dom.ts";
import { DRAG_EVENTS, followDrag } from "./drag.ts";
import { noteEdit } from "./fields.ts";
import { noteFiles } from "./files.ts";
import { checkPress, PRESS_EVENTS } from "./guard.ts";
import { noteScroll } from "./motion.ts";
import { DOC } from "./nodes.ts";
import { followPick } from "./pick.ts";
import { typedSecret, watchToggles } from "./secrets.ts";
import { noteInvalid } from "./states.ts";
import { DISTURBANCES, disturb } from "./told.ts";
import { noteInput } from "./watch.ts";

function post(message: Message | undefined): void {
  if (message) sidebar.post(toJson(message));
}

/** A page's strings can hold half of a surrogate pair, which is not Unicode. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  const mend = (_: string, part: unknown): unknown =>
    typeof part === "string" ? part.replace(/\p{Cs}/gu, "\ufffd") : part;
  return json.includes("\\ud") ? JSON.stringify(value, mend) : json;
}

function onInput(event: Event): void {
  post(typedSecret(event, DOC));
  noteEdit(targetOf(event));
  noteFiles(targetOf(event));
}

const LISTENERS: [string[], (event: Event) => void][] = [
  [[...PRESS_EVENTS, "pointerover", "pointerout", "keydown"], (event) => post(followPick(event))],
  [PRESS_EVENTS, checkPress],
  [DRAG_EVENTS, followDrag],
  [["input"], onInput],
  [["scroll"], noteScroll],
  [DISTURBANCES, disturb],
  [["DOMContentLoaded"], noteParsed],
  [["pagehide"], forgetArrival],
  [["invalid"], noteInvalid],
  [["pointerup", "keyup", "input"], noteInput],
];

/** Safe to repeat, which is needed because `document.open` removes all listeners. */
export function listen(): void {
  for (const [types, listener] of LISTENERS) for (const type of types) addEventListener(type, listener, true);
}

const rewrites = new MutationObserver(listen);

export function startListening(): void {
  listen();
  watchToggles();
  rewrites.observe(document, { childList: true });
}
