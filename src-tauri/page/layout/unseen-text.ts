// Text that is laid out and that nobody can see, which is one way to smuggle orders to a model. In doubt, it is kept.

import { memoizePerTask } from "../dom/memo.ts";
import { allElements, closest, countElements, isWithin, parentOf, rangeOf } from "../dom/tree.ts";
import { hasArea, rawBoxOf } from "./boxes.ts";

const MOST_ELEMENTS_SEARCHED = 20_000;
export const CLEAR = "rgba(0, 0, 0, 0)";
const PICTURES = "img, video, canvas, svg, iframe, object, embed";

/** The colour behind an element's text. Empty if that is not one plain colour. */
const backgroundOf = memoizePerTask((element: Element): { colour: string } => {
  const { backgroundColor } = getComputedStyle(element);
  const parent = parentOf(element);
  if (backgroundColor !== CLEAR) return { colour: backgroundColor.startsWith("rgb(") ? backgroundColor : "" };
  if (parent) return backgroundOf(parent);
  // A frame shows its parent through, and a dark scheme has a dark canvas.
  return { colour: window === top && !/dark/.test(getComputedStyle(element).colorScheme) ? "rgb(255, 255, 255)" : "" };
});

function paintsMoreThanColour(element: Element): boolean {
  const style = getComputedStyle(element);
  const generates = (which: string): boolean => !/^(none|normal)$/.test(getComputedStyle(element, which).content);
  return (
    style.backgroundImage !== "none" ||
    style.backgroundClip === "text" ||
    style.mixBlendMode !== "normal" ||
    style.boxShadow.includes("inset") ||
    generates("::before") ||
    generates("::after")
  );
}

const paintedBoxes = memoizePerTask((root: Document) => {
  const paints = (element: Element): boolean => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return backgroundColor !== CLEAR || backgroundImage !== "none" || element.matches(PICTURES);
  };
  return allElements(root)
    .filter(paints)
    .map((element) => ({ element, box: rawBoxOf(element) }));
});

/** Whether the text in `holder`, which has this style, has no colour or that of its background. */
export function isUnseenText(text: Text, style: CSSStyleDeclaration): boolean {
  const holder = parentOf(text);
  if (!(holder instanceof HTMLElement)) return false;
  const ink = style.webkitTextFillColor;
  if (ink !== backgroundOf(holder).colour && !(ink.endsWith(", 0)") && ink.startsWith("rgba"))) return false;
  if (style.textShadow !== "none" || style.webkitTextStrokeWidth !== "0px") return false;
  if (countElements() > MOST_ELEMENTS_SEARCHED || closest(holder, paintsMoreThanColour)) return false;
  const own = rawBoxOf(rangeOf(text));
  const overlaps = (box: DOMRect): boolean =>
    hasArea(box) && box.left < own.right && box.right > own.left && box.top < own.bottom && box.bottom > own.top;
  return !paintedBoxes(document).some(({ element, box }) => overlaps(box) && !isWithin(holder, element));
}

/** The back of a card that flips. */
export function isTurnedAway(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.backfaceVisibility !== "hidden") return false;
  const facing = (one: Element): number => {
    const { a, b, c, d } = new DOMMatrix(getComputedStyle(one).transform);
    const parent = parentOf(one);
    const keepsDepth = parent && getComputedStyle(parent).transformStyle === "preserve-3d";
    // A half turn about either axis mirrors the plane.
    return (a * d - b * c) * (keepsDepth ? facing(parent) : 1);
  };
  return facing(element) < 0;
}
