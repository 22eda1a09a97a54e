// In a document whose scripts are off, such as a sandboxed frame, neither engine runs our timers. Each has another way to wait.

const FRAME_MS = 16;

type Sleep = (ms: number) => Promise<unknown>;

/** Timers with a series of numbers of their own. */
function timers(sleep: Sleep): { start(run: () => void, ms?: number): number; cancel(id: number): void } {
  const pending = new Set<number>();
  let last = 0;
  return {
    start(run, ms = 0) {
      const id = ++last;
      pending.add(id);
      void sleep(Math.max(0, Math.ceil(ms))).then(() => pending.delete(id) && run());
      return id;
    },
    cancel: (id) => void pending.delete(id),
  };
}

export function shimTimeouts(sleep: Sleep): void {
  const { start, cancel } = timers(sleep);
  Object.assign(globalThis, { setTimeout: start, clearTimeout: cancel });
}

export function shimAnimationFrames(sleep: Sleep): void {
  const { start, cancel } = timers(sleep);
  Object.assign(globalThis, {
    requestAnimationFrame: (run: FrameRequestCallback) => start(() => run(performance.now()), FRAME_MS),
    cancelAnimationFrame: cancel,
  });
}
