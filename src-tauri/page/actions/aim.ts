// The point of a target that matters, where that is not its middle.

import type { Point } from "../../types/common.ts";
import type { Aim } from "../../types/script.ts";
import { isControl, isEditingHost, shownRole } from "../aria/roles.ts";
import { rangesOf } from "../content/phrases.ts";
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
