// The numbers by which the app knows elements, and whether a number still means what it meant.
//
// Frameworks reuse an element to show something else. So a number stands for an element together with its fingerprint: its
// caption and, where others have the same caption, the text of its row. A new fingerprint gets a new number.
// Pages also show the same thing with another element. The number then passes to that element.

import { nameOf } from "../aria/names.ts";
import { CAPTIONED, CELLS, FIELDS } from "../aria/roles.ts";
import { attributeOf, textIn } from "../dom/accessors.ts";
import { Refusal } from "../dom/refusal.ts";
import { parentOf } from "../dom/tree.ts";
import type { Line, Outline } from "./outline.ts";
import { Controls, groupBy, type Identity } from "./recognition.ts";
import { type Departed, findSuccessors } from "./successors.ts";

export interface Subject {
  element: Element;
  role: string;
}

interface Entry extends Subject {
  id: number;
  row: Node | null;
  /** No other had its caption when it was recorded. */
  wasAlone: boolean;
  /** The row's letters alone tell it from its neighbours, so a price or a clock in it may tick. */
  ignoresDigits: boolean;
  /** Those that the agent was told of under this number. */
  fingerprints: string[];
}

/** A snapshot of the page as it shows. */
export interface View {
  outline: Outline;
  /** It ends an action of the agent, whose result will tell how the view has changed. */
  endsAction: boolean;
}

const FINGERPRINT_LENGTH = 200;
const MOST_EARLIER = 3000;
const ITEMS = new Set([...CAPTIONED, ...CELLS, "heading", "listitem", "row", "text"]);

const current = new WeakMap<Element, Entry>();
const byId = new Map<number, Entry>();
let lastId = 0;
let sweepAt = 5000;
/** The controls of the latest view. */
let latest: { controls: Controls; lines: Map<Entry, Line> } | undefined;
/** Those of earlier views, the most recent last. A view that comes back gets its numbers back. */
const earlier = new Map<Entry, Identity>();

export function idOf(element: Element): number {
  const entry = current.get(element);
  return entry && byId.has(entry.id) ? entry.id : register({ element, role: "" }).id;
}

export function elementOf(id: number): Element | undefined {
  return byId.get(id)?.element;
}

/** The element, also if it has left the page. */
export function known(id: number): Element {
  const element = elementOf(id);
  if (!element) throw gone();
  return element;
}

/** Whether the element is in the page, and shows what it showed when it got this number. */
export function isIntact(id: number): boolean {
  const entry = byId.get(id);
  if (!entry || !isInPage(entry.element)) return false;
  return !entry.fingerprints.length || entry.fingerprints.includes(fingerprintOf(entry, captionOf(entry)));
}

export function verify(id: number): void {
  if (isIntact(id)) return;
  const element = elementOf(id);
  if (!element || !isInPage(element)) throw gone();
  const advice = "use that ref if it is what you want, or take a new snapshot";
  throw new Refusal("stale-ref", "or its row shows something else now:", advice).naming(element);
}

/** Whether a control of the latest view has left the page since. */
export function hasLostControls(): boolean {
  return [...(latest?.lines.keys() ?? [])].some(({ element }) => !element.isConnected);
}

/** The part of the page that belongs to the element, as far as it is known. */
export function rowOf(element: Element): Node | null {
  return current.get(element)?.row ?? null;
}

/**
 * Notes the fingerprints of elements that the agent is about to hear of, given in document order. `acted` was the target of
 * the agent's own action: it and its row keep their numbers as they change, unless a neighbour has moved into them.
 */
export function recordFingerprints(subjects: readonly Subject[], acted?: Element, view?: View): void {
  const own = acted && (rowOf(acted) ?? acted);
  const taken =
    own &&
    new Set([...byId.values()].filter((entry) => !own.contains(entry.element)).flatMap((entry) => entry.fingerprints));
  const twins = groupBy(subjects, captionOf);
  const fresh = new Set<Element>();
  for (const [caption, group] of twins) {
    for (const [index, subject] of group.entries()) {
      const { element } = subject;
      const entry = current.get(element);
      // Alone, it needed no row. So nothing says that it is still in the same one.
      const hasJoinedList =
        view && entry?.wasAlone && group.length > 1 && !entry.row && findRow(subject, ...neighbours(group, index));
      if (!entry?.fingerprints.length || !byId.has(entry.id) || hasJoinedList) {
        fresh.add(element);
        continue;
      }
      const fingerprint = fingerprintOf(entry, entry.role === group[0]?.role ? caption : captionOf(entry));
      if (entry.fingerprints.includes(fingerprint)) continue;
      if (!own?.contains(element) || taken?.has(fingerprint)) fresh.add(element);
      else entry.fingerprints = [...entry.fingerprints.slice(-7), fingerprint];
    }
  }
  const controls = view && new Controls(view.outline);
  if (controls && fresh.size) passOnNumbers(controls, fresh, acted, view.endsAction);
  for (const [caption, group] of twins)
    if (group.some(({ element }) => fresh.has(element))) recordGroup(caption, group, fresh);
  if (controls) setLatest(controls);
}

/** Gives each `fresh` element that shows a control which has lost its own element the number of that control. */
function passOnNumbers(now: Controls, fresh: Set<Element>, acted: Element | undefined, endsAction: boolean): void {
  if (!latest) return;
  const { controls, lines } = latest;
  const isVacant = (entry: Entry): boolean =>
    !isInPage(entry.element) || fresh.has(entry.element) || current.get(entry.element) !== entry;
  const actedEntry = acted && current.get(acted);
  const departed: Departed<Entry>[] = [];
  for (const [entry, line] of lines) {
    const identity = isVacant(entry) ? controls.identityOf(line) : undefined;
    const wasActedIn = (): boolean => controls.sharesRow(line, actedEntry && lines.get(actedEntry));
    if (identity) departed.push({ entry, identity, latest: { line, wasActedIn } });
  }
  for (const [entry, identity] of [...earlier].reverse()) if (isVacant(entry)) departed.push({ entry, identity });
  const search = { before: controls.outline, now, fresh, endsAction };
  for (const [{ item }, entry] of findSuccessors(departed, search)) {
    if (current.get(entry.element) === entry) current.delete(entry.element);
    entry.element = item.element;
    entry.fingerprints = [];
    current.set(item.element, entry);
  }
}

function setLatest(controls: Controls): void {
  const lines = new Map<Entry, Line>();
  for (const line of controls.outline.lines) {
    const entry = line.item.hasRef ? current.get(line.item.element) : undefined;
    if (!entry) continue;
    lines.set(entry, line);
    earlier.delete(entry);
  }
  for (const [entry, line] of latest?.lines ?? []) {
    const identity = lines.has(entry) ? undefined : latest?.controls.identityOf(line);
    if (identity) earlier.set(entry, identity);
  }
  for (const entry of earlier.keys()) if (earlier.size > MOST_EARLIER) earlier.delete(entry);
  latest = { controls, lines };
  if (byId.size > sweepAt) sweep();
}

function recordGroup(caption: string, group: Subject[], fresh: Set<Element>): void {
  const rows = group.map((subject, index) => findRow(subject, ...neighbours(group, index)));
  const letters = rows.map((row) => withoutDigits(textOf(row)));
  const uses = new Map<string, number>();
  for (const text of letters) uses.set(text, (uses.get(text) ?? 0) + 1);
  group.forEach((subject, index) => {
    if (!fresh.has(subject.element)) return;
    const unrecorded = current.get(subject.element);
    const entry = unrecorded?.fingerprints.length === 0 && byId.has(unrecorded.id) ? unrecorded : register(subject);
    entry.role = subject.role;
    entry.row = rows[index] ?? null;
    entry.wasAlone = group.length === 1;
    entry.ignoresDigits = group.length > 1 && uses.get(letters[index] ?? "") === 1;
    entry.fingerprints = [fingerprintOf(entry, caption)];
  });
}

function neighbours(group: Subject[], index: number): [Element | undefined, Element | undefined] {
  return [group[index - 1]?.element, group[index + 1]?.element];
}

/** The most around the element that holds none of its twins. */
function findRow({ element, role }: Subject, before?: Element, after?: Element): Node | null {
  if (!FIELDS.has(role) && !CAPTIONED.has(role)) return null;
  // Links to one address do the same, whichever row they are in.
  if (role === "link" && /^(?!#?$|javascript:)/.test(attributeOf(element, "href") ?? "")) return null;
  const item = element.closest("li, tr, [role=row], [role=listitem]");
  if (!before && !after) return FIELDS.has(role) ? null : item;
  const holdsTwin = (one: Element | null): boolean =>
    !one || one.contains(before ?? null) || one.contains(after ?? null);
  if (item && !holdsTwin(item)) return item;
  let row = element;
  for (let up = parentOf(row); up && !holdsTwin(up); up = parentOf(up)) row = up;
  if (row === element) return element.previousSibling;
  // Twins that are far apart, such as a header's and a footer's, are not rows of one list.
  const isAlike = (other: Element | null): boolean => other?.localName === row.localName;
  return isAlike(row.previousElementSibling) || isAlike(row.nextElementSibling) ? row : null;
}

function captionOf({ element, role }: Subject): string {
  if (!ITEMS.has(role)) return FIELDS.has(role) || role === "img" ? `${role} ${nameOf(element, role)}` : role;
  const text = textOf(element).trim() || nameOf(element, role);
  return `${role} ${text} ${attributeOf(element, "aria-label") ?? ""} ${attributeOf(element, "href") ?? ""}`.slice(
    0,
    1000,
  );
}

function fingerprintOf(entry: Entry, caption: string): string {
  if (!entry.row) return caption;
  return `${caption}\n${entry.ignoresDigits ? withoutDigits(textOf(entry.row)) : textOf(entry.row)}`;
}

function textOf(node: Node | null): string {
  return (node ? textIn(node) : "").trimStart().slice(0, FINGERPRINT_LENGTH);
}

function withoutDigits(text: string): string {
  return text.replace(/[\d.,:+-]+/g, "");
}

function register({ element, role }: Subject): Entry {
  const entry = { id: ++lastId, element, role, row: null, wasAlone: true, ignoresDigits: false, fingerprints: [] };
  current.set(element, entry);
  byId.set(entry.id, entry);
  return entry;
}

function sweep(): void {
  for (const [id, entry] of byId) {
    if (!earlier.has(entry) && (!entry.element.isConnected || current.get(entry.element) !== entry)) byId.delete(id);
  }
  sweepAt = byId.size * 2 + 5000;
}

function isInPage(element: Element): boolean {
  return element.isConnected && element.ownerDocument === document;
}

function gone(): Refusal {
  return new Refusal("stale-ref", "is no longer in the page", "use a ref from the last result, or take a new snapshot");
}
