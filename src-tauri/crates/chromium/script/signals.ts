// The events that pass between the script in the page's own world and the one in our isolated world.

import type { Permission } from "../../../types/ui.ts";

/** The `detail` of each event from the page's world. A page can forge them. */
export interface Signals {
  /** Cancelled if the person will be asked. */
  "sidebar-ask": { id: number; permission: Permission };
  "sidebar-copied": string;
  /** Cancelled if nobody could answer the picker. The tab would take no input while that is open. */
  "sidebar-share-screen": null;
}

/** The event that lets the call which asked with `id` go on. */
export const answerTo = (id: number) => `sidebar-answer-${id}`;
