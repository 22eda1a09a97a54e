// Which elements show another document.

import { tagOf } from "../dom/accessors.ts";
import { rangeOf } from "../dom/tree.ts";
import { hasBox } from "./boxes.ts";

export function isFrame(element: Element): boolean {
  const tag = tagOf(element);
  return tag === "iframe" || tag === "frame" || (tag === "object" && showsDocument(element));
}

/** WebKitGTK 2.50 keeps the window of an object that has failed, and shows its fallback. */
function showsDocument(object: Element): boolean {
  if (!(object instanceof HTMLObjectElement) || !object.contentWindow) return false;
  return !hasBox(rangeOf(object));
}

export function isEmbed(element: Element): boolean {
  return tagOf(element) === "embed";
}
