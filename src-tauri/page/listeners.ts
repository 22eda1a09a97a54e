// Our listeners. They go on the window before the page's scripts run, so they hear each event first.

import { forgetArrival, noteParsed } from "./arrival.ts";
import { notePress, refuseSystemPaste, takeCommand, takeWrite } from "./clipboard.ts";
import { awaitClosedRoot } from "./closed-roots.ts";
import { targetOf } from "./dom.ts";
import { DRAG_EVENTS, followDrag } from "./drag.ts";
import { pressedField } from "./exposure.ts";
import { noteFiles } from "./files.ts";
import { checkPress, PRESS_EVENTS } from "./guard.ts";
import { SIGNALS } from "./main-world/signals.ts";
import { post } from "./messages.ts";
import { noteScroll } from "./motion.ts";
import { DOC } from "./nodes.ts";
import { followPick } from "./pick.ts";
import { typedSecret, watchToggles } from "./secrets.ts";
import { noteInvalid } from "./states.ts";
import { DISTURBANCES, disturb } from "./told.ts";
import { noteInput } from "./watch.ts";

let isEdited = false;

/** An editor cancels `beforeinput` and makes the change itself, so no `input` follows. */
function noteEdit(): void {
  if (!isEdited) post({ kind: "edited" });
  isEdited = true;
}

function onInput(event: Event): void {
  post(typedSecret(event, DOC));
  noteFiles(targetOf(event));
}

/** From outside, an event in a closed root seems to come from its host. */
function listenInClosedRoot(root: ShadowRoot): void {
  root.addEventListener("input", (event) => post(typedSecret(event, DOC)), true);
  root.addEventListener("pointerdown", (event) => post(pressedField(event)), true);
  watchToggles(root);
}

const LISTENERS: [string[], (event: Event) => void][] = [
  [[...PRESS_EVENTS, "pointerover", "pointerout", "keydown"], (event) => post(followPick(event))],
  [PRESS_EVENTS, checkPress],
  [DRAG_EVENTS, followDrag],
  [["input"], onInput],
  [["beforeinput", "input", "paste"], noteEdit],
  [["pointerdown"], (event) => post(pressedField(event))],
  [["pointerdown", "keydown"], notePress],
  [["paste"], refuseSystemPaste],
  [[SIGNALS.write], takeWrite],
  [[SIGNALS.command], takeCommand],
  [[SIGNALS.probe], (event) => awaitClosedRoot(event, listenInClosedRoot)],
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
  watchToggles(document);
  rewrites.observe(document, { childList: true });
}
