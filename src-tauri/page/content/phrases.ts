// Where words that a caller gave stand in an element's text.

import { fold } from "../dom/text.ts";
import { isRendered } from "../layout/visibility.ts";

const LONGEST_SEARCHED = 200_000;
const ALSO_WRITTEN = new Map([
  [" ", "\\s+"],
  ["'", "['‘’]"],
  ['"', '["“”]'],
  ["-", "[-‐‑–—−]"],
]);

/** Each place in `text`, as its start and end. Whole words beat parts of words. */
export function placesOf(words: string, text: string): [number, number][] {
  const source = fold(words).replace(/[\\^$.*+?()[\]{}|]|[ '"-]/g, (mark) => ALSO_WRITTEN.get(mark) ?? `\\${mark}`);
  const find = (pattern: string): [number, number][] =>
    Array.from(text.matchAll(new RegExp(pattern, "giu")), ({ index, 0: found }) => [index, index + found.length]);
  const whole = source ? find(`(?<![\\p{L}\\p{N}])${source}(?![\\p{L}\\p{N}])`) : [];
  return whole.length || !source ? whole : find(source);
}

export function rangesOf(words: string, element: Element): Range[] {
  const pieces: { node: Text; start: number }[] = [];
  let text = "";
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text && text.length < LONGEST_SEARCHED; node = walker.nextNode()) {
    if (!node.parentElement || !isRendered(node.parentElement)) continue;
    pieces.push({ node, start: text.length });
    text += node.data;
  }
  return placesOf(words, text)
    .slice(0, 10)
    .flatMap(([from, to]) => {
      const [first, last] = [from, to - 1].map((offset) => pieces.findLast(({ start }) => start <= offset));
      if (!first || !last) return [];
      const range = new Range();
      range.setStart(first.node, from - first.start);
      range.setEnd(last.node, to - last.start);
      return range;
    });
}
