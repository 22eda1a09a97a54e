// Our listeners. They go on the window before the page's scripts run, so they hear each event first.

import { watchCaret } from "../actions/caret.ts";
import { notePress, refuseSystemPaste, takeCommand, takeWrite } from "../actions/clipboard.ts";
import { DRAG_EVENTS, followDrag } from "../actions/drag.ts";
import { noteFiles } from "../actions/files.ts";
import { checkHitTarget, PRESS_EVENTS } from "../actions/hit-target.ts";
import { noteTool, noteToolOutcome } from "../actions/page-tools.ts";
import { followPick } from "../actions/pick.ts";
import { watchShownSteps } from "../actions/shown-steps.ts";
import { noteInvalid } from "../aria/states.ts";
import { addClosedRoot, awaitClosedRoot } from "../dom/closed-roots.ts";
import { on, targetOf } from "../dom/events.ts";
import { DOC, post } from "../dom/messages.ts";
import { noteListeners } from "../dom/page-listeners.ts";
import { noteCauses } from "../observe/causes.ts";
import { tracker } from "../observe/tracker.ts";
import { pressedField } from "../redact/exposure.ts";
import { endedSecret, SECRET_ENDING_EVENTS, typedSecret, watchToggles } from "../redact/secret-fields.ts";
import { onSignal } from "./signals.ts";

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

function onListens(event: Event): void {
  const [target] = event.composedPath();
  if (event instanceof CustomEvent && target instanceof Element) noteListeners(target, event.detail);
}

/** From outside, an event in a closed root seems to come from its host. */
export function adoptClosedRoot(root: ShadowRoot): void {
  if (root.ownerDocument !== document || !addClosedRoot(root)) return;
  root.addEventListener("input", (event) => post(typedSecret(event, DOC)), true);
  for (const type of SECRET_ENDING_EVENTS) root.addEventListener(type, (event) => post(endedSecret(event, DOC)), true);
  root.addEventListener("sidebar-listens", onListens, true);
  watchToggles(root);
}

export function startListening(): void {
  on([...PRESS_EVENTS, "pointerover", "pointerout", "keydown"], (event) => post(followPick(event)));
  on(PRESS_EVENTS, checkHitTarget);
  on(DRAG_EVENTS, followDrag);
  on("input", onInput);
  on(SECRET_ENDING_EVENTS, (event) => post(endedSecret(event, DOC)));
  on(["beforeinput", "input", "paste"], noteEdit);
  on("pointerdown", (event) => post(pressedField(event)));
  on(["pointerdown", "keydown"], notePress);
  on("paste", refuseSystemPaste);
  on("invalid", noteInvalid);
  if (window === top)
    on("fullscreenchange", () => post({ kind: "fullscreen", on: document.fullscreenElement !== null }));
  onSignal("sidebar-clipboard-write", takeWrite);
  onSignal("sidebar-clipboard-command", takeCommand);
  onSignal("sidebar-closed-root", (event) => awaitClosedRoot(event, "sidebar-closed-root", adoptClosedRoot));
  onSignal("sidebar-listens", onListens);
  onSignal("sidebar-causes", ({ detail }) => noteCauses(detail));
  onSignal("sidebar-print", (event) => tracker.notePrint() && event.preventDefault());
  onSignal("sidebar-tool", ({ detail }) => noteTool(detail));
  onSignal("sidebar-tool-outcome", ({ detail }) => noteToolOutcome(detail));
  watchCaret();
  watchShownSteps();
  tracker.listen();
  watchToggles(document);
}
