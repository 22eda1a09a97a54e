// The lines that differ between two snapshots of one document.

import type { Change, ChangeKind } from "../../types/script.ts";
import { clip, quote } from "../dom/text.ts";
import { parentOf } from "../dom/tree.ts";
import { type Line, type Snapshot, toWire } from "./snapshot.ts";

/** More than any result has room for. */
const MOST_CHANGES = 400;

export interface Difference {
  line: Line;
  kind: ChangeKind;
}

/** `touched` is what the page is known to have written, which counts as new even where `before` did not look. */
export function diff(before: Snapshot, after: Snapshot, touched: Set<Element>): Difference[] {
  const unmatched = new Set(before.lines);
  const kinds = new Map<Line, ChangeKind | undefined>();
  /** The line that each was before. */
  const origins = new Map<Line, Line>();
  const pair = (
    key: (line: Line) => string | number,
    kind: (old: Line, line: Line) => ChangeKind | undefined,
  ): void => {
    if (!unmatched.size || kinds.size === after.lines.length) return;
    const candidates = new Map<string | number, Line[]>();
    for (const old of [...unmatched].reverse()) {
      const name = key(old);
      if (!candidates.get(name)?.push(old)) candidates.set(name, [old]);
    }
    for (const line of after.lines) {
      const old = kinds.has(line) ? undefined : candidates.get(key(line))?.pop();
      if (!old || !unmatched.delete(old)) continue;
      kinds.set(line, kind(old, line));
      origins.set(line, old);
    }
  };
  const cameIntoView = (old: Line, line: Line): ChangeKind | undefined =>
    old.item.offscreen && !line.item.offscreen ? "shown" : undefined;
  const wasSkipped = within(before.skipped);
  const isSkipped = within(after.skipped);
  const isTouched = within(touched);

  pair((line) => `${line.node} ${words(line)}`, cameIntoView);
  for (const old of unmatched) if (old.item.element.isConnected && isSkipped(old.item.element)) unmatched.delete(old);
  for (const line of after.lines) {
    const { element, offscreen } = line.item;
    if (!kinds.has(line) && wasSkipped(element) && !isTouched(element))
      kinds.set(line, offscreen ? undefined : "shown");
  }
  // The same element, with other words or a new number.
  const ids = new Map<Element, number>();
  const slot = ({ item, ordinal }: Line): string => {
    if (!ids.has(item.element)) ids.set(item.element, ids.size);
    return ordinal ? `${ids.get(item.element)} ${item.name}` : `${ids.get(item.element)}`;
  };
  pair(slot, (old, line) =>
    line.ordinal ? cameIntoView(old, line) : words(old) === words(line) ? "renumbered" : "changed",
  );
  // The page drew the same thing again with new elements.
  pair(words, (old, line) => (line.item.hasRef ? "renumbered" : cameIntoView(old, line)));
  pair(
    (line) => `${ids.get(line.item.element) ?? -line.node} ${line.ordinal}`,
    () => "changed",
  );

  const kindOf = (line: Line): ChangeKind | undefined => (kinds.has(line) ? kinds.get(line) : "added");
  // A new value means little without the rest of its row.
  const hasNewValue = (line: Line): boolean => !line.item.operable && /added|changed/.test(kindOf(line) ?? "");
  const changedRows = new Set(
    after.lines.filter((line) => line.parent?.item.role === "row" && hasNewValue(line)).map((line) => line.parent),
  );
  const differences: Difference[] = [];
  for (const line of after.lines) {
    const own = kindOf(line);
    const isInChangedRow = changedRows.has(line) || changedRows.has(line.parent);
    const kind = isInChangedRow && own !== "added" ? "changed" : own;
    if (kind) differences.push({ line, kind });
  }
  return [
    ...differences,
    ...(keepsOrder(before, after, origins) ? [] : reordered(before, after, kinds)),
    ...[...unmatched].map((line): Difference => ({ line, kind: "removed" })),
  ].filter(({ line }) => !saysNothing(line));
}

function keepsOrder(before: Snapshot, after: Snapshot, origins: Map<Line, Line>): boolean {
  let at = 0;
  for (const line of after.lines) {
    const old = origins.get(line);
    if (old) at = before.lines.indexOf(old, at);
    if (at < 0) return false;
  }
  return true;
}

/** Lines that are the same but have changed places, as after a sort or a drag, in their new order. */
function reordered(before: Snapshot, after: Snapshot, kinds: Map<Line, ChangeKind | undefined>): Difference[] {
  const key = (line: Line): string => (line.item.hasRef ? `${line.node}` : words(line));
  const steady = after.lines.filter(
    (line) => kinds.has(line) && !kinds.get(line) && (line.item.name || line.item.state),
  );
  const once = (lines: Line[]): Map<string, Line | undefined> => {
    const seen = new Map<string, Line | undefined>();
    for (const line of lines) seen.set(key(line), seen.has(key(line)) ? undefined : line);
    return seen;
  };
  const [then, now] = [once(before.lines), once(steady)];
  const oldOrder = [...then.keys()].filter((name) => then.get(name) && now.get(name));
  const newOrder = [...now.keys()].filter((name) => then.get(name) && now.get(name));
  const differs = (name: string, index: number): boolean => name !== oldOrder[index];
  const moved = newOrder.slice(Math.max(newOrder.findIndex(differs), 0), newOrder.findLastIndex(differs) + 1);
  return moved.flatMap((name) => now.get(name) ?? []).map((line) => ({ line, kind: "moved" }));
}

/** `alreadyChanging` elements were already changing before the action, so their lines are the first to be cut. */
export function toChanges(differences: Difference[], alreadyChanging: Set<Element>): Change[] {
  const wasChanging = ({ line }: Difference): boolean =>
    alreadyChanging.has(line.item.element) || alreadyChanging.has(line.item.element.parentElement as Element);
  const minor = (one: Difference): number =>
    Number(wasChanging(one) || one.kind === "shown" || one.kind === "renumbered");
  const kept = new Set(differences.toSorted((a, b) => minor(a) - minor(b)).slice(0, MOST_CHANGES));
  const depths = new Map<Line, number>();
  return differences
    .filter((one) => kept.has(one))
    .map((one) => {
      const { line, kind } = one;
      const parentDepth = line.parent && depths.get(line.parent);
      const depth = parentDepth === undefined ? 0 : parentDepth + 1;
      depths.set(line, depth);
      const item = { ...line.item, state: line.item.state + (depth === 0 ? rowWords(line) : "") };
      return { kind, line: toWire({ ...line, item, depth }), alreadyChanging: wasChanging(one) };
    });
}

/** Which row a control is in, for one that is listed without it. */
function rowWords({ item, parent }: Line): string {
  const row = item.operable && parent?.item.role.match(/^(listitem|row)$/) ? parent.item : undefined;
  const text = row && [row, ...row.children].find((one) => one !== item && one.name)?.name;
  return text ? ` in ${quote(clip(text, 60))}` : "";
}

/** A bare list comes and goes with the number of its items, and says nothing by itself. */
function saysNothing({ item }: Line): boolean {
  return !item.name && !item.state && !item.hasRef && item.role === "list";
}

/** A pane's scroll position is left out: what came into view says more. */
function words({ item }: Line): string {
  return `${item.role} ${item.name}${item.state.replace(/ scroll=\d+\/\d+$/, "")} ${item.address}`;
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
