// The point of a target that matters, where that is not its middle, and what lies under its start.

import type { Point } from "../../types/common.ts";
import type { Aim, Position } from "../../types/script.ts";
import { isControl, isEditingHost, shownRole } from "../aria/roles.ts";
import { rangesOf } from "../content/phrases.ts";
import { visibleText } from "../content/visible-text.ts";
import { clip, collapse } from "../dom/text.ts";
import { boundsOf } from "../layout/boxes.ts";
import { elementOf } from "../snapshot/node-ids.ts";

export function pointFor(element: Element, aim: Aim): Point | undefined {
  return "words" in aim ? onWords(element, aim.words) : onFirstCell(element, elementOf(aim.destination));
}

/** A control does the same wherever it is clicked. In a text, a click sets the caret or selects a word. */
function onWords(element: Element, words: string): Point | undefined {
  if (isControl(shownRole(element)) && !isEditingHost(element)) return undefined;
  const box = rangesOf(words, element)[0]?.getClientRects()[0];
  return box && { x: Math.floor(box.x + box.width / 2), y: Math.floor(box.y + box.height / 2) };
}

/** An event that lies over several days or hours is held by the first, so that it begins where it is dropped. */
function onFirstCell(element: Element, destination: Element | undefined): Point | undefined {
  if (!destination) return undefined;
  const [own, cell] = [boundsOf(element), boundsOf(destination)];
  if (own.width < 1.5 * cell.width && own.height < 1.5 * cell.height) return undefined;
  const x = Math.floor(own.x + Math.min(own.width, cell.width) / 2);
  const y = Math.floor(own.y + Math.min(own.height, cell.height) / 2);
  const isCell = (one: Element): boolean =>
    one.localName === destination.localName && !element.contains(one) && Math.abs(boundsOf(one).width - cell.width) < 2;
  return document.elementsFromPoint(x, y).some(isCell) ? { x, y } : undefined;
}

export function positionOf(element: Element): Position {
  const { x, y, width, height } = boundsOf(element);
  const below = document.elementsFromPoint(x + Math.min(width / 2, 12), y + Math.min(height / 2, 6));
  const wordsOf = (one: Element): string =>
    one.getAttribute("data-date") ?? one.ariaLabel ?? (one.contains(element) ? "" : collapse(visibleText(one, 60)));
  const over = below
    .filter((one) => !element.contains(one))
    .map(wordsOf)
    .find(Boolean);
  return { corner: { x: x + scrollX, y: y + scrollY }, over: clip(over ?? "", 60) };
}
