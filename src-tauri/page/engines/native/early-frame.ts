// WebKit draws at once when something on screen needs painting, and otherwise at the display's next beat.

import { rawBoxOf } from "../../layout/boxes.ts";

const CANDIDATES = 50;
/** In square pixels. Painting more would take longer than the wait. */
const LARGEST_AREA = 20_000;

/** Resolves in the next frame, which it brings forward if it can. */
export function earlyFrame(): Promise<unknown> {
  const frame = new Promise(requestAnimationFrame);
  const element = smallOnScreen();
  if (element) {
    // No script of the page runs between these steps, and the element is painted as it was.
    const tint = element.animate({ backgroundColor: ["#01020304", "#01020304"] }, 1000);
    rawBoxOf(element);
    tint.cancel();
    rawBoxOf(element);
  }
  return frame;
}

function smallOnScreen(): Element | undefined {
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const walker = document.createTreeWalker(middle ?? document, NodeFilter.SHOW_ELEMENT);
  let node: Node | null = walker.currentNode;
  for (let tries = 0; node && tries < CANDIDATES; tries++, node = walker.nextNode()) {
    if (!(node instanceof HTMLElement)) continue;
    const { top, bottom, width, height } = rawBoxOf(node);
    if (width * height > 0 && width * height < LARGEST_AREA && bottom > 0 && top < innerHeight) return node;
  }
  return undefined;
}
