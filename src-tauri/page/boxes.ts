// The places in a screenshot that the app paints over or labels.

import type { Rect } from "../types/common.ts";
import type { Places } from "../types/script.ts";
import { frameBox } from "./aim.ts";
import { allElements, closest, isFrame, UNRENDERED } from "./dom.ts";
import { idOf } from "./nodes.ts";
import { contentVisibilityOf, isLaidOut, mayLayOut } from "./put-off.ts";
import { isSecret, isTextField } from "./secrets.ts";
import { survey } from "./survey.ts";
import { boundsOf, inClosedDetails, isRendered } from "./visibility.ts";
import { zoomed, zoomOf } from "./zoom.ts";

/** `texts` lets the app look for secrets there: they are never sent to a page's process. */
export function places(area: Rect, texts: boolean, controls: boolean): Places {
  const found: Places = { secrets: [], texts: [], controls: [], frames: [] };
  const shown = (element: Element): Rect | undefined => {
    const box = paintedWithin(element);
    if (!box) return undefined;
    const overlaps =
      box.x < area.x + area.width &&
      box.x + box.width > area.x &&
      box.y < area.y + area.height &&
      box.y + box.height > area.y;
    return overlaps && box.width > 0 ? box : undefined;
  };
  for (const element of allElements()) {
    if (isFrame(element) && shown(element) && isRendered(element))
      found.frames.push([idOf(element), frameBox(element)]);
    const isField = isTextField(element);
    const text = isField ? element.value : texts ? ownText(element) : "";
    const bounds = text && shown(element);
    // A password field shows dots.
    if (!bounds || (isField && element.type === "password")) continue;
    if (isField && isSecret(element)) found.secrets.push(bounds);
    else if (texts) found.texts.push([text, bounds]);
  }
  for (const { item, node } of controls ? survey({ budget: area.height > innerHeight ? 200_000 : 2000 }).lines : []) {
    const bounds = item.operable && !(item.offscreen && area.height <= innerHeight) && shown(item.element);
    if (bounds) found.controls.push([node, bounds]);
  }
  return found;
}

/** None if it is shut away. */
function paintedWithin(element: Element): Rect | undefined {
  const holder = closest(element, isLaidOut);
  if (!holder || holder === element) return boundsOf(element);
  if (holder.localName === "details" && inClosedDetails(element)) return undefined;
  const style = getComputedStyle(holder);
  const contentVisibility = style.display === "inline" ? "visible" : contentVisibilityOf(style);
  if (contentVisibility === "hidden") return undefined;
  if (contentVisibility === "visible" || mayLayOut(holder)) return boundsOf(element);
  // Such a section paints nothing outside its box.
  const { x, y, width, height } = zoomed(holder.getBoundingClientRect(), zoomOf(holder));
  return { x, y, width, height };
}

/** With the text of its inline children, so that a secret split over several is found too. */
function ownText(element: Element): string {
  if (UNRENDERED.has(element.localName)) return "";
  const isLeaf = (node: Node): boolean =>
    node instanceof Text ||
    (node instanceof Element &&
      node.matches("span, b, i, em, strong") &&
      node.childElementCount === 0 &&
      (node.textContent ?? "").length < 6);
  const children = [...element.childNodes, ...(element.shadowRoot?.childNodes ?? [])];
  return children
    .map((node) => (isLeaf(node) ? node.textContent : " "))
    .join("")
    .trim();
}
