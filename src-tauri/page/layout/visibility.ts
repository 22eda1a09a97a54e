// Whether one element can be seen, and where it is. A walk judges the same from the top down, which is quicker.

import { attributeOf, hasAttribute } from "../dom/accessors.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { allElements, closest, isWithin, parentOf } from "../dom/tree.ts";
import { boxesOf, hasBox, imageOf } from "./boxes.ts";
import { contentVisibilityOf, isLayoutDeferred, roughBox } from "./content-visibility.ts";

/** Pages make a native control transparent to draw their own in its place; it still takes the click. */
export function worksWhenTransparent(element: Element): boolean {
  return (
    element instanceof HTMLInputElement ||
    element instanceof HTMLSelectElement ||
    element instanceof HTMLTextAreaElement
  );
}

/** Laid out and not hidden. It may be transparent, which a hover or a scroll often ends. */
export function isRendered(element: Element): boolean {
  if (element instanceof HTMLAreaElement) {
    const image = imageOf(element);
    return image !== undefined && isRendered(image);
  }
  if (element instanceof HTMLOptionElement && !hasBox(element)) return false;
  if (getComputedStyle(element).visibility !== "visible") return false;
  const boxed = closest(element, (one) => getComputedStyle(one).display !== "contents");
  return (
    boxed?.checkVisibility() === true &&
    !inClosedDetails(element) &&
    (isLayoutDeferred(element) || boxesOf(element).length > 0) &&
    !isCollapsed(element)
  );
}

export function isVisible(element: Element): boolean {
  return isRendered(element) && !isTransparent(element);
}

export function isTransparent(element: Element): boolean {
  const start = worksWhenTransparent(element) ? parentOf(element) : element;
  return closest(start, (one) => getComputedStyle(one).opacity === "0") !== null;
}

export function inClosedDetails(element: Element): boolean {
  const shut = (one: Element): boolean =>
    one.localName !== "summary" && one.parentElement?.matches("details:not([open])") === true;
  return closest(element, shut) !== null;
}

/** Inside a box that clips it to nothing: a shut accordion, or text for screen readers only. */
function isCollapsed(element: Element): boolean {
  let escapes = "static";
  for (let one: Element | null = element; one && one !== document.body; one = parentOf(one)) {
    const style = getComputedStyle(one);
    if (escapes === "absolute" && style.position === "static") continue;
    const ownRule = one === element && worksWhenTransparent(one);
    if (!ownRule && clipsToNothing(style, roughBox(one, style))) return true;
    escapes = style.position;
    if (escapes === "fixed") break;
  }
  return false;
}

export function clipsToNothing(style: CSSStyleDeclaration, box: DOMRect, position = style.position): boolean {
  if (/^inset\((50|100)%\)$|^circle\(0(px|%)/.test(style.clipPath)) return true;
  if (box.width > 1 && box.height > 1) return position === "absolute" && /^rect\(([01]px,? ?){4}\)$/.test(style.clip);
  if (style.display === "contents" || style.display === "inline") return false;
  const cuts = (box.width <= 1 && style.overflowX !== "visible") || (box.height <= 1 && style.overflowY !== "visible");
  const isFlattened =
    /^matrix\(0, 0, 0,|^matrix\(1, 0, 0, 0,/.test(style.transform) || /^(\S+ )?0( |$)/.test(style.scale);
  return cuts || isFlattened || contentVisibilityOf(style) === "hidden";
}

/** The modal `<dialog>` on top. Nothing outside it can be used. */
export function topModal(): Element | undefined {
  const isModal = (element: Element): boolean => element.localName === "dialog" && element.matches(":modal");
  // A modal dialog takes the focus, so one in a shadow tree is only worth a search while the focus is in one.
  const candidates = document.activeElement?.shadowRoot ? allElements() : [...document.getElementsByTagName("dialog")];
  const modals = candidates.filter(isModal);
  if (modals.length < 2) return modals[0];
  const hit = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  return modals.findLast((modal) => isWithin(hit, modal)) ?? modals.at(-1);
}

export function isInert(element: Element, modal: Element | undefined): boolean {
  const shuts = (one: Element): boolean =>
    one.hasAttribute("inert") || getComputedStyle(one).getPropertyValue("interactivity") === "inert";
  const limit = closest(element, (one) => one === modal || shuts(one));
  return modal ? limit !== modal : limit !== null;
}

export function isClippedAway(element: Element, style: CSSStyleDeclaration): boolean {
  const mayClip = style.overflow !== "visible" && element !== document.body && element !== document.documentElement;
  return mayClip && clipsToNothing(style, roughBox(element, style));
}

/** No scrolling brings it into view: a drawer beside the screen, or text moved out of the way. */
export function isOutOfReach(box: DOMRect, position: string): boolean {
  return (
    position === "fixed" ||
    (position === "absolute" && (box.bottom + scrollY <= 0 || (box.right + scrollX <= 0 && document.dir !== "rtl")))
  );
}

export function overflowIsTheViewports(): boolean {
  return getComputedStyle(document.documentElement).overflow === "visible";
}

/** Something that fades in counts as visible. Off screen that has not begun, so a transition is enough. */
export function isFadedOut(element: Element, style: CSSStyleDeclaration, offscreen: boolean): boolean {
  if (style.opacity !== "0") return false;
  // MUI and Shoelace keep a select's value in such an input, for the form alone.
  if (worksWhenTransparent(element)) {
    const takesNoClick = style.pointerEvents === "none" || Number(style.zIndex) < 0;
    return takesNoClick && element.matches("[aria-hidden=true][tabindex='-1']");
  }
  return !(offscreen ? style.transitionDuration !== "0s" && !isRowAction(element) : element.getAnimations().length > 0);
}

/** Buttons that a hover over their row brings, and no scroll. */
function isRowAction(element: Element): boolean {
  const isSmall = element.childElementCount <= 8 && (element.parentElement?.clientHeight ?? 0) < 150;
  return (
    isSmall &&
    (element.matches("button") || (element.childElementCount > 0 && !element.querySelector(":scope > :not(button)")))
  );
}

const showsDialog = memoizePerTask((root: Document) =>
  [...root.querySelectorAll("[aria-modal=true], [role=dialog], [role=alertdialog]")].some(isRendered),
);

/** People see what is `aria-hidden` all the same, unless the page has put it behind a dialog. */
export function isInertOrBehindDialog(element: Element): boolean {
  if (hasAttribute(element, "inert")) return true;
  if (attributeOf(element, "aria-hidden") !== "true" || !showsDialog(document)) return false;
  return !!element.querySelector("a, button, input") && !element.querySelector("[role$=dialog]");
}
