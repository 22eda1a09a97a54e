// Checks that a press arrives at its target. The page can move between aiming and pressing, often because of the hover.

import type { Point } from "../types/common.ts";
import type { Landing } from "../types/script.ts";
import { reaches } from "./aim.ts";
import { targetOf } from "./dom.ts";
import { liftScrollbars, scrollbarsOver } from "./scrollbars.ts";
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
  holdsBack: boolean;
  press?: "hit" | "missed";
  clicked: boolean;
  putScrollbarsBack: () => void;
  /** The page has marked its `overflow` as important. */
  isUnderScrollbar: boolean;
}

let guard: Guard | undefined;

/** Without `holdsBack`, whatever is at the point may have the press. */
export function arm(target: Element, at: Point, holdsBack: boolean): void {
  const putScrollbarsBack = liftScrollbars(at, target);
  const isUnderScrollbar = scrollbarsOver(at, target).length > 0;
  guard = { target, place: placeOf(target), holdsBack, clicked: false, putScrollbarsBack, isUnderScrollbar };
}

/** A press that misses is kept from the page, with the rest of its click. */
export function checkPress(event: Event): void {
  const hit = targetOf(event);
  if (!guard || !event.isTrusted || !hit) return;
  if (!guard.holdsBack) {
    guard.clicked ||= event.type === "click" || event.type === "contextmenu";
    return;
  }
  guard.press ??= reaches(hit, guard.target) ? "hit" : "missed";
  if (guard.press === "missed") swallow(event);
  // The second half of a double click.
  else if (event.type === "mousedown" && guard.clicked && hasMoved(guard)) guard.clicked = reaches(hit, guard.target);
  else if (event.type === "click" || event.type === "contextmenu") guard.clicked ||= reaches(hit, guard.target);
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function disarm(): Landing {
  const ended = guard;
  guard = undefined;
  ended?.putScrollbarsBack();
  if (ended?.isUnderScrollbar && !ended.clicked && ended.press !== "missed" && hearsEvents()) return "onScrollbar";
  // Where no listener runs, the hit test before the press has to do.
  if (!ended?.press) return hearsEvents() ? "unseen" : "clicked";
  if (ended.press === "missed") return "missed";
  if (ended.clicked) return "clicked";
  return hasMoved(ended) ? "slipped" : "pressed";
}

function hasMoved({ target, place }: Guard): boolean {
  return target.isConnected && isRendered(target) && placeOf(target) !== place;
}

function placeOf(element: Element): string {
  const { x, y } = boundsOf(element);
  return `${x} ${y}`;
}
