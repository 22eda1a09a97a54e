// The places in a screenshot that the app paints over or labels.

import type { Rect } from "../types/common.ts";
import type { Operations, Places } from "../types/script.ts";
import { frameBox } from "./aim.ts";
import { allElementsEvenInClosedRoots, closedRootOf } from "./closed-roots.ts";
import { closest, isEmbed, isFrame, parentOf, rangeOf, UNRENDERED } from "./dom.ts";
import { perTurn } from "./memo.ts";
import { idOf } from "./nodes.ts";
import { contentVisibilityOf, isLaidOut, mayLayOut } from "./put-off.ts";
import { isSecret, isTextField, mayHideSecret } from "./secrets.ts";
import { survey } from "./survey.ts";
import { boundsOf, inClosedDetails, isRendered } from "./visibility.ts";
import { isWarped, withReflection } from "./warps.ts";
import { zoomed, zoomOf } from "./zoom.ts";

type Wanted = Omit<Operations["places"][0], "area">;

const isSticky = perTurn((element: Element): boolean => {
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
  for (const element of allElementsEvenInClosedRoots()) {
    const embed = isEmbed(element) && shown(element, paintedBounds);
    if (embed) found.embeds.push(embed);
    const host = mayHideSecret(element) && shown(element, paintedTextBounds);
    if (host) found.secrets.push(host);
    const framed = isFrame(element) && shown(element, paintedBounds);
    if (framed && isRendered(element))
      found.frames.push([idOf(element), frameBox(element), isWarped(element) ? framed : null]);
    const isField = isTextField(element);
    const text = isField ? element.value : texts ? ownText(element) : "";
    const bounds = text && shown(element, isField ? paintedBounds : paintedTextBounds);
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
function paintedWithin(element: Element, measure: (element: Element) => Rect): Rect | undefined {
  const holder = closest(element, isLaidOut);
  if (!holder || holder === element) return measure(element);
  if (holder.localName === "details" && inClosedDetails(element)) return undefined;
  const style = getComputedStyle(holder);
  const contentVisibility = style.display === "inline" ? "visible" : contentVisibilityOf(style);
  if (contentVisibility === "hidden") return undefined;
  if (contentVisibility === "visible" || mayLayOut(holder)) return measure(element);
  // Such a section paints nothing outside its box.
  const { x, y, width, height } = zoomed(holder.getBoundingClientRect(), zoomOf(holder));
  return { x, y, width, height };
}

/** A long word runs out of a narrow box. */
function boundsWithOverflow(element: Element): Rect {
  const fits = element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight;
  if (fits || element.clientWidth + element.clientHeight === 0 || getComputedStyle(element).overflow !== "visible")
    return boundsOf(element);
  const { x, y, width, height } = zoomed(
    rangeOf(element.shadowRoot ?? element).getBoundingClientRect(),
    zoomOf(element),
  );
  return width > 0 ? { x, y, width, height } : boundsOf(element);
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
  const children = [...element.childNodes, ...((element.shadowRoot ?? closedRootOf(element))?.childNodes ?? [])];
  return children
    .map((node) => (isLeaf(node) ? node.textContent : " "))
    .join("")
    .trim();
}
