// Which of several elements a caller means by its words.

import type { Preference } from "../../types/script.ts";
import { nameOf } from "../aria/names.ts";
import { isControl, shownRole } from "../aria/roles.ts";
import { visibleLabelOf } from "../aria/visible-label.ts";
import { attributeOf } from "../dom/accessors.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { collapse, fold } from "../dom/text.ts";
import { closest, isWithin, parentOf, withAncestors } from "../dom/tree.ts";
import { boundsOf, centreOf } from "../layout/boxes.ts";
import { elementAt } from "../layout/hit-test.ts";
import { isAlike } from "../snapshot/rows.ts";
import { isField } from "./form-fields.ts";
import { visibleText } from "./visible-text.ts";

const LONGEST_COMPARED = 1000;
const POPUP_ROLE = "dialog, [popover], [role$=dialog], [role=menu], [role=listbox]";
const POPUP_CLASS = /menu|dropdown|modal|dialog|pop(over|up)|picker|palette/i;
/** Boxes that stand side by side and are lower than this are the cells of a row, and taller ones are cards. */
const LOWEST_CARD = 100;

/** How well an element's words fit, the best first. */
const FITS = ["sameCase", "whole", "beforeCount", "caption", "wholePiece", "wholeText", "words", "part"] as const;
type Fit = (typeof FITS)[number];

/** Without the arrows, icons and marks at its ends. */
export function bare(text: string): string {
  const folded = fold(text);
  return folded.replace(/^[^\p{L}\p{N}]+|(?<=[\p{L}\p{N}])[^\p{L}\p{N}]+$/gu, "") || folded;
}

/** A number for each match. The lowest is meant, if no other has it too. */
export function rank(matches: Element[], words: string, prefers: Preference): Map<Element, number> {
  const backdrop = findBackdrop();
  const best = new Map<Element, number>();
  const ranks = new Map<Element, number>();
  for (const match of matches) {
    const control = controlOf(match).found;
    const order = FITS.indexOf(words ? fitOf(match, control, words) : "whole");
    const hasWords = order <= FITS.indexOf("words");
    const criteria = [
      Number(!!backdrop && !(control && hasWords && !isBehind(match, backdrop))),
      Number(prefers === "field" && !(hasWords && isField(match))),
      Math.max(order - FITS.indexOf("wholePiece"), 0),
      Number(!(words && control && hasWords && popupOf(match).found)),
      // The page has drawn a dropdown of its own for it.
      Number(match instanceof HTMLSelectElement && !match.checkVisibility()),
      order,
    ];
    const sum = 2 * criteria.reduce((total, one) => total * 10 + one, 0);
    // Two texts in one control are one choice.
    ranks.set(match, sum + Number(!!control && best.get(control) === sum));
    if (control) best.set(control, Math.min(sum, best.get(control) ?? sum));
  }
  return ranks;
}

/** A count after a name, as a tab or a folder has it, is no part of it. */
export function hasWholeName(match: Element, words: string): boolean {
  const control = controlOf(match).found;
  const isCaption = isField(match) && bare(visibleLabelOf(match)) === bare(words);
  return isCaption || FITS.indexOf(fitOf(match, control, words)) <= FITS.indexOf("wholeText");
}

function fitOf(match: Element, control: Element | null, words: string): Fit {
  const wanted = bare(words);
  const own = collapse(visibleText(match, LONGEST_COMPARED));
  if (!control) return bare(own || nameOf(match, shownRole(match))) === wanted ? "wholeText" : "part";
  const name = nameOfControl(control).name;
  if (name === collapse(words)) return "sameCase";
  if (bare(name) === wanted) return "whole";
  if (bare(name).replace(/ \(?\d+$/, "") === wanted) return "beforeCount";
  if (isField(match) && bare(visibleLabelOf(match)) === wanted) return "caption";
  if (bare(own) === wanted) return "wholePiece";
  const spaced = (text: string): string =>
    ` ${fold(text)
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim()} `;
  return spaced(`${name} ${own}`).includes(spaced(words)) ? "words" : "part";
}

const nameOfControl = memoizePerTask((control: Element) => ({ name: nameOf(control, shownRole(control)) }));

/** The nearest of an element and its ancestors that passes a test. Matches share most of their ancestors. */
function nearest(test: (element: Element) => boolean): (element: Element) => { found: Element | null } {
  const find = memoizePerTask((element: Element): { found: Element | null } => {
    const parent = parentOf(element);
    return test(element) ? { found: element } : parent ? find(parent) : { found: null };
  });
  return find;
}

const floats = (element: Element): boolean => /fixed|absolute/.test(getComputedStyle(element).position);

export const controlOf = nearest((element) => isControl(shownRole(element)) || isField(element));

export const popupOf = nearest((element) => {
  if (element.matches(POPUP_ROLE)) return closest(element, floats) !== null;
  // A sidebar is fixed too, and often called a menu.
  const isPanel = (): boolean =>
    element.matches("nav, aside, header") || (boundsOf(element).height > 0.8 * innerHeight && !fillsViewport(element));
  return POPUP_CLASS.test(attributeOf(element, "class") ?? "") && floats(element) && !isPanel();
});

function fillsViewport(element: Element): boolean {
  const { width, height } = boundsOf(element);
  return width >= 0.9 * innerWidth && height >= 0.9 * innerHeight;
}

/** A layer over the whole page. An app's shell may pass for one, and then nothing is behind it. */
function findBackdrop(): Element | undefined {
  const layer = closest(elementAt(2, innerHeight / 2), (one) => floats(one) && fillsViewport(one));
  return layer && layer !== document.body && layer !== document.documentElement ? layer : undefined;
}

function isBehind(match: Element, backdrop: Element): boolean {
  const isInFront = (one: Element): boolean => one === backdrop || (!isWithin(backdrop, one) && floatsOnTop(one));
  return closest(match, isInFront) === null;
}

const floatsOnTop = memoizePerTask((element: Element): boolean => {
  if (!floats(element)) return false;
  const { x, y } = centreOf(element);
  return isWithin(elementAt(x, y), element);
});

/** The matches that share a row or a section with one of `anchors`. A row without a match never borrows its neighbour's. */
export function nearAnchors(matches: Element[], anchors: Element[]): Element[] {
  const holdsMatch = withAncestors(matches);
  const places = anchors.map((anchor) => closest(anchor, (one) => holdsMatch.has(one) || isRow(one)));
  const found = new Set(places.filter((place) => place && holdsMatch.has(place)));
  // The words may also stand loose on the page, around the row that is meant.
  const outer = withAncestors([...found].flatMap((place) => (place && parentOf(place)) ?? []));
  const isPlace = (one: Element): boolean => found.has(one) && !outer.has(one) && one !== document.body;
  return matches.filter((match) => closest(match, isPlace));
}

export function isRow(element: Element): boolean {
  if (element.matches("li, tr, article, [role=row], [role=listitem]")) return true;
  const { y, height } = boundsOf(element);
  const isTwin = (other: Element | null): boolean =>
    other !== null &&
    isAlike(element, other) &&
    (element.hasAttribute("class") || element.childElementCount > 0) &&
    (Math.abs(boundsOf(other).y - y) >= height / 2 || height > LOWEST_CARD);
  return !element.matches("td, th") && [element.previousElementSibling, element.nextElementSibling].some(isTwin);
}
