// Tells when a script only slides or fades new content in, as jQuery does. Its lines are final long before it stands still.

import { nextFrame } from "../dom/event-loop.ts";
import { isWithin } from "../dom/tree.ts";
import { isVisible } from "../layout/visibility.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

const LONGEST_MS = 1500;
/** Scripts may leave a frame out. */
const STILL_FRAMES = 2;

/** Only what a script sets on the element itself counts. */
function progressOf({ style }: HTMLElement): number {
  return (Number.parseFloat(style.height) || 0) + (Number.parseFloat(style.opacity) || 0);
}

export class Reveals {
  private progress = new Map<Node, number>();

  /** `before` is the page as it was before the action. */
  constructor(private readonly before: Snapshot) {}

  /** Call it once a frame. Whether all that is `restyled` is new on the page, can be read, and has grown since the last call. */
  explain(restyled: Set<Node>): boolean {
    const last = this.progress;
    const elements = [...restyled].filter((node) => node instanceof HTMLElement);
    this.progress = new Map(elements.map((element) => [element, progressOf(element)]));
    const grows = (element: HTMLElement): boolean =>
      progressOf(element) > (last.get(element) ?? Number.POSITIVE_INFINITY);
    const isNew = (element: HTMLElement): boolean =>
      /\S/.test(element.textContent) &&
      isVisible(element) &&
      !this.before.lines.some(({ item }) => isWithin(item.element, element));
    return restyled.size > 0 && elements.length === restyled.size && elements.every(grows) && elements.every(isNew);
  }

  /** Resolves once they stand still. */
  async end(): Promise<void> {
    const styles = (): string => [...this.progress.keys()].map((node) => (node as HTMLElement).style.cssText).join();
    const deadline = performance.now() + LONGEST_MS;
    for (let stillFor = 0; stillFor < STILL_FRAMES && performance.now() < deadline; ) {
      const before = styles();
      await nextFrame();
      stillFor = styles() === before ? stillFor + 1 : 0;
    }
  }
}
