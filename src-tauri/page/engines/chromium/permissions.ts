// Passes on the prompts that `main-world/permissions.ts` holds, and their answers.

import { answerTo, type PermissionAsk } from "../../main-world/signals.ts";
import { onSignal } from "../signals.ts";
import { notify } from "./notify.ts";

declare global {
  /** Chromium shows a window of its own. `tab/setup.rs` sets it. */
  var headed: boolean;
  interface Document {
    featurePolicy?: { allowsFeature(feature: string): boolean };
  }
}

export function relayPrompts(): void {
  onSignal("sidebar-ask", (event) => {
    // The Rust side drops a notice that is not of this shape.
    const { id, permission } = event.detail as PermissionAsk;
    // A frame cannot ask in the name of a page that has not let it.
    const feature = permission === "location" ? "geolocation" : permission.replace("AndMicrophone", "");
    if (window !== top && !document.featurePolicy?.allowsFeature(feature)) return;
    if (notify({ kind: "ask", id, permission })) event.preventDefault();
  });
  onSignal("sidebar-share-screen", (event) => headed || event.preventDefault());
}

export function answered(id: number): void {
  dispatchEvent(new Event(answerTo(id)));
}
