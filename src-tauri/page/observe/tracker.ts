// Follows one document across the agent's actions: what the agent last saw of it, when it has settled after an action,
// and what changed. Settling lets the tasks and the frame that are due run, and goes on only while the action's own
// animations, timers or messages are pending.

import type { Changes, SettleArgs, Settled } from "../../types/script.ts";
import { describe } from "../content/describe.ts";
import { titleAndScroll } from "../content/page-info.ts";
import { animationFrames, nextFrame, nextMessage, nextTask, sleep } from "../dom/event-loop.ts";
import { type EventName, on } from "../dom/events.ts";
import { askMainWorld } from "../dom/page-listeners.ts";
import { activeElement } from "../dom/tree.ts";
import { growsControlFromNothing, movingAnimations } from "../layout/animations.ts";
import { isFrame } from "../layout/frames.ts";
import { sameLandmarks, toChanges } from "../snapshot/changes.ts";
import { type Difference, diff } from "../snapshot/diff.ts";
import { EMPTY_SNAPSHOT, EXTENT, type Snapshot, takeSnapshot } from "../snapshot/snapshot.ts";
import { Activity, noMutations } from "./activity.ts";
import { currentCauses, nextCausedCallback, responsesArrive } from "./causes.ts";
import { evidenceIn, textHashes } from "./evidence.ts";
import { Hover } from "./hover.ts";
import { Toasts } from "./toasts.ts";
import { transients } from "./transients.ts";

/** A script that restyles an element for longer than this is running an endless animation, not a transition. */
const SCRIPTED_MOTION_MS = 500;
/** On a slow machine that time holds few frames, and many scripts count frames. */
const FEWEST_FRAMES_OF_ENDLESS_MOTION = 12;
/** A page that goes on asking for frames, and changes nothing in them, draws on a canvas or runs a ticker. */
const MOST_FRAMES_ON_REQUEST = 2;
const MOST_ASSETS = 500;
const RECENT_SCROLL_MS = 100;

/** After these the page may look different, with no mutation. */
const INVALIDATING_EVENTS: EventName[] = [
  "animationend",
  "beforetoggle",
  "focusin",
  "focusout",
  "hashchange",
  "input",
  "pointerover",
  "resize",
  "scroll",
  "transitionend",
];

/** Mutations are observed in every state but `idle`. */
type State =
  | { name: "idle" }
  /** A frame has run since the document was parsed, and nothing has changed from its start on. */
  | { name: "loaded" }
  | { name: "acting"; activity: Activity }
  /** Nothing has changed since a step of this batch ended, so the next step can start from the baseline. */
  | { name: "betweenSteps"; batch: number; values: unknown[] };

class Tracker {
  private state: State = { name: "idle" };
  /** The page as the agent last saw it. Changes are reported against it. */
  private baseline = EMPTY_SNAPSHOT;
  /** While steps leave their changes untold: the page as the agent last saw it, and what has been written since. */
  private untold: { since: Snapshot; touched: Set<Element> } | undefined;
  private readonly observer = new MutationObserver((records) => this.noteMutations(records));
  private readonly toasts = new Toasts();
  private readonly hover = new Hover();
  private readonly alwaysMoving = new WeakSet<Node>();
  /** The batch whose last step did not wait for its timers, so that the next step has to. */
  private unsettledBatch: number | null = null;
  private skippedWaiting = false;
  private frameRequest = 0;
  private scrolledAt = Number.NEGATIVE_INFINITY;

  /** Our listeners come before the page's, and so do the frame callbacks that they ask for. */
  listen(): void {
    on(INVALIDATING_EVENTS, () => this.invalidate());
    on("scroll", () => {
      this.scrolledAt = performance.now();
      this.hover.noteScroll();
    });
    on("DOMContentLoaded", () => this.inNextFrame(() => this.state.name === "idle" && this.enter({ name: "loaded" })));
    on("pagehide", () => this.state.name === "loaded" && this.reset());
    on(["pointermove", "pointerdown", "pointerup", "keydown", "keyup", "beforeinput", "wheel"], (event) => {
      if (event.isTrusted && this.state.name === "acting") askMainWorld("sidebar-input");
    });
    on(["pointerover", "pointermove", "pointerout"], (event) => {
      if (event.isTrusted) this.hover.notePointer(event, this.state.name === "acting");
    });
    on("invalid", (event) => this.state.name === "acting" && this.state.activity.rejected.add(event.target));
    on(["pointerup", "keyup", "input"], (event) => event.isTrusted && this.noteInput());
  }

  /** The agent has been given this snapshot. */
  setBaseline(snapshot: Snapshot): void {
    this.reset();
    this.rebase(snapshot);
  }

  /** The page may have changed in a way that leaves no mutation and sends no event. */
  invalidate(): void {
    if (this.state.name === "betweenSteps") this.reset();
  }

  reset(): void {
    this.enter({ name: "idle" });
  }

  /** Whether an action is running, whose result will tell of it. */
  notePrint(): boolean {
    if (this.state.name === "acting") this.state.activity.printed = true;
    return this.state.name === "acting";
  }

  hasScrolledLately(): boolean {
    return performance.now() - this.scrolledAt < RECENT_SCROLL_MS;
  }

  /** Starts an action, and gives what has changed since the last result. */
  begin(batch: number | null, untold = false): Changes {
    const before = (!untold && this.untold?.since) || this.baseline;
    const now = this.canShareBaseline(batch) ? this.baseline : takeSnapshot(EXTENT);
    const isComparable = before !== now && before !== EMPTY_SNAPSHOT;
    const differences = isComparable ? diff(before, now, new Set()) : [];
    const late = this.toasts.withoutExpired(differences.filter(({ kind }) => kind !== "shown"));
    const changing = late.flatMap(({ line: { item }, kind }) =>
      kind === "added"
        ? (item.element.parentElement ?? [])
        : kind === "changed" || kind === "removed"
          ? item.element
          : [],
    );
    this.rebase(now, untold);
    if (batch === null || batch !== this.unsettledBatch) askMainWorld("sidebar-action-begins");
    this.enter({ name: "acting", activity: new Activity(new Set(changing.filter((one) => one !== document.body))) });
    return report(before, now, late, new Set());
  }

  async settle({ limitMs, until, afterTraffic }: SettleArgs): Promise<Settled> {
    const tasksOnly = until === "tasks";
    const state = this.currentState();
    const activity = state.name === "acting" ? state.activity : undefined;
    const hasRunFrame = activity?.hasFrameAfterInput ?? state.name === "loaded";
    if (!activity) this.reset();
    if (tasksOnly) await nextTask();
    this.skippedWaiting = tasksOnly;
    const start = performance.now();
    const left = (): number => limitMs - (performance.now() - start);
    if (afterTraffic && activity && !tasksOnly) await responsesArrive();
    const rests = tasksOnly || (await this.causedWorkEnds(activity, left, hasRunFrame && !afterTraffic));
    const { timerInMs, awaitsMessage, backgroundRequests } = currentCauses();
    const loading = [...document.images].filter((image) => !image.complete).slice(0, MOST_ASSETS);
    return {
      busy: !rests || (!tasksOnly && awaitsMessage),
      timerInMs: tasksOnly || !activity || timerInMs === null ? null : Math.round(timerInMs),
      assets: [...loading.map((image) => image.currentSrc || image.src), ...(activity ? backgroundRequests : [])],
    };
  }

  textHashes(): number[] {
    return textHashes(this.baseline);
  }

  /** Ends the action, and gives what changed. A document that the agent has not seen is new as a whole. */
  finish(target: Element | undefined, batch: number | null, untold = false): Changes {
    const state = this.currentState();
    const activity = state.name === "acting" ? state.activity : undefined;
    const earlier = untold ? undefined : this.untold;
    const before = earlier?.since ?? this.baseline;
    const touched = earlier?.touched ?? activity?.touched ?? new Set();
    const now = takeSnapshot({ ...EXTENT, touched, acted: target });
    const all = diff(before, now, touched);
    // If a toast's going is all that happened, the action may have been what closed it.
    const news = this.toasts.withoutExpired(all);
    const differences = news.length ? news : all;
    const toasts = this.toasts.note(now, differences, touched);
    const alreadyChanging = activity?.alreadyChanging ?? new Set();
    const changes = report(before, now, differences, alreadyChanging);
    const onlyToastsWait = toasts > 0 && currentCauses().timers <= toasts;
    this.rebase(now, untold);
    for (const element of untold ? touched : []) this.untold?.touched.add(element);
    this.unsettledBatch = this.skippedWaiting ? batch : null;
    if (this.unsettledBatch === null) askMainWorld("sidebar-action-ends");
    this.enter(batch === null ? { name: "idle" } : { name: "betweenSteps", batch, values: fieldValuesIn(now) });
    const focus = activeElement();
    const focusMoved = focus && focus !== activity?.focusAtStart && !isFrame(focus);
    return {
      ...changes,
      onlyToastsWait,
      evidence: evidenceIn(differences, alreadyChanging, !activity && before === EMPTY_SNAPSHOT),
      printed: activity?.printed ?? false,
      complaint: activity?.complaintAbout(focus) ?? "",
      mutations: activity?.mutations ?? changes.mutations,
      focus: focusMoved ? (describe([focus])[0] ?? null) : null,
    };
  }

  private rebase(snapshot: Snapshot, untold = false): void {
    // A message that an untold step brought is still news when it goes.
    if (!untold || this.baseline === EMPTY_SNAPSHOT) transients.setBaseline(snapshot);
    else transients.passOverDialogs(snapshot);
    this.untold = untold ? (this.untold ?? { since: this.baseline, touched: new Set() }) : undefined;
    this.baseline = snapshot;
  }

  private enter(state: State): void {
    cancelAnimationFrame(this.frameRequest);
    this.observer.disconnect();
    this.state = state;
    for (const root of state.name === "idle" ? [] : [document, ...this.baseline.shadowRoots])
      this.observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  /** With the mutations that have not been delivered yet. */
  private currentState(): State {
    this.noteMutations(this.observer.takeRecords());
    return this.state;
  }

  private noteMutations(records: MutationRecord[]): void {
    if (this.state.name === "acting") this.state.activity.note(records, this.alwaysMoving);
    else if (records.length) this.reset();
  }

  private noteInput(): void {
    if (this.state.name !== "acting") return;
    const { activity } = this.state;
    activity.hasFrameAfterInput = false;
    this.inNextFrame(() => {
      activity.hasFrameAfterInput = true;
      activity.startFrame();
    });
  }

  private inNextFrame(run: () => void): void {
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = animationFrames.request(() => {
      animationFrames.takePageRequests();
      run();
    });
  }

  private canShareBaseline(batch: number | null): boolean {
    const state = this.currentState();
    if (state.name !== "betweenSteps" || state.batch !== batch) return false;
    return fieldValuesIn(this.baseline).every((value, index) => value === state.values[index]);
  }

  /** Whether the page comes to rest after the last callback that the action has due in time. */
  private async causedWorkEnds(
    activity: Activity | undefined,
    left: () => number,
    hasRunFrame: boolean,
  ): Promise<boolean> {
    let rests = await this.comesToRest(activity, left(), hasRunFrame);
    while (rests && activity && (await nextCausedCallback(left)))
      rests = await this.comesToRest(activity, left(), false);
    return rests;
  }

  /** With `hasRunFrame`, the first frame has run already, and `activity` tells what came of it. */
  private async comesToRest(activity: Activity | undefined, limitMs: number, hasRunFrame: boolean): Promise<boolean> {
    const start = performance.now();
    const left = (): number => limitMs - (performance.now() - start);
    let needsFrame = !hasRunFrame;
    let [frames, framesOnRequest] = [0, 0];
    do {
      frames++;
      if (activity) activity.hasFrameAfterInput = false;
      if (needsFrame) {
        activity?.startFrame();
        animationFrames.takePageRequests();
      }
      await (needsFrame ? nextFrame() : nextTask());
      await nextMessage();
      needsFrame = true;
      const begun = document.getAnimations().filter((one) => activity?.isNew(one) ?? true);
      const transitions = movingAnimations(begun);
      if (transitions.length) {
        await Promise.race([Promise.allSettled(transitions.map((one) => one.finished)), sleep(left())]);
        continue;
      }
      if (activity?.showsNewSpinner(begun) || activity?.isSmoothScrolling()) continue;
      if (this.hover.isAboutToMove() || begun.some(growsControlFromNothing)) continue;
      // Ant Design takes a dialog through several classes, two frames apart, before it shows.
      if (activity?.hasRestaged && frames < FEWEST_FRAMES_OF_ENDLESS_MOTION) framesOnRequest = 0;
      if (animationFrames.takePageRequests() && framesOnRequest++ < MOST_FRAMES_ON_REQUEST) continue;
      if (performance.now() - start > SCRIPTED_MOTION_MS && frames >= FEWEST_FRAMES_OF_ENDLESS_MOTION) {
        for (const node of activity?.restyled ?? []) this.alwaysMoving.add(node);
        return true;
      }
      if (!activity?.changedInFrame()) return true;
    } while (left() > 0);
    return false;
  }
}

export const tracker = new Tracker();

/** Scripts set these with no mutation and no event. */
function fieldValuesIn({ lines }: Snapshot): unknown[] {
  const values: unknown[] = [];
  for (const { item } of lines) {
    const { element } = item;
    if (element instanceof HTMLInputElement) values.push(element.value, element.checked, element.indeterminate);
    else if (element instanceof HTMLTextAreaElement) values.push(element.value);
    else if (element instanceof HTMLSelectElement)
      values.push(Array.from(element.selectedOptions, (one) => one.index).join());
  }
  return values;
}

function report(before: Snapshot, now: Snapshot, differences: Difference[], alreadyChanging: Set<Element>): Changes {
  const frames = now.lines.filter(({ item }) => item.role === "iframe" && !item.offscreen).map((line) => line.node);
  return {
    ...titleAndScroll(),
    ...toChanges(before, now, differences, alreadyChanging),
    sameLandmarks: sameLandmarks(now, differences),
    onlyToastsWait: false,
    frames,
    mutations: noMutations(),
    focus: null,
    evidence: [],
    held: null,
    printed: false,
    complaint: "",
  };
}
