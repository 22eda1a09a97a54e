// How a page with a size of its own is shown in the pane: at what scale, and which part of it.

import type { Size } from "../protocol.ts";

/** As in pane.css. */
const SCROLLBAR = 10;
const LARGEST_SCALE = 2;
/** A page that nearly fits is scaled down, and stays readable. */
const SMALLEST_READABLE = 0.85;
/** What is shown before and after a region, so that a field has its label. */
const CONTEXT = 180;
const MARGIN = 24;

export interface ScaleChoice {
  showsWhole: boolean;
  /** It is an agent's ordinary page, and no phone or other size under test. */
  isDesktop: boolean;
}

export function scaleOf(page: Size, pane: Size, { showsWhole, isDesktop }: ScaleChoice): number {
  const contained = Math.min(pane.width / page.width, pane.height / page.height);
  if (showsWhole || (!isDesktop && contained >= SMALLEST_READABLE)) return Math.min(1, contained);
  const covering = Math.max((pane.width - SCROLLBAR) / page.width, (pane.height - SCROLLBAR) / page.height);
  return isDesktop ? Math.min(Math.max(1, covering), LARGEST_SCALE) : 1;
}

/** Along one axis: where to scroll so that a region shows. It stays put while the region is in view. */
export function scrollToShow(start: number, length: number, scrolled: number, room: number): number {
  if (length > room) return start - MARGIN;
  if (start >= scrolled && start + length <= scrolled + room) return scrolled;
  const context = Math.min(CONTEXT, (room - length) / 2);
  return start < scrolled ? start - context : start + length + context - room;
}
