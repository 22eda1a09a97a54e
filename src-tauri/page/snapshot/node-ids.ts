// The numbers by which the app knows elements, and whether a number still means what it meant.
//
// Frameworks reuse an element to show something else. So a number stands for an element together with its fingerprint: its
// caption and, where others have the same caption, the text of its row. A new fingerprint gets a new number.

import { nameOf } from "../aria/names.ts";
import { CAPTIONED, CELLS, FIELDS } from "../aria/roles.ts";
import { attributeOf, textIn } from "../dom/accessors.ts";
import { Refusal } from "../dom/refusal.ts";
import { parentOf } from "../dom/tree.ts";

export interface Subject {
  element: Element;
  role: string;
}

interface Entry extends Subject {
  id: number;
  row: Node | null;
  /** The row's letters alone tell it from its neighbours, so a price or a clock in it may tick. */
  ignoresDigits: boolean;
  /** Those that the agent was told of under this number. */
  fingerprints: string[];
}

const FINGERPRINT_LENGTH = 200;
const ITEMS = new Set([...CAPTIONED, ...CELLS, "heading", "listitem", "row", "text"]);

const current = new WeakMap<Element, Entry>();
const byId = new Map<number, Entry>();
let lastId = 0;
let sweepAt = 5000;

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

/** Refuses unless the element is in the page, and shows what it showed when it got this number. */
export function verify(id: number): void {
  const entry = byId.get(id);
  if (!entry?.element.isConnected || entry.element.ownerDocument !== document) throw gone();
  if (entry.fingerprints.length && !entry.fingerprints.includes(fingerprintOf(entry, captionOf(entry)))) {
    const advice = "use that ref if it is what you want, or take a new snapshot";
    throw new Refusal("stale-ref", "or its row shows something else now:", advice).naming(entry.element);
  }
}

/** The part of the page that belongs to the element, as far as it is known. */
export function rowOf(element: Element): Node | null {
  return current.get(element)?.row ?? null;
}

/**
 * Notes the fingerprints of elements that the agent is about to hear of, given in document order. `acted` was the target of
 * the agent's own action: it and its row keep their numbers as they change, unless a neighbour has moved into them.
 */
export function recordFingerprints(subjects: readonly Subject[], acted?: Element): void {
  if (byId.size > sweepAt) sweep();
  const own = acted && (rowOf(acted) ?? acted);
  const taken =
    own &&
    new Set([...byId.values()].filter((entry) => !own.contains(entry.element)).flatMap((entry) => entry.fingerprints));
  const twins = new Map<string, Subject[]>();
  for (const subject of subjects) {
    const key = captionOf(subject);
    const group = twins.get(key);
    if (group) group.push(subject);
    else twins.set(key, [subject]);
  }
  for (const [caption, group] of twins) {
    const fresh = group.filter(({ element }) => {
      const entry = current.get(element);
      if (!entry?.fingerprints.length || !byId.has(entry.id)) return true;
      const fingerprint = fingerprintOf(entry, entry.role === group[0]?.role ? caption : captionOf(entry));
      if (entry.fingerprints.includes(fingerprint)) return false;
      if (!own?.contains(element) || taken?.has(fingerprint)) return true;
      entry.fingerprints = [...entry.fingerprints.slice(-7), fingerprint];
      return false;
    });
    if (fresh.length) recordGroup(caption, group, new Set(fresh));
  }
}

function recordGroup(caption: string, group: Subject[], fresh: Set<Subject>): void {
  const rows = group.map((subject, index) => findRow(subject, group[index - 1]?.element, group[index + 1]?.element));
  const letters = rows.map((row) => withoutDigits(textOf(row)));
  const uses = new Map<string, number>();
  for (const text of letters) uses.set(text, (uses.get(text) ?? 0) + 1);
  group.forEach((subject, index) => {
    if (!fresh.has(subject)) return;
    const unrecorded = current.get(subject.element);
    const entry = unrecorded?.fingerprints.length === 0 && byId.has(unrecorded.id) ? unrecorded : register(subject);
    entry.role = subject.role;
    entry.row = rows[index] ?? null;
    entry.ignoresDigits = group.length > 1 && uses.get(letters[index] ?? "") === 1;
    entry.fingerprints = [fingerprintOf(entry, caption)];
  });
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
  const entry = { id: ++lastId, element, role, row: null, ignoresDigits: false, fingerprints: [] };
  current.set(element, entry);
  byId.set(entry.id, entry);
  return entry;
}

function sweep(): void {
  for (const [id, entry] of byId) {
    if (!entry.element.isConnected || current.get(entry.element) !== entry) byId.delete(id);
  }
  sweepAt = byId.size * 2 + 5000;
}

function gone(): Refusal {
  return new Refusal("stale-ref", "is no longer in the page", "use a ref from the last result, or take a new snapshot");
}
