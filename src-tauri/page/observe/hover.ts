// When the element under the pointer is hidden or scrolled away, WebKit takes 100 ms to hover what lies there now. That can
// show more.

import { targetOf } from "../dom/events.ts";
import { elementAt } from "../layout/hit-test.ts";

const LONGEST_WAIT_MS = 150;

export class Hover {
  private pointer: { target: WeakRef<Element>; x: number; y: number } | undefined;
  private hasScrolled = false;
  private outdatedAt: number | undefined;

  /** Without an event, the pointer is not the agent's, or not in this document. */
  moveTo(event?: PointerEvent): void {
    const target = event && targetOf(event);
    this.pointer = target?.checkVisibility()
      ? event && { target: new WeakRef(target), x: event.x, y: event.y }
      : undefined;
    this.hasScrolled = false;
    this.outdatedAt = undefined;
  }

  noteScroll(): void {
    this.hasScrolled = true;
  }

  isAboutToMove(): boolean {
    const target = this.pointer?.target.deref();
    if (!this.pointer || !target?.isConnected) return false;
    const isScrolledAway = this.hasScrolled && elementAt(this.pointer.x, this.pointer.y) !== target;
    if (!isScrolledAway && target.checkVisibility()) return false;
    this.outdatedAt ??= performance.now();
    return performance.now() - this.outdatedAt < LONGEST_WAIT_MS;
  }
}
