// Watches the page across an action: what it looked like before, when it has settled, and what changed.

import type { Mutations } from "../types/common.ts";
import type { Changes } from "../types/script.ts";
import { describe, titleAndScroll } from "./describe.ts";
import { diff, toChanges } from "./diff.ts";
import { activeElement, isFrame } from "./dom.ts";
import { asksToWait } from "./motion.ts";
import { NO_SURVEY, type Survey, survey } from "./survey.ts";
import { isStillTrue, observeAll, tell, tellFresh, told } from "./told.ts";
import { requestFrame, takeFrameRequests } from "./turns.ts";

/** Most pages fit whole. On a longer one, changes are seen as far as a default snapshot goes, and wherever it wrote. */
const EXTENT = { budget: 20_000, reach: 12_000 };
const MOST_TOUCHED = 500;
/** How long a spinner that the action brought is waited for. What it stands for may be a timer, which cannot be seen. */
const SPINNER_MS = 500;

export let watch: Watch | undefined;
const neverStill = new WeakSet<Node>();

const noMutations = (): Mutations => ({ added: 0, removed: 0, attributes: 0, characterData: 0 });

export function remember(snapshot: Survey): void {
  tellFresh(snapshot);
  watch?.stop();
}

class Watch {
  readonly mutations = noMutations();
  readonly touched = new Set<Element>();
  readonly focus = activeElement();
  readonly animations = new Set(document.getAnimations());
  /** Whether anything has begun to change since this was last reset. */
  stirred = false;
  readonly restyled = new Set<Node>();
  /** Whether a frame has begun since the latest input. */
  framed = false;
  private frame = 0;
  private scrolledTo = scrollY;
  private readonly markedBusy = new Set<Element>();
  private spinnerSeen: number | undefined;
  private readonly mutated = new WeakSet<Node>();
  private readonly observer = new MutationObserver((records) => this.note(records));

  constructor(
    before: Survey,
    readonly restless: Set<Element>,
  ) {
    observeAll(this.observer, before);
  }

  calm(): void {
    this.stirred = false;
    this.restyled.clear();
  }

  /** What is still being restyled is not waited for again. */
  giveUpOnMotion(): void {
    for (const node of this.restyled) neverStill.add(node);
  }

  awaitFrame(): void {
    this.framed = false;
    cancelAnimationFrame(this.frame);
    this.frame = requestFrame(() => {
      takeFrameRequests();
      this.framed = true;
      this.calm();
    });
  }

  /** Whether the page's own smooth scroll has gone on since the last call. */
  isGliding(): boolean {
    const before = this.scrolledTo;
    this.scrolledTo = scrollY;
    return before !== scrollY && getComputedStyle(document.documentElement).scrollBehavior === "smooth";
  }

  isWorthWaiting(begun: Animation[]): boolean {
    if (!asksToWait(begun, [...this.touched, ...this.markedBusy])) return false;
    this.spinnerSeen ??= performance.now();
    return performance.now() - this.spinnerSeen < SPINNER_MS;
  }

  stop(): void {
    this.note(this.observer.takeRecords());
    this.observer.disconnect();
    if (watch === this) watch = undefined;
  }

  private note(records: MutationRecord[]): void {
    for (const { type, target, addedNodes, removedNodes, attributeName } of records) {
      if (type !== "childList") this.mutations[type]++;
      this.mutations.added += addedNodes.length;
      this.mutations.removed += removedNodes.length;
      if (attributeName === "style" && !neverStill.has(target)) this.restyled.add(target);
      if (attributeName === "aria-busy" && target instanceof Element) this.markedBusy.add(target);
      this.stirred ||= !this.mutated.has(target);
      this.mutated.add(target);
      const reveals = type === "characterData" || attributeName === "hidden" || attributeName === "open";
      for (const node of reveals ? [target] : addedNodes) {
        const element = node instanceof Element ? node : node.parentElement;
        if (element && element !== document.body && this.touched.size < MOST_TOUCHED) this.touched.add(element);
      }
    }
  }
}

/** Starts watching, and gives what changed since the last result. */
export function begin(): Changes {
  watch?.stop();
  const now = isStillTrue(EXTENT) ? told : survey(EXTENT);
  const late =
    told === now || told === NO_SURVEY ? [] : diff(told, now, new Set()).filter(({ kind }) => kind !== "shown");
  const changing = late.flatMap(({ line: { item }, kind }) =>
    kind === "added" ? (item.element.parentElement ?? []) : item.element,
  );
  tell(now);
  watch = new Watch(now, new Set(changing.filter((element) => element !== document.body)));
  return report(now, toChanges(late, new Set()), late.length);
}

/** Stops watching, and gives what changed meanwhile. A document that the agent has not seen is new as a whole. */
export function finish(acted: Element | undefined): Changes {
  const watched = watch;
  watched?.stop();
  const touched = watched?.touched ?? new Set();
  const now = survey({ ...EXTENT, touched, acted });
  const differences = diff(told, now, touched);
  tellFresh(now);
  const changes = report(now, toChanges(differences, watched?.restless ?? new Set()), differences.length);
  const focus = activeElement();
  const focusMoved = focus && focus !== watched?.focus && !isFrame(focus);
  return {
    ...changes,
    mutations: watched?.mutations ?? changes.mutations,
    focus: focusMoved ? (describe([focus])[0] ?? null) : null,
  };
}

/** Our listener comes before the page's, and so does this frame callback. */
export function noteInput(event: Event): void {
  if (event.isTrusted) watch?.awaitFrame();
}

export function stopWatching(): void {
  watch?.stop();
}

function report(now: Survey, changes: Changes["changes"], total: number): Changes {
  const frames = now.lines
    .filter((line) => line.item.role === "iframe" && !line.item.offscreen)
    .map((line) => line.node);
  return { ...titleAndScroll(), changes, total, frames, mutations: noMutations(), focus: null, held: null };
}
