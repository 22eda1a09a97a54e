// For a picture of the whole document, WebKit takes that for the viewport, and so moves what is fixed on screen: a login
// box would be far from the mask on its secret. The engine draws the real viewport over the picture instead.
// That picture also has no depth, so the back of a flip card would lie over its front.

import { isTurnedAway } from "../../layout/unseen-text.ts";

/** One of the two holds if the page marks the other as important. */
const UNSEEN = { opacity: 0, filter: "opacity(0)" };

let hidden: Animation[] = [];

export function hideFixed(root: Document | ShadowRoot = document): void {
  for (const element of root.querySelectorAll("*")) {
    if (element.shadowRoot) hideFixed(element.shadowRoot);
    if (!element.checkVisibility({ contentVisibilityAuto: true })) continue;
    const style = getComputedStyle(element);
    if (style.position === "fixed" || isTurnedAway(element, style))
      hidden.push(element.animate([UNSEEN, UNSEEN], { fill: "forwards" }));
  }
}

export function showFixed(): void {
  for (const animation of hidden) animation.cancel();
  hidden = [];
}
