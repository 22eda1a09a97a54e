// Checks that a press arrives at its target. The page can move between aiming and pressing, often because of the hover.

import type { Landing } from "../types/script.ts";
import { reaches } from "./aim.ts";
import { targetOf } from "./dom.ts";
import { hearsEvents } from "./turns.ts";
import { boundsOf, isRendered } from "./visibility.ts";

export const PRESS_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "auxclick",
  "dblclick",
  "contextmenu",
];

interface Guard {
  target: Element;
  place: string;
  press?: "hit" | "missed";
  clicked: boolean;
}

let guard: Guard | undefined;

export function arm(target: Element): void {
  guard = { target, place: placeOf(target), clicked: false };
}

/** A press that misses is kept from the page, with the rest of its click. */
export function checkPress(event: Event): void {
  const hit = targetOf(event);
  if (!guard || !event.isTrusted || !hit) return;
  guard.press ??= reaches(hit, guard.target) ? "hit" : "missed";
  if (guard.press === "missed") swallow(event);
  else if (event.type === "click" || event.type === "contextmenu") guard.clicked ||= reaches(hit, guard.target);
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function disarm(): Landing {
  const ended = guard;
  guard = undefined;
  // Where no listener runs, the hit test before the press has to do.
  if (!ended?.press) return hearsEvents() ? "unseen" : "clicked";
  if (ended.press === "missed") return "missed";
  if (ended.clicked) return "clicked";
  return ended.target.isConnected && isRendered(ended.target) && placeOf(ended.target) !== ended.place
    ? "slipped"
    : "pressed";
}

function placeOf(element: Element): string {
  const { x, y } = boundsOf(element);
  return `${x} ${y}`;
}
