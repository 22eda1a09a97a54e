// The page as a list of lines, within a budget.

import type { Line as WireLine } from "../types/script.ts";
import { activeElement, countElements, elementAt, withAncestors } from "./dom.ts";
import type { Item } from "./items.ts";
import { idOf, sign } from "./nodes.ts";
import { withoutBreakHints } from "./text.ts";
import { topModal } from "./visibility.ts";
import { Walk } from "./walk.ts";

export interface Line {
  item: Item;
  parent: Line | undefined;
  depth: number;
  node: number;
  /** Tells the texts of one block apart; 0 for an element's own line. */
  ordinal: number;
}

export interface Survey {
  lines: Line[];
  /** The roots of what was not looked at. */
  skipped: Set<Element>;
  visited: number;
  /** The characters that it took past the viewport, if it skipped anything. */
  reach: number;
  shadowRoots: ShadowRoot[];
}

export const NO_SURVEY: Survey = { lines: [], skipped: new Set(), visited: 0, reach: 0, shadowRoots: [] };

export type Extent = Required<Pick<SurveyOptions, "budget" | "reach">>;

export interface SurveyOptions {
  budget: number;
  /** Takes its place once the page has exceeded it, for what follows the viewport. */
  reach?: number;
  root?: Element;
  includeHidden?: boolean;
  interactiveOnly?: boolean;
  /** Looked at wherever they are. */
  touched?: Set<Element>;
  /** What is on screen, if that is known. */
  onScreen?: Element[];
  /** The target of the action that just ran. */
  acted?: Element;
}

/** The same as `Flags` in the app. */
const [HAS_REF, OPERABLE, OFFSCREEN, HIDDEN] = [1, 2, 4, 8];

/** The least budget that this document is known to exceed, which saves finding that out again. */
let exceeded = { budget: 0, elements: 0 };

/** A larger page that has exceeded a survey's reach is not walked once more just to see it exceed the budget too. */
const MOST_ELEMENTS_TRIED_WHOLE = 5000;

const SAMPLE_LIFE_MS = 250;
let sample = { place: "", time: 0, hits: [] as (Element | null)[] };

export function survey(options: SurveyOptions): Survey {
  const {
    budget,
    reach = budget,
    includeHidden = false,
    interactiveOnly = false,
    touched = new Set<Element>(),
  } = options;
  const root = options.root ?? (includeHidden ? undefined : topModal()) ?? document.documentElement;
  if (!root) return NO_SURVEY;
  let wanted: Set<Element> | undefined;
  const findWanted = (): Set<Element> => {
    wanted ??= withAncestors([...(options.onScreen ?? sampleScreen()), ...touched]);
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
  return { lines: flatten(items, options.acted), skipped, visited, reach, shadowRoots };
}

function isKnownToBeLong({ budget, reach }: Extent): boolean {
  const elements = countElements();
  return exceeded.elements === elements && (elements > MOST_ELEMENTS_TRIED_WHOLE ? reach : budget) <= exceeded.budget;
}

/** Whether a survey saw all that one of this extent would. */
export function covers({ skipped, reach }: Survey, extent: Extent): boolean {
  return skipped.size === 0 || (reach >= extent.reach && isKnownToBeLong(extent));
}

export function toWire({ item, depth, node, ordinal }: Line): WireLine {
  const flags =
    (item.hasRef ? HAS_REF : 0) |
    (item.operable ? OPERABLE : 0) |
    (item.offscreen ? OFFSCREEN : 0) |
    (item.hidden ? HIDDEN : 0);
  return [depth, node, ordinal, flags, item.role, withoutBreakHints(item.name), item.state, item.address];
}

/**
 * A sample of what is on screen. It finds a banner or a button that is fixed there though its parent is far away.
 * Hit tests are slow on a long page, so a survey that follows another at once adds only the middle, where dialogs open.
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

function flatten(items: Item[], acted: Element | undefined): Line[] {
  const lines: Line[] = [];
  const texts = new Map<Element, number>();
  const add = (item: Item, parent: Line | undefined): void => {
    const ordinal = item.role === "text" ? (texts.get(item.element) ?? 0) + 1 : 0;
    if (ordinal) texts.set(item.element, ordinal);
    const line = { item, parent, depth: parent ? parent.depth + 1 : 0, node: 0, ordinal };
    lines.push(line);
    for (const child of item.children) add(child, line);
    if (item.offscreen && item.children.some((child) => !child.offscreen)) item.offscreen = false;
  };
  for (const item of items) add(item, undefined);
  sign(
    lines.map((line) => line.item).filter((item) => item.hasRef),
    acted,
  );
  for (const line of lines) line.node = idOf(line.item.element);
  return lines;
}
