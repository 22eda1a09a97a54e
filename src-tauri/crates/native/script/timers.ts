// In a document whose scripts are off, such as a sandboxed frame, WebKit calls no listener and no timer, not even
// ours. Promises still settle, so the engine keeps the time there.

import { hearsEvents } from "../../../page/turns.ts";
import { sleep } from "./channel.ts";

const FRAME_MS = 16;

export const scriptsAreOff = !hearsEvents();

/** Timers with a series of numbers of their own. */
function clock(): { start(run: () => void, ms?: number): number; cancel(id: number): void } {
  const pending = new Set<number>();
  let last = 0;
  return {
    start(run, ms = 0) {
      const id = ++last;
      pending.add(id);
      sleep(Math.max(0, Math.ceil(ms))).then(() => pending.delete(id) && run());
      return id;
    },
    cancel: (id) => void pending.delete(id),
  };
}

export function replaceTimers(): void {
  const [timers, frames] = [clock(), clock()];
  Object.assign(globalThis, {
    setTimeout: timers.start,
    clearTimeout: timers.cancel,
    requestAnimationFrame: (run: FrameRequestCallback) => frames.start(() => run(performance.now()), FRAME_MS),
    cancelAnimationFrame: frames.cancel,
  });
}
