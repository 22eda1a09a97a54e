// Pairs each line of a snapshot with the line that it was in the one before. Controls go by their numbers. A text goes by
// its element, or else by its neighbours, so that a word is not taken for the same word somewhere else.

import { holds, isItem, type Line, type Outline } from "./outline.ts";
import { groupBy } from "./recognition.ts";

/** A pane's scroll position is left out: what came into view says more. */
export function wordsOf({ item }: Line): string {
  return `${item.role} ${item.name}${item.state.replace(/ scroll=\d+\/\d+/, "")} ${item.address}`;
}

export class Alignment {
  /** By the index of the new line. */
  private readonly origins: (Line | undefined)[];
  /** By the index of the old line. */
  private readonly successors: (Line | undefined)[];
  private readonly after: readonly Line[];
  private pairs = 0;

  /** Lines that `isComparable` refuses are paired only with their own elements. */
  constructor(
    private readonly before: readonly Line[],
    outline: Outline,
    private readonly isComparable: (line: Line) => boolean,
  ) {
    const after = outline.lines;
    this.after = after;
    this.origins = new Array(after.length);
    this.successors = new Array(before.length);
    this.pairBy((line) => (line.item.hasRef ? `${line.node}` : undefined));
    const byElement = (): void =>
      this.pairBy((line) => (line.item.hasRef ? undefined : `${line.node} ${wordsOf(line)}`));
    // Where a page reuses its elements for other rows, an element says less than the controls beside it.
    const numbers = new Map(before.filter(({ item }) => item.hasRef).map(({ item, node }) => [item.element, node]));
    const isReused = after.some(({ item, node }) => item.hasRef && (numbers.get(item.element) ?? node) !== node);
    if (!isReused) byElement();
    this.pairParents();
    this.pairBy((line) => {
      const parent = this.isNew(line) ? this.originOf(line.parent) : line.parent;
      return parent && isItem(parent) && this.isText(line) ? `${parent.index} ${wordsOf(line)}` : undefined;
    });
    this.pairBy((line) => (this.isText(line) && !isInItem(line) ? wordsOf(line) : undefined), true);
    this.pairParents();
    this.pairNeighbours((line, beside) => {
      const row = outline.rowAround(line);
      return row !== undefined && holds(row, beside);
    });
    this.pairNeighbours(() => true);
    if (isReused) byElement();
    this.pairParents();
    // The same element with other words. That of an item may have been reused for another.
    const ids = new Map<Element, number>();
    this.pairBy((line) => {
      const { item, ordinal } = line;
      if (!ids.has(item.element)) ids.set(item.element, ids.size);
      return isComparable(line) && !(item.hasRef && isItem(line)) ? `${ids.get(item.element)} ${ordinal}` : undefined;
    });
    this.pairGaps();
  }

  originOf(line: Line | undefined): Line | undefined {
    return line && this.origins[line.index];
  }

  successorOf(old: Line | undefined): Line | undefined {
    return old && this.successors[old.index];
  }

  /** The fewest lines that must have moved. Headings and containers are taken to stay, and rows to move. */
  moved(): Set<Line> {
    const paired = this.after.filter((line) => this.origins[line.index]);
    const from = (line: Line): number => this.origins[line.index]?.index ?? 0;
    if (paired.every((line, at) => at === 0 || from(paired[at - 1] ?? line) < from(line))) return new Set();
    // The heaviest increasing subsequence, with a Fenwick tree of the best that ends before each old index.
    type Chain = { line: Line; weight: number; previous: Chain | undefined };
    const best = new Array<Chain | undefined>(this.before.length + 1);
    const bestBefore = (end: number): Chain | undefined => {
      let found: Chain | undefined;
      for (let at = end; at > 0; at -= at & -at) if ((best[at]?.weight ?? 0) > (found?.weight ?? 0)) found = best[at];
      return found;
    };
    for (const line of paired) {
      const previous = bestBefore(from(line));
      const chain = { line, weight: (previous?.weight ?? 0) + weightOf(line), previous };
      for (let at = from(line) + 1; at < best.length; at += at & -at)
        if (chain.weight > (best[at]?.weight ?? 0)) best[at] = chain;
    }
    const moved = new Set(paired);
    for (let chain = bestBefore(this.before.length); chain; chain = chain.previous) moved.delete(chain.line);
    return moved;
  }

  private isNew(line: Line): boolean {
    return this.after[line.index] === line;
  }

  private isText(line: Line): boolean {
    return !line.item.hasRef && this.isComparable(line);
  }

  /** What holds the same lines is the same, if it has no number to go by. */
  private pairParents(): void {
    for (const line of this.pairs < this.after.length ? this.after.toReversed() : []) {
      const [old, { parent }] = [this.originOf(line)?.parent, line];
      const isAlike = parent && old?.item.role === parent.item.role && !old.item.hasRef && !parent.item.hasRef;
      if (isAlike && !this.successorOf(old) && !this.originOf(parent)) this.pair(old, parent);
    }
  }

  private pair(old: Line, line: Line): void {
    this.origins[line.index] = old;
    this.successors[old.index] = line;
    this.pairs++;
  }

  private pairInOrder(olds: Line[], lines: Line[]): void {
    for (const [at, line] of lines.entries()) if (olds[at]) this.pair(olds[at], line);
  }

  private pairBy(keyOf: (line: Line) => string | undefined, onlyUnique = false): void {
    if (this.pairs === this.before.length || this.pairs === this.after.length) return;
    const group = (lines: readonly Line[], paired: (Line | undefined)[]): Map<string, Line[]> =>
      groupBy(
        lines.filter((line) => !paired[line.index]),
        (line) => keyOf(line) ?? "",
      );
    const olds = group(this.before, this.successors);
    olds.delete("");
    for (const [key, lines] of group(this.after, this.origins)) {
      const same = olds.get(key) ?? [];
      if (onlyUnique && (same.length > 1 || lines.length > 1)) continue;
      this.pairInOrder(same, lines);
    }
  }

  /** Texts that are the same beside a pair are a pair too. */
  private pairNeighbours(belongs: (line: Line, beside: Line | undefined) => boolean): void {
    const { before, after } = this;
    for (const step of [1, -1]) {
      let oldIndex: number | undefined = step > 0 ? 0 : before.length - 1;
      for (const line of step > 0 ? after : after.toReversed()) {
        const old: Line | undefined = oldIndex === undefined ? undefined : before[oldIndex];
        const isSame = old && this.isOpen(old, line) && !line.item.hasRef && wordsOf(old) === wordsOf(line);
        if (isSame && belongs(line, after[line.index - step])) this.pair(old, line);
        const origin = this.origins[line.index];
        oldIndex = origin && origin.index + step;
      }
    }
  }

  /** What has taken the place of as many lines of the same roles is those lines, changed. */
  private pairGaps(): void {
    const { before, after, origins, successors } = this;
    for (let start = 0; start < after.length; start++) {
      if (origins[start]) continue;
      let end = start;
      while (end < after.length && !origins[end]) end++;
      const oldStart = (origins[start - 1]?.index ?? -1) + 1;
      const oldEnd = oldStart + end - start;
      const olds = before.slice(oldStart, oldEnd);
      const lines = after.slice(start, end);
      const fits = (old: Line, at: number, _: Line[], line = lines[at]): boolean =>
        line?.item.role === old.item.role &&
        line.depth === old.depth &&
        this.isOpen(old, line) &&
        (!(line.item.hasRef || old.item.hasRef) || line.item.name === old.item.name);
      if (olds.length === lines.length && (oldEnd === before.length || successors[oldEnd]) && olds.every(fits))
        this.pairInOrder(olds, lines);
      start = end;
    }
  }

  private isOpen(old: Line, line: Line): boolean {
    return (
      !this.successors[old.index] && !this.origins[line.index] && this.isComparable(old) && this.isComparable(line)
    );
  }
}

function isInItem({ parent }: Line): boolean {
  return parent !== undefined && isItem(parent) && [parent.item, ...parent.item.children].some((one) => one.hasRef);
}

function weightOf(line: Line): number {
  if (line.parent && isItem(line.parent)) return 1;
  return line.item.role === "heading" || (line.item.children.length && !isItem(line)) ? 400 : 20;
}
