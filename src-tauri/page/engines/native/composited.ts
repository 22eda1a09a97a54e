// Waits until the view has a picture of the page as it is now.
//
// WebKit lets the page begin a frame once its compositor has begun the last one, and the compositor begins only when the
// view has taken the one before. So the page's state is in the view two frames later, if the first of them drew anything.

import { nextTask } from "../../dom/event-loop.ts";
import { rawBoxOf } from "../../layout/boxes.ts";

const CANDIDATES = 50;
/** In square pixels. Painting more would cost time. */
const LARGEST_AREA = 20_000;

export async function composited(): Promise<void> {
  const element = smallOnScreen();
  await new Promise(requestAnimationFrame);
  // After that frame, so that the repaint is the next one's.
  await nextTask();
  repaint(element);
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** No script of the page runs between these steps, and the element is painted as it was. */
export function repaint(element = smallOnScreen()): void {
  const tint = element.animate({ backgroundColor: ["#01020304", "#01020304"] }, 1000);
  rawBoxOf(element);
  tint.cancel();
  rawBoxOf(element);
}

function smallOnScreen(): Element {
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const walker = document.createTreeWalker(middle ?? document, NodeFilter.SHOW_ELEMENT);
  let node: Node | null = walker.currentNode;
  for (let tries = 0; node && tries < CANDIDATES; tries++, node = walker.nextNode()) {
    if (!(node instanceof HTMLElement)) continue;
    const { top, bottom, left, right, width, height } = rawBoxOf(node);
    const isOnScreen = bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
    const isShown = node.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (width * height > 0 && width * height < LARGEST_AREA && isOnScreen && isShown) return node;
  }
  return document.documentElement;
}
