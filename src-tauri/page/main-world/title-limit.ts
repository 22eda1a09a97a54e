// Each new title is work for the one thread that runs every tab, and Chromium queues them without limit. So a page that
// sets titles in a loop is made to wait.

/** In titles. */
const BURST = 2000;
const MS_FOR_EACH = 0.5;
const { apply } = Reflect;
const { max } = Math;
const now = performance.now.bind(performance);
/** The next title may be set at this time. */
let due = -Infinity;

export function paceTitles(): void {
  const set = Object.getOwnPropertyDescriptor(Document.prototype, "title")?.set;
  if (!set) return;
  const paced = new Proxy(set, {
    apply(real, self, args) {
      due = max(due, now() - BURST * MS_FOR_EACH) + MS_FOR_EACH;
      // A setter cannot wait in any other way, and the page must read back what it set.
      while (now() < due);
      return apply(real, self, args);
    },
  });
  Object.defineProperty(Document.prototype, "title", { set: paced });
}
