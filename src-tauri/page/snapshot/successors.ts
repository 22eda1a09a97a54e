// Decides which new element takes the place of which control that has lost its own.

import { type Line, type Outline, textsOf } from "./outline.ts";
import { type Controls, groupBy, type Identity } from "./recognition.ts";

export interface Departed<T> {
  entry: T;
  identity: Identity;
  /** For one that was in the view before this one. Only such a control is followed through a change. */
  latest?: { line: Line; wasActedIn: () => boolean };
}

export interface Search {
  before: Outline;
  now: Controls;
  /** The elements that have no number yet for what they show. */
  fresh: Set<Element>;
  endsAction: boolean;
}

/** Where several of `departed` had the same identity, the first wins. */
export function findSuccessors<T>(departed: Departed<T>[], { before, now, fresh, endsAction }: Search): Map<Line, T> {
  const successors = new Map<Line, T>();
  const placed = new Set<Departed<T>>();
  const isFree = (line: Line | undefined): line is Line =>
    line !== undefined && fresh.has(line.item.element) && !successors.has(line);
  const place = (one: Departed<T>, line: Line | undefined): void => {
    if (!isFree(line)) return;
    successors.set(line, one.entry);
    placed.add(one);
  };
  // A sidebar stays when the agent goes to another address. A row below another patient's name does not, though it
  // reads the same.
  const firstNews = endsAction ? firstNewText(before, now.outline) : 0;
  const find = (one: Departed<T>, at: (anyAddress: boolean) => Line | undefined): Line | undefined => {
    const found = at(false);
    if (found || !one.latest || !endsAction) return found;
    const elsewhere = at(true);
    return elsewhere && elsewhere.index < firstNews ? elsewhere : undefined;
  };
  const findSame = (one: Departed<T>): Line | undefined => find(one, (any) => now.findSame(one.identity, any));

  const recent = departed.filter((one) => one.latest);
  for (const one of recent) place(one, now.findSame(one.identity, false));
  // A list that comes back has its own numbers, also for rows that the view in between had too.
  for (const one of departed) if (!one.latest && one.identity.twins > 1) place(one, findSame(one));
  for (const one of recent) if (!placed.has(one)) place(one, findSame(one));
  for (const twins of groupBy(recent, (one) => one.identity.kind).values()) {
    const left = twins.filter((one) => !placed.has(one));
    const changed = left.flatMap((one) => {
      const line = find(one, (any) => now.findChanged(one.identity, any, one.latest?.wasActedIn() ?? false));
      return isFree(line) ? [{ one, line }] : [];
    });
    // In a list whose rows are mostly others, a row that looks much the same is another too.
    const isSameList = 2 * (left.length - changed.length) <= (twins[0]?.identity.twins ?? 0);
    if (isSameList) for (const { one, line } of changed) place(one, line);
  }
  for (const one of departed) if (!one.latest && !placed.has(one)) place(one, findSame(one));
  return successors;
}

/** The index of the first line that is no control and has words which were not there before. */
function firstNewText(before: Outline, now: Outline): number {
  const wordsOf = (line: Line): string =>
    textsOf(line)
      .join()
      .replace(/\P{L}+/gu, "");
  const isText = ({ item }: Line): boolean => !item.operable;
  const known = new Set(["", ...before.lines.filter(isText).map(wordsOf)]);
  return now.lines.find((line) => isText(line) && !known.has(wordsOf(line)))?.index ?? now.lines.length;
}
