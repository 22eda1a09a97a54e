// The page's tasks and frames: waiting for those that are due, and telling whether it has asked for more.

/** Engines give no frames to an iframe that is out of sight, or to a page that waits for its styles. */
const LONGEST_FRAME_MS = 60;
/** For what is sure to come, but may pass through another process on a busy machine. */
const LONGEST_STALL_MS = 1000;

let isFrameOverdue = false;
let ownRequests = 0;
let pageRequests = 0;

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

/** After the next frame's callbacks, and the timers that they set. */
export async function nextFrame(): Promise<void> {
  const isSure = window === top && document.readyState === "complete" && !isFrameOverdue;
  isFrameOverdue = true;
  const frame = new Promise(requestFrame).then(() => (isFrameOverdue = false));
  await Promise.race([frame, sleep(isSure ? LONGEST_STALL_MS : LONGEST_FRAME_MS)]);
  await nextTask();
}

export function requestFrame(callback: FrameRequestCallback): number {
  ownRequests++;
  return requestAnimationFrame(callback);
}

/** Whether the page has asked for a frame since the last call. The requests of all worlds share one series of numbers. */
export function takeFrameRequests(): boolean {
  const request = requestFrame(() => {});
  cancelAnimationFrame(request);
  const before = pageRequests;
  pageRequests = request - ownRequests;
  return pageRequests > before;
}

/** WebKit calls no listener in a document whose scripts are off. */
export function hearsEvents(): boolean {
  const target = new EventTarget();
  target.addEventListener("probe", (event) => event.preventDefault());
  return !target.dispatchEvent(new Event("probe", { cancelable: true }));
}
