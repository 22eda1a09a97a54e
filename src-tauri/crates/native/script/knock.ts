// A knock is a one-time token that one of our frames posts to another. No listener of the page hears it.

const awaited = new Map<string, { from?: Window; onKnock?: () => void }>();

/** After this long the engine has given up on the knock. */
const PATIENCE_MS = 30_000;

export function awaitKnock(token: string, onKnock?: () => void): void {
  awaited.set(token, { onKnock });
  setTimeout(() => awaited.delete(token), PATIENCE_MS);
}

export function hearKnock(event: MessageEvent): void {
  // Reading `data` here decodes the message a second time, which can cost the page its transferred buffers.
  const knock = awaited.size > 0 && event.isTrusted ? awaited.get(event.data) : undefined;
  if (!knock) return;
  event.stopImmediatePropagation();
  knock.from = event.source as Window;
  knock.onKnock?.();
}

/** Stops waiting, and says who knocked. */
export function takeKnock(token: string): Window | undefined {
  const from = awaited.get(token)?.from;
  awaited.delete(token);
  return from;
}

/** Knocks back. A gesture of the user travels with the message, into any origin. */
export function answerKnock(token: string): void {
  if (awaited.get(token)?.onKnock) awaited.get(token)?.onKnock?.();
  else takeKnock(token)?.postMessage(token, "*");
}
