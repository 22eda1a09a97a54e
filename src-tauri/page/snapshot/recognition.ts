// Finds a control again after the page has drawn it anew: by its role, its name, its row, and the headings above it.
// Where two could be it, none is.

import { CAPTIONED, FIELDS } from "../aria/roles.ts";
import { attributeNamesOf, attributeOf, textIn } from "../dom/accessors.ts";
import { hasWords } from "../dom/text.ts";
import {
  type Box,
  holds,
  isItem,
  isListItem,
  type Line,
  MOST_LINES_IN_A_ROW,
  type Outline,
  sizeOf,
  styleOf,
  textsOf,
} from "./outline.ts";

/** What is kept of a control to know it by. It holds no element. */
export interface Identity {
  /** Role, name and path. Controls of one kind are twins. */
  kind: string;
  headings: string;
  /** The page's address. Empty in the navigation, which is the same control in every view. */
  address: string;
  scope: Scope;
  /** The texts of its row, each marked as before or after it. */
  row: string[];
  /** For a row within a row, such as a chip in a table's cell: how many elements up the outer one is, and its label. */
  outer: { reach: number; label: string } | undefined;
  twins: number;
  /** Its place among them. */
  rank: number;
  /** Set if a twin has the same row: what else tells it apart, which may be nothing. */
  detail: string | undefined;
  /** The labels in its row that no twin's row has. */
  marks: string[];
  /** It has no row, so `row` is from the part of the page that it is in. */
  isLoose: boolean;
}

/** Where its row is, and which of the texts there count. A candidate is judged by the same. */
interface Scope {
  /** How many elements up. */
  reach: number;
  /**
   * `beside` leaves out the controls beside it, which do not say what it is about. `leading` is for a tab or a tool above
   * content that changes. `previous` is for twins side by side in one box, which go by the line before each.
   */
  texts: "all" | "beside" | "leading" | "previous" | "none";
}

/** Marks a text of a row as the name of a button. Many show only while the pointer is on the row. */
const BUTTON = "*";
const OWN_CONTENT: Scope = { reach: 0, texts: "all" };
const NO_ROW: Scope = { reach: -1, texts: "none" };
/** A name this long tells by itself what it is about. */
const TELLING_NAME = 30;
const FEWEST_IN_A_MENU = 3;
const ON_EVERY_VIEW = /^(navigation|banner|contentinfo)$/;
/** A control that turns a page or a calendar. It stays the same one when the title and the content beside it change. */
const PAGER = /^[‹›«»<>←→ ]*((next|prev|previous)( (page|day|week|month|year))?)?[‹›«»<>←→ ]*$/i;
const LANDMARK = /^(navigation|banner|contentinfo|complementary|main|dialog|alertdialog)$/;
/** Times, ages, and positions in a list such as "1-50 of 90". They change while what they are about stays. */
const PASSING = /\b\d+:\d\d(:\d\d)?|\b\d+ ?\p{L}+ ago\b|\b\d+ ?[-–] ?\d+ \p{Ll}+ \d+/gu;
/** Amounts and counts. Other numbers may be what a row is known by. */
const VALUES = /^\P{L}?\d{1,2}$|\b\d+[.,]\d+|(?<=[:×$€£¥] ?)\d+/gu;

const labelsIn = (row: string[]): string[] =>
  row.map((text) => text[0] + text.slice(1).replace(VALUES, "")).filter(hasWords);
const isSubset = (some: string[], all: string[]): boolean => some.every((text) => all.includes(text));
const nests = (one: string[], other: string[]): boolean => isSubset(one, other) || isSubset(other, one);

/** The controls of one snapshot. Nothing is worked out until the page has replaced one. */
export class Controls {
  private readonly address = location.href;
  private readonly kinds = new Map<string, Line[]>();
  private readonly sections = new Map<Line, { kind: string; headings: string; address: string }>();
  private readonly identities = new Map<Line, Identity>();
  private readonly byRow = new Map<string, Map<string, Line[]>>();
  private readonly byMark = new Map<string, Map<string, Line>>();

  constructor(readonly outline: Outline) {}

  identityOf(line: Line): Identity | undefined {
    this.classify();
    const kind = this.sections.get(line)?.kind;
    if (kind !== undefined && !this.identities.has(line)) this.identify(kind);
    return this.identities.get(line);
  }

  /** The one control with the same row under the same headings. `anyAddress` lets the page's address differ. */
  findSame(old: Identity, anyAddress: boolean): Line | undefined {
    let found = (this.indexByRow(old).get(old.row.join("\n")) ?? []).filter((one) => this.isIn(one, old, anyAddress));
    if (old.detail !== undefined) {
      if (!old.detail || this.twinsOf(old).length !== old.twins) return undefined;
      found = found.filter((line) => this.identityOf(line)?.detail === old.detail);
    }
    return found.length === 1 ? found[0] : undefined;
  }

  /** The control whose row has changed and is still about the same thing. */
  findChanged(old: Identity, anyAddress: boolean, wasActedIn: boolean): Line | undefined {
    const line = old.twins > 1 ? this.findChangedTwin(old) : this.findChangedAlone(old, wasActedIn);
    return line && this.isIn(line, old, anyAddress) ? line : undefined;
  }

  /** A row may gain a label, or lose one while the pointer is on it. One that does both is another row. */
  private findChangedTwin(old: Identity): Line | undefined {
    const twins = this.twinsOf(old);
    const marked =
      this.byMark.get(old.kind) ??
      new Map(twins.flatMap((line) => this.identityOf(line)?.marks.map((mark) => [mark, line] as const) ?? []));
    this.byMark.set(old.kind, marked);
    const isText = (mark: string): boolean => !mark.startsWith(BUTTON);
    const oldTexts = old.marks.filter(isText);
    const [line, ...others] = new Set(
      (oldTexts.length ? oldTexts : old.marks).flatMap((mark) => marked.get(mark) ?? []),
    );
    const now = line && !others.length ? this.identityOf(line) : undefined;
    if (!now) return undefined;
    const [had, has] = [labelsIn(old.row), labelsIn(now.row)];
    const newTexts = now.marks.filter(isText);
    const shared = oldTexts.filter((mark) => has.includes(mark));
    if (shared.length > 1 && (isSubset(oldTexts, has) || isSubset(newTexts, had))) return line;
    return now.rank === old.rank && now.twins === old.twins && isSubset(old.marks, has) ? line : undefined;
  }

  private findChangedAlone(old: Identity, wasActedIn: boolean): Line | undefined {
    const [line, twin] = this.twinsOf(old);
    if (!line || twin) return undefined;
    const row = this.rowText(line, old.scope);
    const isSame = old.isLoose
      ? sharesWords(old.row, row) || sharesWords(row, old.row)
      : nests(old.row, row) || (wasActedIn && nests(labelsIn(old.row), labelsIn(row)));
    return isSame ? line : undefined;
  }

  /** Whether `other` is in the row that `line` is known by. */
  sharesRow(line: Line, other: Line | undefined): boolean {
    const box = this.outline.around(line)[this.identityOf(line)?.scope.reach ?? -1];
    return box !== undefined && holds(box, other);
  }

  private twinsOf({ kind }: Identity): Line[] {
    this.classify();
    return this.kinds.get(kind) ?? [];
  }

  private isIn(line: Line, old: Identity, anyAddress: boolean): boolean {
    const section = this.sections.get(line);
    if (old.outer && this.outline.labelOf(line, old.outer.reach) !== old.outer.label) return false;
    return section?.headings === old.headings && (anyAddress || isSameAddress(section.address, old.address));
  }

  private indexByRow(old: Identity): Map<string, Line[]> {
    const key = `${old.scope.reach} ${old.scope.texts} ${old.kind}`;
    const index = this.byRow.get(key) ?? groupBy(this.twinsOf(old), (line) => this.rowText(line, old.scope).join("\n"));
    this.byRow.set(key, index);
    return index;
  }

  private classify(): void {
    if (this.sections.size) return;
    const { outline } = this;
    const controls = outline.lines.filter(({ item }) => item.hasRef);
    const peerKey = (line: Line): string =>
      `${line.item.role} ${outline.pathOf(line)} ${isKnownByStyle(line) ? styleOf(line.item.element) : ""}`;
    const peers = groupBy(controls, peerKey);
    const stems = groupBy(controls, (line) => `${peerKey(line)} ${withoutCount(line)}`);
    const landmarks = new Map<Line | undefined, Line | undefined>();
    const headingsIn = new Map<Line | undefined, string[]>();
    for (const line of outline.lines) {
      const { role, name, state, address, hasRef } = line.item;
      const landmark = LANDMARK.test(role) ? line : landmarks.get(line.parent);
      landmarks.set(line, landmark);
      const level = role === "heading" ? Math.min(Number(/level=(\d+)/.exec(state)?.[1] ?? 2), 9) : undefined;
      const above = (headingsIn.get(landmark) ?? []).slice(0, level);
      if (level !== undefined) headingsIn.set(landmark, Object.assign([...above], { [level]: withoutCounts(name) }));
      if (!hasRef) continue;
      const stem = `${peerKey(line)} ${withoutCount(line)}`;
      const isInMenu = (peers.get(peerKey(line))?.length ?? 0) >= FEWEST_IN_A_MENU && stems.get(stem)?.length === 1;
      const caption = isItem(line) ? "" : name.replace(PASSING, "");
      const kind = `${isInMenu && caption ? stem : `${peerKey(line)} ${caption}`} ${address}`;
      const isOnEveryView = ON_EVERY_VIEW.test(landmark?.item.role ?? "");
      const headings = isPager(line) ? "" : above.join("\n");
      this.sections.set(line, { kind, headings, address: isOnEveryView ? "" : this.address });
      if (!this.kinds.get(kind)?.push(line)) this.kinds.set(kind, [line]);
    }
  }

  private identify(kind: string): void {
    const twins = this.kinds.get(kind) ?? [];
    const hasTwins = twins.length > 1;
    const all = twins.map((line, rank) => {
      const boxes = this.outline.around(line);
      const scope =
        hasTwins && !isPane(line) && !(isItem(line) && textsOf(line).length)
          ? scopeAmong(boxes, twins[rank - 1], twins[rank + 1])
          : this.scopeAlone(line, boxes);
      const { headings = "", address = "" } = this.sections.get(line) ?? {};
      const row = this.rowText(line, scope);
      const box = boxes[scope.reach];
      const outer = hasTwins ? this.outline.outerRow(line, Math.max(scope.reach, 0)) : undefined;
      return { line, box, rank, scope, row, outer, headings, address, labels: [...new Set(labelsIn(row))] };
    });
    const sameRow = (one: (typeof all)[number]): string => [one.headings, one.outer?.label, ...one.row].join("\n");
    const rows = groupBy(all, sameRow);
    const details = new Map(
      all.map((one) => [one, rows.get(sameRow(one))?.length === 1 ? undefined : this.detailOf(one)]),
    );
    const sameDetail = groupBy(all, (one) => `${sameRow(one)} ${details.get(one)}`);
    const uses = groupBy(
      all.flatMap(({ labels }) => labels),
      (label) => label,
    );
    for (const one of all) {
      const { line, box, labels, ...known } = one;
      const isApart = sameDetail.get(`${sameRow(one)} ${details.get(one)}`)?.length === 1;
      this.identities.set(line, {
        ...known,
        kind,
        twins: twins.length,
        detail: isApart ? details.get(one) : "",
        marks: labels.filter((label) => uses.get(label)?.length === 1),
        isLoose: box !== undefined && !isListItem(box) && (isLarge(box) || sizeOf(box) === this.outline.lines.length),
      });
    }
  }

  /** The least around it that says what it is about. */
  private scopeAlone(line: Line, boxes: Box[]): Scope {
    const { role, name, address } = line.item;
    const item = boxes.findIndex((box) => isListItem(box) && !isLarge(box));
    if (isItem(line)) return OWN_CONTENT;
    if (address.length > 1 || name.length > TELLING_NAME) return NO_ROW;
    if (!this.sections.get(line)?.address && !/^(button|checkbox)$/.test(role)) return NO_ROW;
    if (item >= 0) return { reach: item, texts: "beside" };
    if (isPager(line)) return NO_ROW;
    const row: Scope = { reach: boxes.indexOf(this.outline.rowAround(line) as Box), texts: "beside" };
    if ((CAPTIONED.has(role) || (FIELDS.has(role) && !name)) && this.rowText(line, row).length) return row;
    if (!CAPTIONED.has(role) && !(FIELDS.has(role) && !name)) return NO_ROW;
    const reach = boxes.findIndex(
      (box, reach) => isLarge(box) || this.rowText(line, { reach, texts: "beside" }).length,
    );
    const [box, inner] = [boxes[reach], boxes[reach - 1]];
    if (!box) return NO_ROW;
    const isInBar = inner !== undefined && sizeOf(inner) >= FEWEST_IN_A_MENU && /\p{L}/u.test(name);
    return { reach, texts: inner && (isLarge(box) || isInBar) ? "leading" : "beside" };
  }

  private rowText(line: Line, { reach, texts }: Scope): string[] {
    const { outline } = this;
    const box = outline.around(line)[reach];
    const inBox = box ? outline.linesIn(box, MOST_LINES_IN_A_ROW) : [];
    const previous = outline.lines.slice(Math.max(line.index - 1, 0), line.index);
    const isPeer = (one: Line): boolean =>
      one.item.operable && (one.item.role === "button" || outline.pathOf(one) === outline.pathOf(line));
    const leads = (one: Line): boolean =>
      one.index < line.index && (!one.item.operable || isItem(one)) && one.item.name !== "";
    const lines = {
      all: () => inBox,
      beside: () => inBox.filter((one) => one === line || !isPeer(one)),
      leading: () => [
        ...inBox.filter(leads).slice(0, 1),
        ...previous.filter((one) => leads(one) && box && holds(box, one)),
      ],
      previous: () => previous,
      none: () => [],
    }[texts]();
    return lines
      .flatMap((one) => {
        const own = one === line && !isItem(line) ? [] : textsOf(one);
        const side = one.item.role === "button" ? BUTTON : one.index < line.index ? "<" : ">";
        return own.map((text) => side + text.replace(PASSING, ""));
      })
      .filter(hasWords);
  }

  /** What the fields of its row hold, and the markup of a control that has no words, such as a swatch. */
  private detailOf({ line, box }: { line: Line; box: Box | undefined }): string {
    const lines = box ? this.outline.linesIn(box, MOST_LINES_IN_A_ROW) : [];
    const values = lines.flatMap(({ item }) => item.state.match(/ value="(?:[^"\\]|\\.)*"/) ?? []);
    const { element, name } = line.item;
    const markup = name ? [] : (attributeNamesOf(element) ?? []).filter((one) => /^(id|name|style|data-.*)$/.test(one));
    return [...values, ...markup.map((one) => attributeOf(element, one))].join("\n");
  }
}

const isPane = ({ item }: Line): boolean => item.role === "scrollable";
/** It has no role or words of its own to be known by. */
const isKnownByStyle = (line: Line): boolean => isPane(line) || (line.item.role === "clickable" && !line.item.name);
const isPager = ({ item }: Line): boolean =>
  item.name !== "" && item.name.length < TELLING_NAME && PAGER.test(item.name);
const isLarge = (box: Box): boolean => sizeOf(box) > MOST_LINES_IN_A_ROW;

/** The most around a control that is still a row and holds neither of the twins next to it. */
function scopeAmong(boxes: Box[], before: Line | undefined, after: Line | undefined): Scope {
  const own = boxes.filter((box) => !holds(box, before) && !holds(box, after) && (sizeOf(box) > 1 || isListItem(box)));
  const small = own.filter((box) => !isLarge(box));
  const row = small.findLast(isListItem) ?? small.find((box) => sizeOf(box) === sizeOf(small.at(-1) ?? box)) ?? own[0];
  return row ? { reach: boxes.indexOf(row), texts: "all" } : { reach: -1, texts: "previous" };
}

/** An app shows its first view at its bare address, and under a fragment when it comes back to that view. */
function isSameAddress(one: string, other: string): boolean {
  const isStartOf = (bare: string, full: string): boolean =>
    full.startsWith(`${bare.replace(/#\/?$/, "")}#`) && !/#\/?[^/]/.test(bare);
  return one === other || isStartOf(one, other) || isStartOf(other, one);
}

/** Whether each of the texts that has words has one of them in `others`. */
function sharesWords(texts: string[], others: string[]): boolean {
  const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];
  const known = new Set(others.flatMap(wordsIn));
  return texts.map(wordsIn).every((words) => !words.length || words.some((word) => known.has(word)));
}

/** A name without its badge, as in "Inbox 19". */
function withoutCount({ item: { name, element } }: Line): string {
  const [, stem, count = ""] = /^(.*\p{L}) ?(\(\d+\)|\d+)$/u.exec(name.slice(0, 2 * TELLING_NAME + 1)) ?? [];
  const isBadge = count.startsWith("(") || /^\s*\d+\s*$/.test(textIn(element.lastElementChild ?? element));
  return stem && name.length <= 2 * TELLING_NAME && isBadge ? stem : name.replace(PASSING, "");
}

/** "Tasks (3)" and "3 tasks" head the same list when there are two. "Order 3" does not. */
function withoutCounts(heading: string): string {
  return heading.replace(/\(\d+\)|\b\d+(?= \p{Ll})/gu, "");
}

export function groupBy<T>(all: Iterable<T>, keyOf: (one: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const one of all) {
    const key = keyOf(one);
    if (!groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return groups;
}
