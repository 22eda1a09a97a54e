// What lies behind an `aria-modal` dialog. Libraries put its lists and toasts elsewhere in the document, and on top.

import { memoizePerTask } from "../dom/memo.ts";
import { closest, isWithin, parentOf, withAncestors } from "../dom/tree.ts";
import { boundsOf, centreOf, hasArea, rawBoxOf } from "./boxes.ts";
import { elementAt } from "./hit-test.ts";

const POPUPS = "[role=listbox], [role=menu], [role=tooltip], [role$=dialog]";
const MESSAGES = "[role=alert], [role=status], [aria-live]";
const MOST_PROBES = 12;

function isOnTop(element: Element): boolean {
  if (!hasArea(rawBoxOf(element))) return false;
  const { x, y } = centreOf(element);
  return isWithin(elementAt(x, y), element);
}

/** Banners call themselves modal too. One that is has a backdrop, or fills the viewport. */
function blocksPage(dialog: Element): boolean {
  const layer = elementAt(2, innerHeight / 2);
  if (!layer || layer === document.body || layer === document.documentElement) return false;
  if (isWithin(layer, dialog))
    return boundsOf(dialog).width >= 0.9 * innerWidth && boundsOf(dialog).height >= 0.9 * innerHeight;
  const { width, height } = boundsOf(layer);
  const isBackdrop =
    /fixed|absolute/.test(getComputedStyle(layer).position) && (isWithin(dialog, layer) || !layer.textContent?.trim());
  return isBackdrop && width >= 0.9 * innerWidth && height >= 0.9 * innerHeight;
}

/** The roots of what cannot be used. Empty without such a dialog. */
export const behindModal = memoizePerTask((root: Document): Set<Element> => {
  const dialog = [...root.querySelectorAll("[aria-modal=true]")].findLast(isOnTop);
  if (!dialog || !root.body || !blocksPage(dialog)) return new Set();
  const portals = [...root.body.children].flatMap((child) => [
    child,
    ...Array.prototype.slice.call(child.getElementsByTagName("*"), 0, MOST_PROBES),
  ]);
  // A toast often lets the pointer through, so a hit test cannot find it.
  const floats = (one: Element): boolean => closest(one, (it) => getComputedStyle(it).position === "fixed") !== null;
  const inFront = new Set<Element>([
    dialog,
    ...[...portals, ...root.querySelectorAll(POPUPS)].filter((one) => !isWithin(dialog, one) && isOnTop(one)),
    ...[...root.querySelectorAll(MESSAGES)].filter((one) => !isWithin(dialog, one) && floats(one)),
  ]);
  const around = withAncestors([...inFront].flatMap((one) => parentOf(one) ?? []));
  const outside = [...around].filter((one) => !closest(one, (it) => inFront.has(it)));
  return new Set(outside.flatMap((one) => [...one.children]).filter((one) => !around.has(one) && !inFront.has(one)));
});
