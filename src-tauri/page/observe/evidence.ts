// The few changes that a test could assert: texts that came or went, and that will be the same in another run.

import type { Evidence } from "../../types/script.ts";
import { normalised } from "../content/locators.ts";
import { hasWords } from "../dom/text.ts";
import type { Difference } from "../snapshot/diff.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

const MOST = 8;
const MOST_LOOKED_AT = 40;
/** All of a new document is new, and the app leaves out what the last one had too. */
const MOST_OF_A_DOCUMENT = 300;
const LONGEST = 120;
/** Times, dates and generated ids. */
const VARIES = /\d:\d\d|\d{4}-\d\d|\d\/\d+\/\d|\d{5}|(?=[a-f]*\d)[\da-f]{8}|\bago\b|\d ?ms\b/i;
const MESSAGE = "[role=alert], [role=status], output, [class*=success], [class*=toast], [class*=flash]";
const TELLING = /^(alert|status|heading)$/;

function textOf({ line: { item } }: Difference): string | undefined {
  const text = normalised(item.name);
  const isUsable = hasWords(text) && text.length <= LONGEST && !VARIES.test(text);
  return isUsable && item.element.childElementCount < 20 && normalised(item.element.textContent).includes(text)
    ? text
    : undefined;
}

/** FNV-1a, without white space. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < Math.min(text.length, LONGEST); at++)
    if (text.charCodeAt(at) > 32) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export function textHashes({ lines }: Snapshot): number[] {
  return lines.slice(0, 2 * MOST_OF_A_DOCUMENT).map(({ item }) => hashOf(item.name));
}

export function evidenceIn(
  differences: Difference[],
  alreadyChanging: Set<Element>,
  isNewDocument: boolean,
): Evidence[] {
  const steady = differences.filter(
    ({ line: { item } }) =>
      !alreadyChanging.has(item.element) && !alreadyChanging.has(item.element.parentElement as Element),
  );
  const texts = (wanted: (one: Difference) => boolean): [string, boolean][] => {
    const rank = ({ line: { item } }: Difference): number => (TELLING.test(item.role) ? 0 : item.operable ? 2 : 1);
    const ranked = steady
      .filter(wanted)
      .slice(0, isNewDocument ? MOST_OF_A_DOCUMENT : MOST_LOOKED_AT)
      .sort((one, other) => rank(one) - rank(other));
    const found = new Map(ranked.map((one) => [textOf(one) ?? "", one.line.item.element.closest(MESSAGE) !== null]));
    found.delete("");
    return [...found].slice(0, isNewDocument ? MOST_OF_A_DOCUMENT : MOST);
  };
  const came = texts(({ kind, line }) => kind === "added" || (kind === "changed" && !line.item.operable));
  const went = texts(({ kind, line }) => kind === "removed" && !line.item.element.isConnected).slice(0, 1);
  const left = went.length ? normalised(document.body?.textContent).toLowerCase() : "";
  return [
    ...came.map(([text, isMessage]) => ({ text, hash: hashOf(text), isShown: true, isMessage })),
    ...went
      .filter(([text]) => !left.includes(text.toLowerCase()))
      .map(([text, isMessage]) => ({ text, hash: hashOf(text), isShown: false, isMessage })),
  ];
}
