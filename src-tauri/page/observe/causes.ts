// The timers and messages that the running action has set going, as the page's own world reports them.

import { sleep } from "../dom/event-loop.ts";
import { askMainWorld } from "../dom/page-listeners.ts";
import type { Causes } from "../main-world/signals.ts";

const POLL_MS = 8;
const LONGEST_DELIVERY_MS = 300;
const LONGEST_REPORT = 120_000;
const NONE: Causes = {
  runs: 0,
  timers: 0,
  timerInMs: null,
  awaitsMessage: false,
  awaitsResponse: false,
  backgroundRequests: [],
};

let reported: unknown;

export function noteCauses(detail: unknown): void {
  reported = detail;
}

/** A page can forge the report. At worst, it is waited for up to the limit. */
export function currentCauses(): Causes {
  reported = undefined;
  askMainWorld("sidebar-ask-causes");
  if (typeof reported !== "string" || reported.length > LONGEST_REPORT) return NONE;
  try {
    const { runs, timers, timerInMs, awaitsMessage, awaitsResponse, backgroundRequests } = JSON.parse(reported);
    return {
      runs: Number(runs) || 0,
      timers: Number(timers) || 0,
      timerInMs: timerInMs === null ? null : Math.min(Math.max(Number(timerInMs) || 0, 0), 60_000),
      awaitsMessage: awaitsMessage === true,
      awaitsResponse: awaitsResponse === true,
      backgroundRequests: [...backgroundRequests].map(String),
    };
  } catch {
    return NONE;
  }
}

/** Waits for the next caused callback. False if none is due within the time that is `left`. */
export async function nextCausedCallback(left: () => number): Promise<boolean> {
  let causes = currentCauses();
  const { runs } = causes;
  while (causes.runs === runs) {
    const isDue = causes.awaitsMessage || (causes.timerInMs !== null && causes.timerInMs < left());
    if (!isDue || left() <= 0) return false;
    await sleep(causes.awaitsMessage ? POLL_MS : Math.min(causes.timerInMs ?? 0, 4 * POLL_MS));
    causes = currentCauses();
  }
  return true;
}

/** Waits for those that are due within `limitMs`. */
export async function causedTimersRun(limitMs: number): Promise<void> {
  const deadline = performance.now() + limitMs;
  while (await nextCausedCallback(() => deadline - performance.now()));
}

/** An engine tells the app of a response before the page has it. */
export async function responsesArrive(): Promise<void> {
  const deadline = performance.now() + LONGEST_DELIVERY_MS;
  while (currentCauses().awaitsResponse && performance.now() < deadline) await sleep(POLL_MS);
}
