// Differences as a result gives them: what has opened comes first, each says where it is, and what went is summed up.

import type { Change, Place } from "../../types/script.ts";
import { clip } from "../dom/text.ts";
import type { Difference } from "./diff.ts";
import { isItem, type Line, textsOf } from "./outline.ts";
import { type Snapshot, toWire } from "./snapshot.ts";

/** More than any result has room for. */
const MOST_CHANGES = 1500;
/** So many new lines in a row are a new view. */
const FEWEST_IN_A_VIEW = 8;
/** More lines than this that went side by side are given by the first and the last. */
const MOST_NAMED = 3;
/** The app cuts it further, once it has taken out any secret. */
const LONGEST_LABEL = 400;
const POPUPS = /^(dialog|alertdialog|menu|listbox|alert|tooltip)$/;
const LANDMARKS = /^(banner|navigation|complementary|contentinfo)$/;

/** `alreadyChanging` elements were already changing before the action, so their lines are the first to be cut. */
export function toChanges(
  before: Snapshot,
  after: Snapshot,
  differences: Difference[],
  alreadyChanging: Set<Element>,
): { changes: Change[]; unsent: number } {
  const wasChanging = ({ item }: Line): boolean =>
    alreadyChanging.has(item.element) || alreadyChanging.has(item.element.parentElement as Element);
  const present = differences.filter(({ kind }) => kind !== "removed");
  const isFirstView = !before.lines.length;
  const inPageOrder = blocksOf(present);
  const hasNewView = !isFirstView && inPageOrder.some(isView);
  const blocks = inPageOrder.map((block) => {
    const opened = !isFirstView && hasOpened(block, after);
    // All parts of a view stay in order, or a list would seem to belong to another heading.
    return { block, opened, rank: opened ? 0 : hasNewView && block[0]?.kind === "added" ? 1 : 2 };
  });
  const changes: Change[] = [];
  for (const { block, opened } of blocks.sort((one, other) => one.rank - other.rank)) {
    const depths = new Map<Line | undefined, number>();
    for (const { line, kind } of block) {
      const depth = (depths.get(line.parent) ?? -1) + 1;
      depths.set(line, depth);
      const begins = line === block[0]?.line;
      const found = begins && !isFirstView ? placeOf(block, after) : null;
      const place = (opened ? found?.relation === "in" : !isView(block)) ? found : null;
      const item = kind === "moved" ? labelled(line, after) : line.item;
      const wire = toWire({ ...line, item, depth });
      changes.push({ kind, line: wire, begins, opened, place, through: null, alreadyChanging: wasChanging(line) });
    }
  }
  const minor = ({ kind, line, opened, alreadyChanging }: Change): number =>
    opened ? 0 : alreadyChanging ? 3 : line[3].offscreen || kind === "renumbered" ? 2 : 1;
  const sent = new Set(changes.toSorted((one, other) => minor(one) - minor(other)).slice(0, MOST_CHANGES));
  const went = summedUp(differences.slice(present.length), before, wasChanging);
  return { changes: [...changes.filter((one) => sent.has(one)), ...went], unsent: changes.length - sent.size };
}

/** After a change of view, the roles of the parts around it that have stayed. Otherwise `null`. */
export function sameLandmarks(after: Snapshot, differences: Difference[]): string[] | null {
  const added = new Set(differences.filter(({ kind }) => kind === "added").map(({ line }) => line));
  const went = differences.filter(({ kind }) => kind === "removed").length;
  if (Math.min(added.size, went) < FEWEST_IN_A_VIEW || added.size === after.lines.length) return null;
  const same = after.lines.filter((line) => LANDMARKS.test(line.item.role) && !added.has(line));
  return [...new Set(same.map(({ item }) => item.role))];
}

/** Runs of lines that follow each other on the page. What is new is kept apart from the rest, unless it is in it. */
export function blocksOf(differences: Difference[]): Difference[][] {
  const blocks: Difference[][] = [];
  const blockOf = new Map<Line | undefined, Difference[]>();
  let previous: Difference | undefined;
  for (const one of differences) {
    const last = blocks.at(-1);
    const top = last?.findLast(({ line }) => line.depth <= one.line.depth);
    const isInside = last && blockOf.get(one.line.parent) === last;
    const isNext = previous && (previous.line.index + 1 === one.line.index || follows(one.line, top?.line));
    const isAlike = (top ?? previous)?.kind === one.kind || (one.kind !== "added" && previous?.kind !== "added");
    const block = last && (isInside || (isNext && isAlike)) ? last : [];
    if (block !== last) blocks.push(block);
    block.push(one);
    blockOf.set(one.line, block);
    previous = one;
  }
  return blocks;
}

function follows(line: Line, sibling: Line | undefined): boolean {
  const siblings = line.parent?.item.children;
  if (siblings) return sibling !== undefined && siblings[siblings.indexOf(line.item) - 1] === sibling.item;
  return sibling !== undefined && sibling.depth === 0 && sibling.index + countLines(sibling.item) === line.index;
}

function countLines({ children }: Line["item"]): number {
  return children.reduce((sum, child) => sum + countLines(child), 1);
}

function isView(block: Difference[]): boolean {
  return block.filter(({ line }) => !line.item.inline).length >= FEWEST_IN_A_VIEW && block[0]?.kind === "added";
}

/** Whether it is new and floats above the page. */
function hasOpened(block: Difference[], { outline }: Snapshot): boolean {
  const [first] = block;
  if (first?.kind !== "added") return false;
  const last = block.at(-1)?.line.index ?? 0;
  const own = outline.around(first.line).filter((box) => box.first >= first.line.index && box.last <= last);
  return (
    POPUPS.test(first.line.item.role) ||
    own.some(({ element }) => /fixed|absolute/.test(getComputedStyle(element).position))
  );
}

/** The row, the line or the heading by which a block can be found. */
function placeOf(block: Difference[], after: Snapshot): Place | null {
  const { line, kind } = block[0] as Difference;
  const { lines, outline } = after;
  if (kind === "shown" || kind === "remaining") return null;
  if (kind === "moved") {
    const previous = lines.findLast((one) => one.index < line.index && one.depth <= line.depth);
    const row = previous && previous !== line.parent ? outline.rowAround(previous) : undefined;
    const start = row && row.last < line.index ? lines[row.first] : previous;
    // A list without a name would be called after its first line, which is this one.
    const isInBareList = start && start === line.parent && !start.item.name;
    const named = isInBareList ? [lines[start.index - 1]].find((one) => one?.item.role === "heading") : start;
    const label = named && labelOf(named, after);
    return label
      ? { relation: previous === line.parent ? "firstIn" : "after", label }
      : { relation: "first", label: "" };
  }
  const isNamedAlone = (): boolean =>
    !lines.some((one) => one !== line && one.item.name === line.item.name && one.item.role === line.item.role);
  if (kind === "changed" && line.item.hasRef && /\p{L}/u.test(line.item.name) && isNamedAlone()) return null;
  const row = outline.rowAround(line);
  const end = (block.at(-1)?.line.index ?? 0) + 1;
  const others = row ? outline.linesIn(row).filter(({ index }) => index < line.index || index >= end) : [];
  const parent = line.parent && isItem(line.parent) ? [line.parent] : [];
  const isOwnRow = row?.first === line.index && isItem(line);
  const label = isOwnRow ? "" : labelFrom([...parent, ...others.filter((one) => one !== line.parent)]);
  if (label) return { relation: "in", label };
  const headings = kind === "added" ? lines.filter(({ item }) => item.role === "heading") : [];
  const heading = headings.length > 1 ? headings.findLast(({ index }) => index < line.index) : undefined;
  const isUnder = heading && line.item.role !== "heading" && heading.parent === sectionOf(line, heading);
  return isUnder ? { relation: "under", label: labelOf(heading, after) } : null;
}

function sectionOf(line: Line, heading: Line): Line | undefined {
  let section = line.parent;
  while (section && section !== heading.parent) section = section.parent;
  return section;
}

/** The first of these lines' words that can name a row. An initial or an icon cannot. */
function labelFrom(lines: Line[]): string {
  const telling = lines.filter(
    ({ item }) => !item.operable || /^(link|clickable|row|listitem|option|treeitem)$/.test(item.role),
  );
  const texts = [...telling, ...lines].flatMap(textsOf);
  return clip(texts.find((text) => text.length > 2 && /[\p{L}\p{N}]/u.test(text)) ?? texts[0] ?? "", LONGEST_LABEL);
}

function labelOf(line: Line, { lines }: Snapshot): string {
  return labelFrom(lines.slice(line.index, line.index + Math.min(countLines(line.item), FEWEST_IN_A_VIEW)));
}

/** For a line that is given without its content. */
function labelled(line: Line, snapshot: Snapshot): Line["item"] {
  const name = line.item.name || labelOf(line, snapshot);
  return { ...line.item, name: clip(name, LONGEST_LABEL), state: "", address: "" };
}

/** What is in a line that went has gone with it, unsaid. */
function summedUp(went: Difference[], before: Snapshot, wasChanging: (line: Line) => boolean): Change[] {
  const gone = new Set(went.map(({ line }) => line));
  const isInGone = (line: Line): boolean => !!line.parent && (gone.has(line.parent) || isInGone(line.parent));
  const wire = (line: Line): Change["line"] => toWire({ ...line, item: labelled(line, before), depth: 0 });
  const runs: Line[][] = [];
  for (const { line, continues } of went) if (!continues || !runs.at(-1)?.push(line)) runs.push([line]);
  return runs.slice(0, MOST_CHANGES).flatMap((run) => {
    const tops = run.filter((line) => !isInGone(line));
    const isLong = tops.length > MOST_NAMED;
    return (isLong ? tops.slice(0, 1) : tops).map((line): Change => {
      const through = isLong ? { last: wire(tops.at(-1) ?? line), lines: tops.length } : null;
      return {
        kind: "removed",
        line: wire(line),
        begins: true,
        opened: false,
        place: null,
        through,
        alreadyChanging: wasChanging(line),
      };
    });
  });
}
