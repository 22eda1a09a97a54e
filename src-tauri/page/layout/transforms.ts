// What CSS paints elsewhere, or otherwise, than an element's box says.

import type { Rect } from "../../types/common.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { closest, parentOf } from "../dom/tree.ts";
import { boundsOf } from "./boxes.ts";

const REFLECTION = /^(?:above|below|left|right) -?([\d.]*)(%?)/;

const reflectionOf = (element: Element): RegExpExecArray | null =>
  REFLECTION.exec(getComputedStyle(element).getPropertyValue("-webkit-box-reflect"));

/** The outermost of it and its ancestors that is shown a second time. */
const reflectorOf = memoizePerTask((element: Element): Element | false => {
  const parent = parentOf(element);
  return (parent && reflectorOf(parent)) || (reflectionOf(element) !== null && element);
});

/** Grows an element's bounds by the room that a reflection of it could take, on whichever side. */
export function withReflection(element: Element, own: Rect): Rect {
  const reflector = reflectorOf(element);
  if (!reflector) return own;
  const around = boundsOf(reflector);
  const [, gap, percent] = reflectionOf(reflector) ?? [];
  const grown = (start: "x" | "y", side: "width" | "height"): [number, number] => {
    const from = Math.min(own[start], around[start]);
    const length = Math.max(own[start] + own[side], around[start] + around[side]) - from;
    const reach = length + Number(gap) * (percent ? length / 100 : 1);
    return [from - reach, length + 2 * reach];
  };
  const [[x, width], [y, height]] = [grown("x", "width"), grown("y", "height")];
  return { x, y, width, height };
}

/** Whether its content is turned, mirrored or stretched. A frame's box tells only of a shift and an even scale. */
export function isTransformed(frame: Element): boolean {
  return Boolean(reflectorOf(frame) || closest(frame, distorts));
}

function distorts(element: Element): boolean {
  const { transform, rotate, scale, offsetPath } = getComputedStyle(element);
  // An element without a box keeps its transform as written, which does nothing and may not parse.
  const { a, b, c, d, m13, m23 } = new DOMMatrix(transform.startsWith("matrix") ? transform : undefined);
  const isEven = a > 0 && a === d && [b, c, m13, m23].every((part) => part === 0) && /^(none|[\d.]+)$/.test(scale);
  return !isEven || !/^(none|0deg)$/.test(rotate) || offsetPath !== "none";
}
