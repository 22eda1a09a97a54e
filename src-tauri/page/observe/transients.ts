// Alerts, status messages and toasts that appear and vanish between two results.

import { visibleText } from "../content/visible-text.ts";
import { post } from "../dom/messages.ts";
import { collapse, fold, hasWords } from "../dom/text.ts";
import { allElements, closest, isWithin, type Root } from "../dom/tree.ts";
import { isVisible } from "../layout/visibility.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

/** Nobody reads what is shown for less time than this. */
const CHECK_MS = 100;
const LONGEST_SHOWN_MS = 60_000;
/** A toast can take this long to fade or slide in. */
const MOST_CHECKS_UNSEEN = 4;
const MOST_CANDIDATES = 100;
const MOST_SHOWN = 10;
const KEPT_BASELINES = 3;
const LONGEST_TEXT = 300;

const LIVE = "[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], output";
export const MESSAGE = `${LIVE}, [class*=toast i], [class*=snackbar i], [id*=toast i], [id*=snackbar i]`;
const NO_MESSAGE = "input, textarea, select, [role=menu], [role=listbox], [role=tooltip], [role=progressbar]";

/** The message that a changed element is, or is part of. */
function messageAt(element: Element, isNew: boolean): Element | undefined {
  if ((element.textContent ?? "").length > 4 * LONGEST_TEXT || element.closest(NO_MESSAGE)) return undefined;
  if (element.querySelector(NO_MESSAGE)) return undefined;
  const floats = (one: Element): boolean => getComputedStyle(one).position === "fixed";
  const isOverlay = (): boolean => {
    const layer = closest(element, floats);
    // An app's whole shell may be fixed.
    return layer ? (layer.textContent ?? "").length <= 4 * LONGEST_TEXT : allElements(element).slice(0, 3).some(floats);
  };
  if (element.closest(MESSAGE)) return element;
  return element.querySelector(MESSAGE) ?? (isNew && isOverlay() ? element : undefined);
}

function shownText(element: Element): string {
  const isShown = element.isConnected && [element, ...allElements(element).slice(0, 3)].some(isVisible);
  return isShown ? collapse(visibleText(element, 2 * LONGEST_TEXT)) : "";
}

class Transients {
  /** The last few, because a message that is fading out is missing from the latest. */
  private baselines: Snapshot[] = [];
  private headings: Element[] = [];
  /** What the page has changed, whether it is new, and how often it was found unseen. */
  private readonly candidates = new Map<Element, { isNew: boolean; checks: number }>();
  private readonly shown = new Map<Element, { text: string; since: number }>();
  private readonly observer = new MutationObserver((records) => this.note(records));
  private readonly roots = new WeakSet<Root>();
  private timer: number | undefined;
  private isDuringDrag = false;

  /** What comes to float above the page until the drag's result is the picture of what is dragged. */
  passOverDragImage(): void {
    this.isDuringDrag = true;
  }

  /** The agent has been given this, and with it every message that still shows. */
  setBaseline(snapshot: Snapshot): void {
    this.reportVanished();
    this.observer.takeRecords();
    this.isDuringDrag = false;
    this.candidates.clear();
    this.shown.clear();
    this.baselines = [snapshot, ...this.baselines].slice(0, KEPT_BASELINES);
    const attributeFilter = ["class", "style", "hidden"];
    for (const root of [document, ...snapshot.shadowRoots].filter((one) => !this.roots.has(one))) {
      this.roots.add(root);
      this.observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter });
    }
  }

  /** A step that tells nothing has seen this. A heading shows that an overlay is a dialog to work in, and no message. */
  passOverDialogs({ lines }: Snapshot): void {
    this.headings = lines.filter(({ item }) => item.role === "heading").map(({ item }) => item.element);
    for (const element of this.shown.keys()) if (this.isDialog(element)) this.shown.delete(element);
  }

  private isDialog(overlay: Element): boolean {
    return !overlay.closest(MESSAGE) && this.headings.some((heading) => isWithin(heading, overlay));
  }

  private note(records: MutationRecord[]): void {
    for (const { type, target, addedNodes } of records) {
      for (const node of type === "childList" ? addedNodes : [target]) {
        if (this.candidates.size >= MOST_CANDIDATES) break;
        const element = node instanceof Element ? node : node.parentElement;
        const isNew = type === "childList" && element === node && !this.isDuringDrag;
        if (element && !this.candidates.has(element)) this.candidates.set(element, { isNew, checks: 0 });
      }
    }
    this.checkSoon();
  }

  private checkSoon(): void {
    if (this.timer !== undefined || !(this.candidates.size || this.shown.size)) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.reportVanished();
      this.findShown();
      this.checkSoon();
    }, CHECK_MS);
  }

  private findShown(): void {
    for (const [element, candidate] of this.candidates) {
      const message = element.isConnected ? messageAt(element, candidate.isNew) : undefined;
      const text = message ? shownText(message) : "";
      if (message && !text && ++candidate.checks < MOST_CHECKS_UNSEEN) continue;
      this.candidates.delete(element);
      if (!message || !hasWords(text) || text.length > LONGEST_TEXT || this.shown.size >= MOST_SHOWN) continue;
      if (this.isDialog(message)) continue;
      if (this.wasGiven(message, text) || [...this.shown.values()].some((one) => one.text.includes(text))) continue;
      this.shown.set(message, { text, since: performance.now() });
    }
  }

  private wasGiven(message: Element, text: string): boolean {
    return this.baselines.some(({ lines }) =>
      lines.some(({ item }) => item.name && fold(text).includes(fold(item.name)) && isWithin(item.element, message)),
    );
  }

  private reportVanished(): void {
    for (const [element, { text, since }] of this.shown) {
      // A counter or a percentage that ticks is still the same message.
      const remains = shownText(element).replace(/\d+/g, "").includes(text.replace(/\d+/g, ""));
      if (!remains) post({ kind: "transient", text });
      if (!remains || performance.now() - since > LONGEST_SHOWN_MS) this.shown.delete(element);
    }
  }
}

export const transients = new Transients();
