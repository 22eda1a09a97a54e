// What the page has done since an action began.

import type { Mutations } from "../../types/common.ts";
import { animationFrames } from "../dom/event-loop.ts";
import { clip } from "../dom/text.ts";
import { activeElement, closest } from "../dom/tree.ts";
import { showsSpinner } from "../layout/animations.ts";

const MOST_TOUCHED = 500;
const LONGEST_COMPLAINT = 200;
/** How long a spinner that the action brought is waited for. What it stands for may be a timer, which cannot be seen. */
const SPINNER_MS = 500;
/** Engines coarsen their clocks by up to this. */
const CLOCK_STEP_MS = 1;

export const noMutations = (): Mutations => ({ added: 0, removed: 0, attributes: 0, characterData: 0 });

export class Activity {
  readonly mutations = noMutations();
  /** What the page has added, rewritten or opened. */
  readonly touched = new Set<Element>();
  /** The fields that were found invalid. */
  readonly rejected = new Set<EventTarget | null>();
  readonly focusAtStart = activeElement();
  /** Whose `style` attribute has changed in the current frame. */
  readonly restyled = new Set<Node>();
  /** Whether a frame has begun since the latest input. */
  hasFrameAfterInput = false;
  printed = false;
  /** The class of something that the action brought has changed in the current frame. */
  hasRestaged = false;
  /** When a node last began to change, if that was in the current frame. */
  private newMutationAt = Number.NEGATIVE_INFINITY;
  private readonly animationsAtStart = new Set(document.getAnimations());
  private readonly mutated = new WeakSet<Node>();
  private readonly markedBusy = new Set<Element>();
  private scrolledTo = scrollY;
  private spinnerSeenAt: number | undefined;

  /** `alreadyChanging` were changing before the action too, as a clock does. */
  constructor(readonly alreadyChanging: Set<Element>) {}

  /** `alwaysMoving` are restyled by a script without end, so that says nothing about the action. */
  note(records: MutationRecord[], alwaysMoving: WeakSet<Node>): void {
    const now = performance.now();
    for (const { type, target, addedNodes, removedNodes, attributeName } of records) {
      if (type !== "childList") this.mutations[type]++;
      this.mutations.added += addedNodes.length;
      this.mutations.removed += removedNodes.length;
      if (attributeName === "style" && !alwaysMoving.has(target)) this.restyled.add(target);
      if (attributeName === "aria-busy" && target instanceof Element) this.markedBusy.add(target);
      if (attributeName === "class" && !this.hasRestaged) this.hasRestaged = this.hasBrought(target);
      if (!this.mutated.has(target)) this.newMutationAt = now;
      this.mutated.add(target);
      const reveals = type === "characterData" || attributeName === "hidden" || attributeName === "open";
      for (const node of reveals ? [target] : addedNodes) {
        const element = node instanceof Element ? node : node.parentElement;
        if (element && element !== document.body && this.touched.size < MOST_TOUCHED) this.touched.add(element);
      }
    }
  }

  private hasBrought(node: Node): boolean {
    return node instanceof Element && closest(node, (one) => this.touched.has(one)) !== null;
  }

  startFrame(): void {
    this.hasRestaged = false;
    this.newMutationAt = Number.NEGATIVE_INFINITY;
    this.restyled.clear();
  }

  /** Whether a node has begun to change since the frame began. The page's observers have seen all before that. */
  private get hasNewMutation(): boolean {
    return this.newMutationAt >= animationFrames.beganAt - CLOCK_STEP_MS;
  }

  /** Whether a node has begun to change in the current frame, or a script is moving one. */
  changedInFrame(): boolean {
    return this.hasNewMutation || this.restyled.size > 0;
  }

  /** The browser moves the focus to the field that keeps a form from being sent, and says why in a bubble. */
  complaintAbout(focus: Element | null): string {
    const isRejected = focus && this.rejected.has(focus) && "validationMessage" in focus;
    return isRejected ? clip(String(focus.validationMessage), LONGEST_COMPLAINT) : "";
  }

  isNew(animation: Animation): boolean {
    return !this.animationsAtStart.has(animation);
  }

  /** Whether the page's own smooth scroll has gone on since the last call. */
  isSmoothScrolling(): boolean {
    const before = this.scrolledTo;
    this.scrolledTo = scrollY;
    return before !== scrollY && getComputedStyle(document.documentElement).scrollBehavior === "smooth";
  }

  showsNewSpinner(newAnimations: Animation[]): boolean {
    if (!showsSpinner(newAnimations, [...this.touched, ...this.markedBusy])) return false;
    this.spinnerSeenAt ??= performance.now();
    return performance.now() - this.spinnerSeenAt < SPINNER_MS;
  }
}
