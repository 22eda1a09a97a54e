// Waits for the page's tasks and animation frames that are due.

import { hearsEvents } from "./events.ts";

/** Engines give no frames to an iframe that is out of sight, or to a page that waits for its styles. */
const LONGEST_FRAME_MS = 60;
/** For what is sure to come, but may pass through another process on a busy machine. */
const LONGEST_STALL_MS = 1000;

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** After the timers without a delay that the page has set so far. */
export function nextTask(): Promise<void> {
  return sleep(0);
}

/** After the messages that the page has sent itself so far, as React's scheduler does. WebKit is slow to deliver them. */
export async function nextMessage(): Promise<void> {
  if (!hearsEvents()) return;
  const { port1, port2 } = new MessageChannel();
  const arrived = new Promise((resolve) => (port1.onmessage = resolve));
  port2.postMessage(null);
  await Promise.race([arrived, sleep(LONGEST_STALL_MS)]);
  port1.close();
}

class AnimationFrames {
  /** When the last frame that `next` saw began, by `performance.now`. */
  beganAt = 0;
  /** The last frame that was waited for has not come. */
  private isOverdue = false;
  private ownRequests = 0;
  private pageRequests = 0;

  /** Resolves after the next frame's callbacks, and the timers that they set. */
  async next(): Promise<void> {
    const isSure = window === top && document.readyState === "complete" && !this.isOverdue;
    this.isOverdue = true;
    const frame = new Promise<number>((run) => this.request(run)).then((time) => {
      this.beganAt = time;
      this.isOverdue = false;
    });
    await Promise.race([frame, sleep(isSure ? LONGEST_STALL_MS : LONGEST_FRAME_MS)]);
    await nextTask();
  }

  request(callback: FrameRequestCallback): number {
    this.ownRequests++;
    return requestAnimationFrame(callback);
  }

  /** Whether the page has asked for a frame since the last call. The requests of all worlds share one series of numbers. */
  takePageRequests(): boolean {
    const request = this.request(() => {});
    cancelAnimationFrame(request);
    const before = this.pageRequests;
    this.pageRequests = request - this.ownRequests;
    return this.pageRequests > before;
  }
}

export const animationFrames = new AnimationFrames();

export function nextFrame(): Promise<void> {
  return animationFrames.next();
}
