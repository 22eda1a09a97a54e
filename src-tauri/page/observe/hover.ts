// When the element under the pointer is hidden, WebKit takes 100 ms to hover what lay beneath it. That can show more.

const LONGEST_WAIT_MS = 150;

export class Hover {
  private target: WeakRef<Element> | undefined;
  private hiddenAt: number | undefined;

  /** The agent's pointer is on this now, if on anything of this document. */
  moveTo(target: EventTarget | undefined): void {
    this.target = target instanceof Element && target.checkVisibility() ? new WeakRef(target) : undefined;
    this.hiddenAt = undefined;
  }

  isAboutToMove(): boolean {
    const target = this.target?.deref();
    if (!target?.isConnected || target.checkVisibility()) return false;
    this.hiddenAt ??= performance.now();
    return performance.now() - this.hiddenAt < LONGEST_WAIT_MS;
  }
}
