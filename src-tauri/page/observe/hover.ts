// When the element under the pointer is hidden or scrolled away, WebKit takes 100 ms to hover what lies there now. That can
// show more.

import type { Point } from "../../types/common.ts";
import { targetOf } from "../dom/events.ts";
import { elementAt } from "../layout/hit-test.ts";

/** In a page that has once been slow to handle a move it takes 250 ms, and each layout starts that time anew. */
const LONGEST_WAIT_MS = 700;

export class Hover {
  /** Where the agent last put the pointer. */
  private point: Point | undefined;
  /** What is hovered there. */
  private target: WeakRef<Element> | undefined;
  private hasScrolled = false;
  private outdatedAt: number | undefined;

  /** Engines also send these for a pointer that rests, when the page changes under it. */
  notePointer(event: PointerEvent, isDuringAction: boolean): void {
    const { x, y, type } = event;
    if (isDuringAction) this.point = { x, y };
    const isAgents = type !== "pointerout" && x === this.point?.x && y === this.point.y;
    const target = isAgents ? targetOf(event) : undefined;
    this.target = target?.checkVisibility() ? new WeakRef(target) : undefined;
    this.hasScrolled = false;
    this.outdatedAt = undefined;
  }

  noteScroll(): void {
    this.hasScrolled = true;
  }

  isAboutToMove(): boolean {
    if (!this.point || !this.target) return false;
    const target = this.target.deref();
    const isScrolledAway = this.hasScrolled && elementAt(this.point.x, this.point.y) !== target;
    const isHidden = target?.isConnected && !target.checkVisibility();
    if (!isScrolledAway && !isHidden) return false;
    this.outdatedAt ??= performance.now();
    return performance.now() - this.outdatedAt < LONGEST_WAIT_MS;
  }
}
