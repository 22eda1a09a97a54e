// While we hold any request, Chromium passes all of them through the one thread that also runs every tab. A page that
// starts them without end would stall its whole profile, so beyond a number they wait here for their turn.

import { wrap } from "./wrap.ts";

/** Requests that have no response yet. A server takes about a hundred at once, and six over HTTP/1. */
const MAX_UNANSWERED = 256;

const { Promise: NativePromise, Request } = globalThis;
/** Each starts one request. The oldest is first. */
const waiting = new Set<() => void>();
let unanswered = 0;

function counted(call: () => Promise<Response>): Promise<Response> {
  const response = call();
  unanswered++;
  return response.finally(() => {
    unanswered--;
    if (unanswered < MAX_UNANSWERED) waiting.values().next().value?.();
  });
}

export function paceFetches(): void {
  wrap<Parameters<typeof fetch>, Promise<Response>>(window, "fetch", (call, args) => {
    if (unanswered < MAX_UNANSWERED) return counted(call);
    return new NativePromise((resolve) => {
      // The arguments are read now, since the page may change them.
      const request = new Request(...args);
      args.splice(0, args.length, request);
      const start = () => waiting.delete(start) && resolve(counted(call));
      waiting.add(start);
      // One that is aborted fails at once, and one that is to outlive the page cannot wait in it.
      request.signal.addEventListener("abort", start);
      if (request.signal.aborted || request.keepalive) start();
    });
  });
}
