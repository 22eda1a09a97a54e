// The person's search in one document. Matches are painted as CSS highlights, which leave the DOM alone.

import type { TextMatches } from "../../types/script.ts";
import { tagOf } from "../dom/accessors.ts";
import { closest, forEachChild, parentOf, type Root, rootOf, UNRENDERED } from "../dom/tree.ts";
import { rawBoxOf } from "../layout/boxes.ts";
import { isFadedOut, isOutOfReach, isRendered } from "../layout/visibility.ts";
import { isSecret, isTextField, type TextField } from "../redact/secret-fields.ts";
import { countInPdf, isPdfViewer, showInPdf } from "./pdf-search.ts";

const MOST_MATCHES = 10_000;
const [ALL, CURRENT] = ["sidebar-match", "sidebar-current-match"];
const RULES = `::highlight(${ALL}) { background-color: #fff176; color: #000 }
  ::highlight(${CURRENT}) { background-color: #ff9632; color: #000 }`;

/** A text, or a field's value, with its place in the joined text. */
interface Piece {
  node: Text | TextField;
  start: number;
}

interface Match {
  start: number;
  /** A highlight cannot reach into a field. */
  place: Range | TextField;
}

let matches: Match[] = [];
let shown: Match | undefined;
let outline: Animation | undefined;
let sheet: CSSStyleSheet | undefined;
const styled = new Set<Root>();

const isBesideViewport = (box: DOMRect): boolean =>
  box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;

/** Not in a shut accordion, a faded menu, or text for screen readers. Scrolling to it may be needed. */
function canBeSeen({ place }: Match): boolean {
  const holder = place instanceof Range ? parentOf(place.startContainer) : place;
  if (!holder || !isRendered(holder)) return false;
  const isAway = isBesideViewport(rawBoxOf(place));
  return !closest(holder, (one) => {
    const style = getComputedStyle(one);
    const isAside = isAway && isOutOfReach(rawBoxOf(one), style.position) && isBesideViewport(rawBoxOf(one));
    return isAside || isFadedOut(one, style, isAway);
  });
}

/** The rendered text. A NUL stands between blocks, so that no match spans two. */
function joinText(): { text: string; pieces: Piece[] } {
  let text = "";
  const pieces: Piece[] = [];
  const add = (node: Piece["node"], content: string): void => {
    pieces.push({ node, start: text.length });
    text += content;
  };
  const visit = (element: Element): void => {
    const { display, visibility } = getComputedStyle(element);
    if (display === "none" || UNRENDERED.has(tagOf(element)) || element instanceof HTMLSelectElement) return;
    const isShut = element.matches("details:not([open])");
    const edge = display === "inline" || display === "contents" ? "" : "\0";
    text += tagOf(element) === "br" ? " " : edge;
    if (!isTextField(element)) {
      forEachChild(element, (child) => {
        if (isShut && !(child instanceof Element && tagOf(child) === "summary")) return;
        if (child instanceof Element) visit(child);
        else if (child instanceof Text && visibility === "visible") add(child, child.data);
      });
    } else if (!isSecret(element) && !/checkbox|radio/.test(element.type)) add(element, `${element.value}\0`);
    text += edge;
  };
  if (document.body && innerWidth * innerHeight > 0) visit(document.body);
  return { text, pieces };
}

function findMatches(wanted: string): Match[] {
  const { text, pieces } = joinText();
  const pattern = new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"), "giu");
  const found: Match[] = [];
  let at = 0;
  const pieceAt = (offset: number): Piece | undefined => {
    while ((pieces[at + 1]?.start ?? Infinity) <= offset) at++;
    return pieces[at];
  };
  for (const { index: start, 0: match } of text.matchAll(pattern)) {
    const end = start + match.length;
    const [first, last] = [pieceAt(start), pieceAt(end - 1)];
    if (!first || !last || found.length === MOST_MATCHES) break;
    if (first.node instanceof Text && last.node instanceof Text) {
      const place = new Range();
      place.setStart(first.node, Math.min(start - first.start, first.node.length));
      place.setEnd(last.node, Math.min(end - last.start, last.node.length));
      found.push({ start, place });
    } else if (!(first.node instanceof Text)) found.push({ start, place: first.node });
  }
  return found;
}

function paint(name: string, painted: Match[]): void {
  const highlight = new Highlight();
  for (const { place } of painted) {
    const root = place instanceof Range && rootOf(place.startContainer);
    if (!root) continue;
    highlight.add(place);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(RULES);
    }
    if (!styled.has(root)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    styled.add(root);
  }
  highlight.priority = name === CURRENT ? 1 : 0;
  // WebKitGTK 2.50 repaints what a highlight had only when that is emptied.
  CSS.highlights.get(name)?.clear();
  if (highlight.size) CSS.highlights.set(name, highlight);
  else CSS.highlights.delete(name);
}

/** The last match stays selected, as in any browser. */
function endSearch(): void {
  if (shown?.place instanceof Range && !document.activeElement?.matches(":read-write")) {
    getSelection()?.removeAllRanges();
    getSelection()?.addRange(shown.place);
  }
  shown = undefined;
  for (const root of styled) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  styled.clear();
}

export async function countMatches(text: string): Promise<TextMatches> {
  const none = { current: null, firstInView: null, isPdf: false, searchesPdf: false };
  if (isPdfViewer()) return { ...none, ...(await countInPdf(text)), searchesPdf: true };
  matches = text.trim() ? findMatches(text).filter(canBeSeen) : [];
  paint(ALL, matches);
  paint(CURRENT, []);
  outline?.cancel();
  if (!text.trim()) endSearch();
  const indexOf = (test: (match: Match) => boolean): number | null => {
    const index = matches.findIndex(test);
    return index < 0 ? null : index;
  };
  const from = shown?.start ?? Infinity;
  return {
    ...none,
    count: matches.length,
    current: indexOf(({ start }) => start >= from),
    firstInView: indexOf(({ place }) => rawBoxOf(place).top >= 0),
    isPdf: document.contentType === "application/pdf",
  };
}

export async function showMatch(index: number | null): Promise<void> {
  if (isPdfViewer()) return showInPdf(index);
  shown = matches[index ?? -1];
  if (!shown) return;
  const { place } = shown;
  paint(CURRENT, [shown]);
  const element = place instanceof Range ? place.startContainer.parentElement : place;
  const look = { outline: "3px solid #ff9632" };
  if (element === place) outline = element?.animate([look, look], { fill: "forwards" });
  // Each pane around it first, and then the page, for a match in a paragraph that is taller than the viewport.
  const isHidden = (): boolean => rawBoxOf(place).top < 0 || rawBoxOf(place).bottom > innerHeight;
  element?.scrollIntoView({ block: isHidden() ? "center" : "nearest", inline: "nearest", behavior: "instant" });
  if (isHidden()) scrollBy({ top: rawBoxOf(place).top - innerHeight / 2, behavior: "instant" });
}

export const currentMatch = (): Range | Element | undefined => shown?.place;
