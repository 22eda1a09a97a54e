// What is under the pointer: its shape, a link, a tooltip, and what a right click can offer.

import { afterPage, targetOf } from "../../dom/events.ts";
import { closest } from "../../dom/tree.ts";
import { linesOf } from "../../layout/boxes.ts";
import { onInput, show } from "./viewer.ts";

const LONGEST_TOOLTIP = 1000;
const LONGEST_ADDRESS = 100_000;

const whole = (address: string | undefined): string | null =>
  address && address.length < LONGEST_ADDRESS ? address : null;

function linkAt(event: Event): string | null {
  const link = closest(targetOf(event) ?? null, (one) => one.matches("a[href], area[href]"));
  return link instanceof HTMLAnchorElement || link instanceof HTMLAreaElement ? whole(link.href) : null;
}

function tooltipAt(event: Event): string | null {
  const titled = closest(targetOf(event) ?? null, (one) => one.hasAttribute("title"));
  return titled?.getAttribute("title")?.slice(0, LONGEST_TOOLTIP).toWellFormed() || null;
}

function offerMenu(event: Event): void {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const target = targetOf(event);
  show({
    type: "menu",
    link: linkAt(event),
    image: target instanceof HTMLImageElement ? whole(target.currentSrc) : null,
    hasSelection: getSelection()?.type === "Range",
    isEditable: target?.matches(":read-write") ?? false,
  });
}

function shapeAt(event: MouseEvent): string {
  const [target] = event.composedPath();
  if (!(target instanceof Element)) return "default";
  // After any images, the list ends with a keyword.
  const shape = getComputedStyle(target).cursor.split(" ").at(-1) ?? "auto";
  if (shape !== "auto") return shape;
  const isUnderPointer = (box: DOMRect): boolean =>
    event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
  const overText = [...target.childNodes]
    .slice(0, 50)
    .some((node) => node instanceof Text && linesOf(node).some(isUnderPointer));
  return overText || target.matches(":read-write") ? "text" : "default";
}

export function watchPointer(): void {
  let shown = "";
  onInput("contextmenu", (event) => afterPage(event, () => offerMenu(event)));
  onInput("mouseover", (event) => {
    // The pointer comes from another frame, which has set its own.
    if (!event.relatedTarget || event.relatedTarget instanceof HTMLIFrameElement) shown = "";
  });
  onInput("mousemove", (event) => {
    const under = { shape: shapeAt(event), link: linkAt(event), tooltip: tooltipAt(event) };
    if (JSON.stringify(under) !== shown) show({ type: "cursor", ...under });
    shown = JSON.stringify(under);
  });
}
