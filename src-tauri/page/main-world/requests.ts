// Tells where a page sends requests, because WebKit does not say what its content filter blocks. It blocks nothing itself.

import { signal } from "./signals.ts";
import { wrap } from "./wrap.ts";

function report(address: unknown): void {
  try {
    const { origin } = new URL(address instanceof Request ? address.url : String(address), document.baseURI);
    if (origin !== location.origin) signal("sidebar-requested", origin);
  } catch {
    // The page gets its own error for such an address.
  }
}

export function reportRequests(): void {
  for (const [owner, name, position] of [
    [window, "fetch", 0],
    [Navigator.prototype, "sendBeacon", 0],
    [XMLHttpRequest.prototype, "open", 1],
  ] as const) {
    wrap(owner, name, (call, args) => {
      report(args[position]);
      return call();
    });
  }

  for (const name of ["WebSocket", "EventSource"] as const) {
    const watched = new Proxy(window[name], {
      construct(real, args, target) {
        report(args[0]);
        return Reflect.construct(real, args, target);
      },
    });
    Reflect.set(window[name].prototype, "constructor", watched);
    Reflect.set(window, name, watched);
  }

  const reportFailed = ({ target }: Event): void => {
    if (target instanceof Element)
      report(Reflect.get(target, "currentSrc") || target.getAttribute("src") || target.getAttribute("href"));
  };
  addEventListener("error", reportFailed, true);
}
