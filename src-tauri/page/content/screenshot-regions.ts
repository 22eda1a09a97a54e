// The places in a screenshot that the app paints over or labels.

import type { Rect } from "../../types/common.ts";
import type { Operations, Places } from "../../types/script.ts";
import { shadowRootOf } from "../dom/accessors.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { allElements, closest, parentOf, UNRENDERED } from "../dom/tree.ts";
import { boundsOf, boundsWithOverflow, frameBox, rawBoxOf, zoomed, zoomOf } from "../layout/boxes.ts";
import { contentVisibilityOf, isLaidOut, mayLayOut } from "../layout/content-visibility.ts";
import { isEmbed, isFrame } from "../layout/frames.ts";
import { isTransformed, withReflection } from "../layout/transforms.ts";
import { inClosedDetails, isRendered } from "../layout/visibility.ts";
import { isSecret, isTextField, mayHideSecret } from "../redact/secret-fields.ts";
import { idOf } from "../snapshot/node-ids.ts";
import { takeSnapshot } from "../snapshot/snapshot.ts";

type Wanted = Omit<Operations["places"][0], "area">;

const isSticky = memoizePerTask((element: Element): boolean => {
  const parent = parentOf(element);
  return getComputedStyle(element).position === "sticky" || (parent !== null && isSticky(parent));
});

const paintedBounds = (element: Element): Rect => withReflection(element, boundsOf(element));
const paintedTextBounds = (element: Element): Rect => withReflection(element, boundsWithOverflow(element));

/** `texts` lets the app look for secrets there: they are never sent to a page's process. */
export function places(area: Rect, { texts, controls, onlySticky }: Wanted): Places {
  const found: Places = { secrets: [], texts: [], controls: [], frames: [], embeds: [] };
  const shown = (element: Element, measure = boundsOf): Rect | undefined => {
    const box = paintedWithin(element, measure);
    if (!box || (onlySticky && !isSticky(element))) return undefined;
    const overlaps =
      box.x < area.x + area.width &&
      box.x + box.width > area.x &&
      box.y < area.y + area.height &&
      box.y + box.height > area.y;
    return overlaps && box.width > 0 ? box : undefined;
  };
  for (const element of allElements()) {
    const embed = isEmbed(element) && shown(element, paintedBounds);
    if (embed) found.embeds.push(embed);
    const host = mayHideSecret(element) && shown(element, paintedTextBounds);
    if (host) found.secrets.push(host);
    const framed = isFrame(element) && shown(element, paintedBounds);
    if (framed && isRendered(element))
      found.frames.push([idOf(element), frameBox(element), isTransformed(element) ? framed : null]);
    const isField = isTextField(element);
    const text = isField ? element.value : texts ? ownText(element) : "";
    const bounds = text && shown(element, isField ? paintedBounds : paintedTextBounds);
    // A password field shows dots.
    if (!bounds || (isField && element.type === "password")) continue;
    if (isField && isSecret(element)) found.secrets.push(bounds);
    else if (texts) found.texts.push([text, bounds]);
  }
  for (const { item, node } of controls
    ? takeSnapshot({ budget: area.height > innerHeight ? 200_000 : 2000 }).lines
    : []) {
    const bounds = item.operable && !(item.offscreen && area.height <= innerHeight) && shown(item.element);
    if (bounds) found.controls.push([node, bounds]);
  }
  return found;
}

/** None if it is shut away. */
function paintedWithin(element: Element, measure: (element: Element) => Rect): Rect | undefined {
  const holder = closest(element, isLaidOut);
  if (!holder || holder === element) return measure(element);
  if (holder.localName === "details" && inClosedDetails(element)) return undefined;
  const style = getComputedStyle(holder);
  const contentVisibility = style.display === "inline" ? "visible" : contentVisibilityOf(style);
  if (contentVisibility === "hidden") return undefined;
  if (contentVisibility === "visible" || mayLayOut(holder)) return measure(element);
  // Such a section paints nothing outside its box.
  const { x, y, width, height } = zoomed(rawBoxOf(holder), zoomOf(holder));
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
  const children = [...element.childNodes, ...(shadowRootOf(element)?.childNodes ?? [])];
  return children
    .map((node) => (isLeaf(node) ? node.textContent : " "))
    .join("")
    .trim();
}
