// A handshake tells which of our frames a window is. One frame posts a one-time token to it, and the frame that was
// told to expect the token receives it. No listener of the page hears it.

const expected = new Map<string, { from?: Window; onReceived?: () => void }>();

/** After this long the engine has given up on the handshake. */
const TIMEOUT_MS = 30_000;

export function expectHandshake(token: string, onReceived?: () => void): void {
  expected.set(token, { onReceived });
  setTimeout(() => expected.delete(token), TIMEOUT_MS);
}

export function receiveHandshake(event: MessageEvent): void {
  // Reading `data` here decodes the message a second time, which can cost the page its transferred buffers.
  const handshake = expected.size > 0 && event.isTrusted ? expected.get(event.data) : undefined;
  if (!handshake) return;
  event.stopImmediatePropagation();
  handshake.from = event.source as Window;
  handshake.onReceived?.();
}

/** Stops waiting, and says who sent the token. */
export function takeHandshake(token: string): Window | undefined {
  const from = expected.get(token)?.from;
  expected.delete(token);
  return from;
}

/** Sends the token back. A gesture of the user travels with the message, into any origin. */
export function answerHandshake(token: string): void {
  if (expected.get(token)?.onReceived) expected.get(token)?.onReceived?.();
  else takeHandshake(token)?.postMessage(token, "*");
}
