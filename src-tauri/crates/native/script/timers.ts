// In a document whose scripts are off, such as a sandboxed frame, WebKit calls no listener and no timer, not even
// ours. Promises still settle, so the engine keeps the time there.

import { sleep } from "./channel.ts";

const FRAME_MS = 16;

export const scriptsAreOff = (() => {
  let heard = false;
  const probe = new EventTarget();
  probe.addEventListener("probe", () => (heard = true));
  probe.dispatchEvent(new Event("probe"));
  return !heard;
})();

export function replaceTimers(): void {
  const pending = new Set<number>();
  let last = 0;
  const start = (run: () => void, ms = 0) => {
    const id = ++last;
    pending.add(id);
    sleep(Math.max(0, Math.ceil(ms))).then(() => pending.delete(id) && run());
    return id;
  };
  const cancel = (id: number) => void pending.delete(id);
  Object.assign(globalThis, {
    setTimeout: start,
    clearTimeout: cancel,
    requestAnimationFrame: (run: FrameRequestCallback) => start(() => run(performance.now()), FRAME_MS),
    cancelAnimationFrame: cancel,
  });
}
