// The lines that differ between two snapshots of one document, with those that they cannot be understood without.

import type { ChangeKind } from "../../types/script.ts";
import { parentOf } from "../dom/tree.ts";
import { Alignment, wordsOf } from "./align.ts";
import { type Box, isItem, type Line, sizeOf, styleOf } from "./outline.ts";
import { groupBy } from "./recognition.ts";
import type { Snapshot } from "./snapshot.ts";

export interface Difference {
  line: Line;
  kind: ChangeKind;
  /** For a line that went: so did the one before it, or else the result gives that one. */
  continues?: boolean;
}

/** They come and go with the number of lines in them. */
const WRAPPERS = /^(list|table|scrollable|group|figure)$/;
/** Fewer rows that went are named one by one. */
const FEWEST_FILTERED = 4;
/** Past this many gaps in a list, what is left of it says more than what went. */
const MOST_GAPS = 6;
/** More moves than this are a sort. */
const MOST_MOVES = 3;

let lastKey = 0;

/**
 * Those of `after` in their order, and then those that went. `touched` is what the page is known to have written, which
 * counts as new even where `before` did not look.
 */
export function diff(before: Snapshot, after: Snapshot, touched: Set<Element>): Difference[] {
  if (!before.lines.length)
    return after.lines.filter((line) => !saysNothing(line)).map((line) => ({ line, kind: "added" }));
  const [wasSkipped, isSkipped, isTouched] = [within(before.skipped), within(after.skipped), within(touched)];
  const isComparable = (line: Line): boolean => {
    const { element } = line.item;
    if (after.lines[line.index] === line) return !wasSkipped(element) || isTouched(element);
    return !(element.isConnected && isSkipped(element));
  };
  const alignment = new Alignment(before.lines, after.outline, isComparable);
  inheritKeys(after.lines, alignment);
  const kinds = new Map<Line, ChangeKind>();
  for (const line of after.lines) {
    const kind = kindOf(line, alignment.originOf(line), isComparable);
    if (kind) kinds.set(line, kind);
  }
  const went = new Set(before.lines.filter((old) => !alignment.successorOf(old) && isComparable(old)));
  const comparison = { before, after, alignment, kinds, went };
  markMoves(comparison);
  completeNewRows(comparison);
  completeNewParts(comparison);
  completeChangedRows(comparison);
  markSorted(comparison);
  markRemaining(comparison);
  completeLines(comparison);
  keepHolders(comparison);
  return [
    ...after.lines.flatMap((line) => (kinds.has(line) ? { line, kind: kinds.get(line) ?? "added" } : [])),
    ...removals(comparison),
  ].filter(({ line }) => !saysNothing(line));
}

interface Comparison {
  before: Snapshot;
  after: Snapshot;
  alignment: Alignment;
  /** Of the lines of `after` that the agent is to be told. */
  kinds: Map<Line, ChangeKind>;
  went: Set<Line>;
}

function removals({ before, alignment, kinds, went }: Comparison): Difference[] {
  const removed: Difference[] = [];
  let continues = false;
  for (const old of before.lines) {
    if (saysNothing(old)) continue;
    if (went.has(old)) removed.push({ line: old, kind: "removed", continues });
    const kind = kinds.get(alignment.successorOf(old) as Line);
    const isGiven = kind === "added" || kind === "remaining";
    continues = went.has(old) || (continues && (isGiven || isWrapper(old)));
  }
  return removed;
}

/** The app then knows that it has given a text, though the page has drawn that again. */
function inheritKeys(lines: Line[], alignment: Alignment): void {
  const texts = lines.filter(({ item }) => !item.hasRef);
  for (const line of texts) {
    const old = alignment.originOf(line);
    if (old) line.knownAs = old.knownAs ?? [old.node, old.ordinal];
  }
  const added = texts.filter(({ knownAs }) => !knownAs);
  const inherited = new Set(added.length ? texts.map(({ knownAs }) => knownAs?.join()) : []);
  // Where the page has reused an element, its key may have gone with its old text.
  for (const line of added) if (inherited.has(`${line.node},${line.ordinal}`)) line.knownAs = [0, ++lastKey];
}

function kindOf(line: Line, old: Line | undefined, isComparable: (line: Line) => boolean): ChangeKind | undefined {
  if (!old && isComparable(line)) return "added";
  if (old && wordsOf(old) !== wordsOf(line)) return "changed";
  if (old && line.item.hasRef && old.node !== line.node) return "renumbered";
  return !line.item.offscreen && (!old || old.item.offscreen) ? "shown" : undefined;
}

const isNews = (kind: ChangeKind | undefined): boolean => kind === "added" || kind === "changed";
const isSilent = (kind: ChangeKind | undefined): boolean => kind === undefined || kind === "shown";

/** What is in a line that has moved goes with it, unsaid. */
function markMoves({ alignment, kinds }: Comparison): void {
  const moved = alignment.moved();
  for (const line of moved) {
    const goesWithParent =
      line.parent && moved.has(line.parent) && alignment.originOf(line.parent) === alignment.originOf(line)?.parent;
    if (goesWithParent) continue;
    if (isSilent(kinds.get(line))) kinds.set(line, "moved");
    else kinds.set(line, "added");
  }
}

/** It is no longer taken for the line that it was paired with. */
function markNew(line: Line, { alignment, kinds, went }: Comparison): void {
  const old = alignment.originOf(line);
  kinds.set(line, "added");
  if (old && !(line.item.hasRef && old.node === line.node)) went.add(old);
}

/** The rows that have one of these lines. */
function rowsOf(lines: Line[], { outline }: Snapshot): Line[][] {
  return [...new Set(lines.flatMap((line) => outline.rowAround(line) ?? []))].map((row) => outline.linesIn(row));
}

/** A row with other words, none of whose controls has kept its ref, is another row. */
function completeNewRows(comparison: Comparison): void {
  const { after, alignment, kinds } = comparison;
  const news = after.lines.filter((line) => isNews(kinds.get(line)) && !line.item.operable);
  for (const row of rowsOf(news, after)) {
    const controls = row.filter(({ item }) => item.hasRef);
    if (controls.length && controls.every((line) => alignment.originOf(line)?.node !== line.node))
      for (const line of row) markNew(line, comparison);
  }
}

/** A new dialog or view is given whole, also where it has words that the old one had. */
function completeNewParts(comparison: Comparison): void {
  const { after, alignment, kinds, went } = comparison;
  const addedBefore = [0];
  for (const line of after.lines) addedBefore.push((addedBefore.at(-1) ?? 0) + Number(kinds.get(line) === "added"));
  const isMostlyNew = (box: Box): boolean =>
    2 * ((addedBefore[box.last + 1] ?? 0) - (addedBefore[box.first] ?? 0)) >= sizeOf(box);
  if (!addedBefore.at(-1)) return;
  for (const line of after.lines) {
    const old = alignment.originOf(line);
    if (!old) continue;
    const { parent, item } = line;
    const isGuess = item.hasRef ? old.node !== line.node : old.item.element !== item.element && !item.children.length;
    const box = isGuess ? after.outline.around(line).find((one) => sizeOf(one) > 1) : undefined;
    const hasLostItsRow = isGuess || !item.hasRef ? old.parent && isItem(old.parent) && went.has(old.parent) : false;
    if (hasLostItsRow || (box && sizeOf(box) < after.lines.length && isMostlyNew(box))) markNew(line, comparison);
    else if (parent && kinds.get(parent) === "added" && !isWrapper(parent)) kinds.set(line, "added");
  }
}

/**
 * A new value means little without the rest of its table row. Another row is given whole if its first words have changed,
 * since it may be about something else now.
 */
function completeChangedRows({ after, kinds }: Comparison): void {
  const news = after.lines.filter((line) => isNews(kinds.get(line)));
  const inTables = new Set(
    news.flatMap(({ item, parent }) => (parent?.item.role === "row" && !item.operable ? parent : [])),
  );
  const isRenamed = (row: Line[]): boolean =>
    kinds.get(row.find(({ item }) => item.name && !item.operable) as Line) === "changed";
  const rows = [
    ...[...inTables].map((row) => [row, ...childrenOf(row, after.lines)]),
    ...rowsOf(
      news.filter((line) => kinds.get(line) === "changed"),
      after,
    ).filter(isRenamed),
  ];
  for (const line of rows.flat()) if (kinds.get(line) !== "added") kinds.set(line, "changed");
}

/** A row on one line would seem to have lost the parts that are left out. Only its controls are given without it. */
function completeLines({ before, after, alignment, kinds, went }: Comparison): void {
  const lostParts = new Set([...went].flatMap(({ item, parent }) => (item.inline && !item.hasRef ? parent : [])));
  for (const row of after.lines) {
    if (!row.item.children[0]?.inline) continue;
    const [old, parts] = [alignment.originOf(row), childrenOf(row, after.lines)];
    const hasOtherText = (part: Line): boolean => !part.item.hasRef && !isSilent(kinds.get(part));
    const own = kinds.get(row);
    const isRewritten = parts.some(hasOtherText) || lostParts.has(old);
    if (own === "moved" && !isRewritten && parts.every((part) => isSilent(kinds.get(part)))) {
      for (const part of parts) kinds.delete(part);
      continue;
    }
    const hasNewPart = parts.some((part) => !isSilent(kinds.get(part)));
    const isChanged = isSilent(own) && (isRewritten || (own === "shown" && hasNewPart));
    const kind = own === "moved" ? "added" : isChanged ? "changed" : own;
    if (!kind) continue;
    for (const line of [row, ...parts]) kinds.set(line, kind);
    if (old && !went.has(old)) for (const part of childrenOf(old, before.lines)) went.delete(part);
  }
}

/** A line that went is taken to have gone with all in it. So one is not named if it only held what is still there. */
function keepHolders({ before, alignment, kinds, went }: Comparison): void {
  for (const old of went.size ? before.lines : []) {
    const line = alignment.successorOf(old);
    if (!line || went.has(old) || kinds.get(line) === "added") continue;
    for (let holder = old.parent; holder; holder = holder.parent) went.delete(holder);
  }
}

/** After a sort, the rows between those that moved are listed too, so that the list reads in its order. */
function markSorted({ after, kinds }: Comparison): void {
  const moved = after.lines.filter((line) => kinds.get(line) === "moved");
  for (const siblings of groupBy(moved, (line) => `${line.parent?.index}`).values()) {
    const [first, last] = [siblings[0], siblings.at(-1)];
    if (!first || !last) continue;
    const range = after.lines.slice(first.index, last.index + 1).filter((line) => line.parent === first.parent);
    const starts = range.filter(
      (line, at) => kinds.get(line) === "moved" && kinds.get(range[at - 1] as Line) !== "moved",
    );
    if (starts.length > MOST_MOVES) for (const line of range) if (isSilent(kinds.get(line))) kinds.set(line, "moved");
  }
}

/** After a filter, what is left of a list is the answer. */
function markRemaining({ before, after, alignment, kinds, went }: Comparison): void {
  if (went.size < FEWEST_FILTERED) return;
  const shapeOf = (old: Line): string => {
    const list = (before.outline.rowAround(old) ?? before.outline.around(old)[0])?.parent;
    return `${list?.first} ${old.item.role} ${before.outline.pathOf(old)} ${styleOf(old.item.element)}`;
  };
  const isRow = (old: Line): boolean => isItem(old) || old.item.hasRef || before.outline.rowAround(old) !== undefined;
  const remaining = new Set<Line>();
  for (const alike of groupBy(before.lines, shapeOf).values()) {
    const gone = alike.filter((old) => went.has(old));
    if (gone.length < FEWEST_FILTERED || !isRow(alike[0] as Line)) continue;
    const gaps = alike.filter((old, at) => went.has(old) && !went.has(alike[at - 1] as Line)).length;
    if (2 * gone.length < alike.length && gaps <= MOST_GAPS) continue;
    for (const old of alike) if (!went.has(old)) remaining.add(alignment.successorOf(old) as Line);
  }
  for (const line of after.lines) {
    if (line.parent && remaining.has(line.parent)) remaining.add(line);
    if (remaining.has(line) && (isSilent(kinds.get(line)) || kinds.get(line) === "moved")) kinds.set(line, "remaining");
  }
}

function childrenOf(parent: Line, lines: readonly Line[]): Line[] {
  const children = [];
  for (let at = parent.index + 1; (lines[at]?.depth ?? 0) > parent.depth; at++)
    if (lines[at]?.parent === parent) children.push(lines[at] as Line);
  return children;
}

function isWrapper({ item }: Line): boolean {
  return !item.name && WRAPPERS.test(item.role);
}

/** A bare list comes and goes with the number of its items, and says nothing by itself. */
function saysNothing({ item }: Line): boolean {
  return !item.name && !item.state && !item.hasRef && item.role === "list";
}

/** A test for being one of `roots` or inside one, which climbs each branch only once. */
function within(roots: Set<Element>): (element: Element) => boolean {
  const answers = new Map<Element, boolean>();
  const test = (element: Element | null): boolean => {
    if (!element || !roots.size) return false;
    const answer = answers.get(element) ?? (roots.has(element) || test(parentOf(element)));
    answers.set(element, answer);
    return answer;
  };
  return test;
}
