// Runs first in a shared worker whose tab is restricted. Chromium's own rules for WebSockets do not hold there.

declare const URLPattern: new (pattern: string) => { test(url: string): boolean };
/** The URL patterns of the allowed hosts, from `page/network/sockets.rs`. */
declare const ALLOWED: string[];

// The worker's own code could replace these.
const { construct } = Reflect;
const tests = ALLOWED.map((pattern) => {
  const compiled = new URLPattern(pattern);
  return compiled.test.bind(compiled);
});
/** Browsers never connect to this port, so the socket fails as it would for any unreachable host. */
const NOWHERE = "ws://127.0.0.1:9/";

function isAllowed(url: string): boolean {
  let allowed = false;
  for (let index = 0; index < tests.length; index++) allowed ||= tests[index]?.(url) === true;
  return allowed;
}

const guarded = new Proxy(WebSocket, {
  construct(real, args, target) {
    const url = `${args[0]}`;
    return construct(real, [isAllowed(url) ? url : NOWHERE, args[1] ?? []], target);
  },
});
Reflect.set(WebSocket.prototype, "constructor", guarded);
Reflect.set(globalThis, "WebSocket", guarded);
Reflect.deleteProperty(globalThis, "WebSocketStream");

export {};
