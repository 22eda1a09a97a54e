// The shape of the pointer.

import { on } from "../../dom/events.ts";
import { linesOf } from "../../layout/boxes.ts";
import { show } from "./notify.ts";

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

export function watchCursor(): void {
  let shown = "";
  on("mouseover", (event) => {
    // The pointer comes from another frame, which has set its own.
    if (!event.relatedTarget || event.relatedTarget instanceof HTMLIFrameElement) shown = "";
  });
  on("mousemove", (event) => {
    const shape = event.isTrusted ? shapeAt(event) : shown;
    if (shape !== shown) show({ type: "cursor", shape });
    shown = shape;
  });
}
