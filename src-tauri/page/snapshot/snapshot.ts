// The page as a list of lines, within a budget.

import type { Line as WireLine } from "../../types/script.ts";
import { withoutBreakHints } from "../dom/text.ts";
import { activeElement, countElements, withAncestors } from "../dom/tree.ts";
import { elementAt } from "../layout/hit-test.ts";
import { topModal } from "../layout/visibility.ts";
import type { Item } from "./item.ts";
import { hasLostControls, idOf, isIntact, recordFingerprints } from "./node-ids.ts";
import { type Line, Outline } from "./outline.ts";
import { Walk } from "./walk.ts";

export interface Snapshot {
  lines: Line[];
  outline: Outline;
  /** The roots of what was not looked at. */
  skipped: Set<Element>;
  visited: number;
  shadowRoots: ShadowRoot[];
}

export const EMPTY_SNAPSHOT: Snapshot = {
  lines: [],
  outline: new Outline([]),
  skipped: new Set(),
  visited: 0,
  shadowRoots: [],
};

/** Most pages fit whole. On a longer one, changes are seen as far as a default snapshot goes, and wherever it wrote. */
export const EXTENT = { budget: 20_000, reach: 12_000 };
/** How far a control is looked for that the agent may know from a later page of a snapshot. */
const SEARCH_BUDGET = 200_000;

type Extent = Required<Pick<SnapshotOptions, "budget" | "reach">>;

export interface SnapshotOptions {
  budget: number;
  /** Takes its place once the page has exceeded it, for what follows the viewport. */
  reach?: number;
  root?: Element;
  includeHidden?: boolean;
  interactiveOnly?: boolean;
  /** Looked at wherever they are. */
  touched?: Set<Element>;
  /** The target of the action that just ran. */
  acted?: Element;
}

/** The least budget that this document is known to exceed, which saves finding that out again. */
let exceeded = { budget: 0, elements: 0 };

/** A larger page that has exceeded a snapshot's reach is not walked once more just to see it exceed the budget too. */
const MOST_ELEMENTS_TRIED_WHOLE = 5000;

const SAMPLE_LIFE_MS = 250;
let sample = { place: "", time: 0, hits: [] as (Element | null)[] };

export function takeSnapshot(options: SnapshotOptions): Snapshot {
  const {
    budget,
    reach = budget,
    includeHidden = false,
    interactiveOnly = false,
    touched = new Set<Element>(),
  } = options;
  const root = options.root ?? (includeHidden ? undefined : topModal()) ?? document.documentElement;
  if (!root) return EMPTY_SNAPSHOT;
  const isView = !options.root && !includeHidden;
  if (!isView) followRedraw();
  let wanted: Set<Element> | undefined;
  const findWanted = (): Set<Element> => {
    wanted ??= withAncestors([...sampleScreen(), ...touched]);
    return wanted;
  };
  const run = (fromViewport: boolean): Walk =>
    new Walk(root, {
      budget: fromViewport ? reach : budget,
      fromViewport,
      includeHidden,
      interactiveOnly,
      whole: touched,
      wanted: findWanted,
    });

  const isPlain = root === document.documentElement && !includeHidden && !interactiveOnly;
  const isLong = isPlain && isKnownToBeLong({ budget, reach });
  let walk = run(isLong);
  if (!isLong && walk.skipped.size) {
    if (isPlain) exceeded = { budget, elements: countElements() };
    walk = run(true);
  }
  const { items, skipped, visited, shadowRoots } = walk;
  const lines = flatten(items);
  const outline = new Outline(lines);
  recordFingerprints(
    lines.map((line) => line.item).filter((item) => item.hasRef),
    options.acted,
    isView ? { outline, endsAction: options.touched !== undefined } : undefined,
  );
  for (const line of lines) line.node = idOf(line.item.element);
  return { lines, outline, skipped, visited, shadowRoots };
}

/** Call it before elements are numbered outside a snapshot, so that those which the page drew again keep their numbers. */
export function followRedraw(): void {
  if (hasLostControls()) takeSnapshot(EXTENT);
}

/** Looks for the element that now shows what this number stood for, if its own no longer does. */
export function findAgain(node: number): void {
  if (!isIntact(node) && takeSnapshot(EXTENT).skipped.size && !isIntact(node)) takeSnapshot({ budget: SEARCH_BUDGET });
}

function isKnownToBeLong({ budget, reach }: Extent): boolean {
  const elements = countElements();
  return exceeded.elements === elements && (elements > MOST_ELEMENTS_TRIED_WHOLE ? reach : budget) <= exceeded.budget;
}

export function toWire(line: Line): WireLine {
  const { item, depth } = line;
  const [node, ordinal] = line.knownAs ?? [line.node, line.ordinal];
  // JSON leaves out what is undefined, and a page has many lines.
  const flags = {
    hasRef: item.hasRef || undefined,
    operable: item.operable || undefined,
    offscreen: item.offscreen || undefined,
    hidden: item.hidden || undefined,
    inline: item.inline || undefined,
    sameCell: item.sameCell || undefined,
  };
  return [depth, node, ordinal, flags, item.role, withoutBreakHints(item.name), item.state, item.address];
}

/**
 * A sample of what is on screen. It finds a banner or a button that is fixed there though its parent is far away.
 * Hit tests are slow on a long page, so a snapshot that follows another at once adds only the middle, where dialogs open.
 */
function sampleScreen(): Element[] {
  const place = `${scrollX} ${scrollY} ${innerWidth} ${innerHeight}`;
  if (sample.place !== place || performance.now() - sample.time > SAMPLE_LIFE_MS) {
    const stops = (length: number): number[] => [40, length / 2, length - 48];
    const hits = stops(innerWidth).flatMap((x) => stops(innerHeight).map((y) => elementAt(x, y)));
    sample = { place, time: performance.now(), hits };
  }
  return [...sample.hits, elementAt(innerWidth / 2, innerHeight / 2), activeElement()].filter(
    (element) => element !== null,
  );
}

function flatten(items: Item[]): Line[] {
  const lines: Line[] = [];
  const texts = new Map<Element, number>();
  const add = (item: Item, parent: Line | undefined): void => {
    const ordinal = item.role === "text" ? (texts.get(item.element) ?? 0) + 1 : 0;
    if (ordinal) texts.set(item.element, ordinal);
    const line = { item, parent, depth: parent ? parent.depth + 1 : 0, index: lines.length, node: 0, ordinal };
    lines.push(line);
    for (const child of item.children) add(child, line);
    if (item.offscreen && item.children.some((child) => !child.offscreen)) item.offscreen = false;
  };
  for (const item of items) add(item, undefined);
  return lines;
}
