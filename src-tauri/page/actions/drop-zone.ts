// Where a card goes that is dragged to the heading of a board's column, which takes no drop itself.

import { parentOf, withAncestors } from "../dom/tree.ts";
import { hasArea, rawBoxOf } from "../layout/boxes.ts";
import { styleOf } from "../snapshot/outline.ts";

const HEADING = "h1, h2, h3, h4, h5, h6, [role=heading]";

/** What stands in the destination's column as the card does in its own: the first card, or else the empty list. */
export function dropZoneFor(card: Element, destination: Element): Element {
  const heading = destination.closest(HEADING);
  const aroundHeading = withAncestors(heading ? [heading] : []);
  const path: Element[] = [];
  for (let one: Element | null = card; one && !aroundHeading.has(one); one = parentOf(one)) path.unshift(one);
  const [ownColumn, ...steps] = path;
  const column = ownColumn && [...aroundHeading].find((one) => parentOf(one) === parentOf(ownColumn));
  if (!heading || !column || styleOf(column) !== styleOf(ownColumn) || !isTitled(ownColumn, card, heading))
    return destination;
  let zone = column;
  for (const step of steps) {
    const alike = [...zone.children].filter((one) => styleOf(one) === styleOf(step) && hasArea(rawBoxOf(one)));
    const next = alike.find((one) => !one.contains(heading)) ?? alike[0];
    if (!next) break;
    zone = next;
  }
  return column.querySelector(HEADING) === heading ? zone : destination;
}

/** Whether a heading like this one names the card's column, and is no card's. */
function isTitled(column: Element, card: Element, like: Element): boolean {
  const isAlike = (one: Element | null): boolean => one !== null && styleOf(one) === styleOf(like);
  return isAlike(column.querySelector(HEADING)) && ![card.closest(HEADING), card.querySelector(HEADING)].some(isAlike);
}
