// What the person most needs to see of the viewport, when their pane has room for only a part of it.

import type { Rect } from "../../types/common.ts";
import { activeElement, closest, isWithin, parentOf, rangeOf } from "../dom/tree.ts";
import { hasArea, rawBoxOf } from "../layout/boxes.ts";
import { elementAt } from "../layout/hit-test.ts";
import { isVisible, topModal } from "../layout/visibility.ts";
import { markedControl } from "./consequences.ts";
import { currentMatch } from "./search.ts";

const DIALOGS = "dialog[open], [role=dialog], [role=alertdialog]";
/** Where a page's content begins, the surest sign first. */
const BEGINNINGS = [":is(main, [role=main]) :is(h1, h2)", "h1", "main, [role=main]", "h2, h3, h4, form, table, p"];
const MOST_TRIED = 50;

let agentsTarget: WeakRef<Element> | undefined;

export function noteAgentsTarget(element: Element | undefined): void {
  agentsTarget = element && new WeakRef(element);
}

function isInViewport(content: Element | Range): boolean {
  const box = rawBoxOf(content);
  const overlaps = box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight;
  return hasArea(box) && overlaps && (content instanceof Range || isVisible(content));
}

function firstInViewport(selector: string): Element | undefined {
  return [...document.querySelectorAll(selector)].slice(0, MOST_TRIED).find(isInViewport);
}

/** One without a role, known by the translucent layer that it lays over the page. */
function dialogOnBackdrop(): Element | undefined {
  const isWide = (element: Element): boolean => rawBoxOf(element).width > 0.9 * innerWidth;
  const isBackdrop = (element: Element): boolean => {
    const { position, backgroundColor, opacity } = getComputedStyle(element);
    return position === "fixed" && isWide(element) && (/[,/] 0\.\d+\)$/.test(backgroundColor) || Number(opacity) < 1);
  };
  if (!document.elementsFromPoint(2, innerHeight / 2).some(isBackdrop)) return undefined;
  const boxAt = (part: number) =>
    closest(elementAt(innerWidth / 2, innerHeight * part), (one) => !isWide(one) && isWide(parentOf(one) ?? one));
  return boxAt(0.5) ?? boxAt(0.2) ?? undefined;
}

/** A block can be much wider than what it centres. */
function contentOf(element: Element): Element | Range {
  const holder = element.matches(DIALOGS) && rawBoxOf(element).width > 0.9 * innerWidth && element.firstElementChild;
  if (holder) return holder;
  return getComputedStyle(element).textAlign.endsWith("center") && element.firstChild ? rangeOf(element) : element;
}

function beginning(): Element | undefined {
  for (const selector of BEGINNINGS) {
    const first = firstInViewport(selector);
    if (first) return first;
  }
}

export function regionOfInterest(): Rect | null {
  const dialog = topModal() ?? firstInViewport(DIALOGS) ?? dialogOnBackdrop();
  const focused = activeElement();
  // A click often opens something and puts the focus there.
  const worked = [
    focused?.matches(":read-write") ? focused : undefined,
    agentsTarget?.deref(),
    focused === document.body ? undefined : focused,
  ].find(
    (element) => element && isInViewport(element) && (!dialog || (element !== dialog && isWithin(element, dialog))),
  );
  const wanted = [markedControl(), currentMatch()].find((content) => content && isInViewport(content));
  const around = !wanted && !worked && (dialog ?? beginning());
  const content = wanted ?? worked ?? (around && contentOf(around));
  if (!content) return null;
  const { x, y, width, height } = rawBoxOf(content);
  return { x, y, width, height };
}
