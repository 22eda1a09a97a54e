// Passes on the prompts that `page-world/asking.ts` holds, and their answers.

import { answerTo } from "../signals.ts";
import { on } from "./events.ts";
import { notify } from "./notify.ts";

declare global {
  /** Chromium shows a window of its own. `tab/setup.rs` sets it. */
  var headed: boolean;
  interface Document {
    featurePolicy?: { allowsFeature(feature: string): boolean };
  }
}

export function relayPrompts(): void {
  on("sidebar-ask", (event) => {
    const { id, permission } = event.detail;
    // A frame cannot ask in the name of a page that has not let it.
    const feature = permission === "location" ? "geolocation" : permission.replace("AndMicrophone", "");
    if (window !== top && !document.featurePolicy?.allowsFeature(feature)) return;
    if (notify({ kind: "ask", id, permission })) event.preventDefault();
  });
  on("sidebar-share-screen", (event) => headed || event.preventDefault());
}

export function answered(id: number): void {
  dispatchEvent(new Event(answerTo(id)));
}
