// An agent cannot answer a print dialog, so the app saves the page as a PDF instead.

import { signal } from "./signals.ts";
import { wrap } from "./wrap.ts";

export function divertPrint(): void {
  wrap(window, "print", (call) => (signal("sidebar-print") ? undefined : call()));
}
