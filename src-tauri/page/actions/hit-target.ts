// Checks that a press arrives at its target. The page can move between aiming and pressing, often because of the hover.

import type { ClickOutcome } from "../../types/script.ts";
import { type EventName, hearsEvents, swallow, targetOf } from "../dom/events.ts";
import { boundsOf } from "../layout/boxes.ts";
import { isRendered } from "../layout/visibility.ts";
import { reaches } from "./actionability.ts";

export const PRESS_EVENTS: EventName[] = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];

interface Interception {
  target: Element;
  place: string;
  holdsBack: boolean;
  press?: "hit" | "missed";
  clicked: boolean;
}

let interception: Interception | undefined;

/** Without `holdsBack`, whatever is at the point may have the press. */
export function interceptClick(target: Element, holdsBack: boolean): void {
  interception = { target, place: placeOf(target), holdsBack, clicked: false };
}

/** A press that misses is kept from the page, with the rest of its click. */
export function checkHitTarget(event: Event): void {
  const hit = targetOf(event);
  if (!interception || !event.isTrusted || !hit) return;
  if (!interception.holdsBack) {
    interception.clicked ||= event.type === "click" || event.type === "contextmenu";
    return;
  }
  interception.press ??= reaches(hit, interception.target) ? "hit" : "missed";
  if (interception.press === "missed") swallow(event);
  // The second half of a double click.
  else if (event.type === "mousedown" && interception.clicked && hasMoved(interception))
    interception.clicked = reaches(hit, interception.target);
  else if (event.type === "click" || event.type === "contextmenu")
    interception.clicked ||= reaches(hit, interception.target);
}

export function endInterception(): ClickOutcome {
  const ended = interception;
  interception = undefined;
  // Where no listener runs, the hit test before the press has to do.
  if (!ended?.press) return hearsEvents() ? "unseen" : "clicked";
  if (ended.press === "missed") return "missed";
  if (ended.clicked) return "clicked";
  return hasMoved(ended) ? "slipped" : "pressed";
}

function hasMoved({ target, place }: Interception): boolean {
  return target.isConnected && isRendered(target) && placeOf(target) !== place;
}

function placeOf(element: Element): string {
  const { x, y } = boundsOf(element);
  return `${x} ${y}`;
}
