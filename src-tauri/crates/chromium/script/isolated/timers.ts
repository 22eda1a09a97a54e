// In a document whose scripts are off, such as a sandboxed frame, Chromium runs no timer, not even ours. It runs tasks.

declare const scheduler: { postTask(run: () => void, options: { delay: number }): Promise<unknown> };

export function replaceDeadTimers(): void {
  if (!matchMedia("(scripting: none)").matches) return;
  const pending = new Set<number>();
  let last = 0;
  Object.assign(globalThis, {
    setTimeout(run: () => void, ms = 0): number {
      const id = ++last;
      pending.add(id);
      void scheduler.postTask(() => pending.delete(id) && run(), { delay: Math.max(0, Math.ceil(ms)) });
      return id;
    },
    clearTimeout: (id: number) => void pending.delete(id),
  });
}
