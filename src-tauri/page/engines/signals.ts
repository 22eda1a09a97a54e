// Takes what the script in the page's own world sends.

import { inEachDocument } from "../dom/events.ts";
import type { Signal } from "../main-world/signals.ts";

/** A page can forge the event, so its `detail` may be anything. */
export function onSignal(name: Signal, listener: (event: CustomEvent<unknown>) => void): void {
  inEachDocument(() => addEventListener(name, listener as EventListener, true));
}
