// Short messages that float above the page and go by themselves. Neither their timers nor their going is news.

import { boundsOf } from "../layout/boxes.ts";
import { blocksOf } from "../snapshot/changes.ts";
import type { Difference } from "../snapshot/diff.ts";
import { type Box, type Line, sizeOf } from "../snapshot/outline.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { MESSAGE } from "./transients.ts";

const MOST_LINES = 12;
/** Of the viewport's height. */
const TALLEST = 1 / 3;
const MOST_LOOKED_AT = 40;
const PARTS = /^(text|alert|status|heading|button|link|img|listitem|list|region|clickable)$/;
/** Such as "Saving…". */
const UNDER_WAY = /(…|\.\.\.)$/;

export class Toasts {
  /** The elements of their lines. */
  private readonly parts = new WeakSet<Element>();

  /** Notes the toasts that an action has brought, and says how many there are. */
  note(now: Snapshot, differences: Difference[], touched: Set<Element>): number {
    const written = new Set(differences.filter(({ kind }) => /added|changed/.test(kind)).map(({ line }) => line));
    // The same message again makes no difference in the lines.
    const isWritten = (line: Line): boolean =>
      written.has(line) || touched.has(line.item.element) || touched.has(line.item.element.parentElement as Element);
    const lines = now.lines.filter((line) => !line.item.offscreen && isWritten(line));
    const blocks = blocksOf(lines.map((line) => ({ line, kind: "added" })));
    let count = 0;
    // One at the end of the page may follow a new view without a gap.
    for (const block of blocks.slice(-MOST_LOOKED_AT)) {
      const layer = [block.at(-1), block[0]].map((one) => one && layerAround(one.line, now)).find(Boolean);
      if (!layer) continue;
      for (const { item } of now.outline.linesIn(layer)) this.parts.add(item.element);
      count++;
    }
    return count;
  }

  withoutExpired(differences: Difference[]): Difference[] {
    return differences.filter(({ kind, line }) => kind !== "removed" || !this.parts.has(line.item.element));
  }
}

function layerAround(line: Line, { outline }: Snapshot): Box | undefined {
  const isMessage = line.item.element.closest(MESSAGE) !== null;
  const floats = ({ element }: Box): boolean => {
    const { position } = getComputedStyle(element);
    return position === "fixed" || (isMessage && position === "absolute");
  };
  const layer = outline.around(line).find((box) => sizeOf(box) <= MOST_LINES && floats(box));
  if (!layer) return undefined;
  const items = outline.linesIn(layer).map(({ item }) => item);
  const isShort = items.every(({ role, name }) => PARTS.test(role) && !UNDER_WAY.test(name));
  // Without the markup of a message, it may as well be a menu, a bar of tools or a question.
  const isPlain = (): boolean =>
    items.every(({ operable }) => !operable) && boundsOf(layer.element).height <= TALLEST * innerHeight;
  return isShort && (isMessage || isPlain()) ? layer : undefined;
}
