// For a picture of the whole document, WebKit takes that for the viewport, and so moves what is fixed on screen: a login
// box would be far from the mask on its secret. The engine draws the real viewport over the picture instead.

/** One of the two holds if the page marks the other as important. */
const UNSEEN = { opacity: 0, filter: "opacity(0)" };

let hidden: Animation[] = [];

export function hideFixed(root: Document | ShadowRoot = document): void {
  for (const element of root.querySelectorAll("*")) {
    if (element.shadowRoot) hideFixed(element.shadowRoot);
    if (element.checkVisibility({ contentVisibilityAuto: true }) && getComputedStyle(element).position === "fixed")
      hidden.push(element.animate([UNSEEN, UNSEEN], { fill: "forwards" }));
  }
}

export function showFixed(): void {
  for (const animation of hidden) animation.cancel();
  hidden = [];
}
