// What the plugin's two halves and the UI agree on.

import type { Image } from "../src-tauri/types/common.ts";

/** The routes on DSH's port. `policy.rs` keeps every tab from loading them. */
export const PANEL_PATH = "/.sidebar-browser";

/** Where a paired web browser keeps the viewer's key. A cookie would also go to the host's other ports. */
export const STORED_KEY = "sidebar-browser.key";

/** An attribute of the UI's root element while the person writes there. The panel then stays on its session. */
export const HOLDS_KEYBOARD = "data-holds-keyboard";

/** What a conversation's panel should do. */
export interface Attention {
  /** The conversation's own, or that of a subagent which asks for the person. */
  session: string;
  isAsking: boolean;
  cue?: Cue;
}

/** Each is followed once. At a first page the panel opens only if it has room beside the conversation. */
export interface Cue {
  id: string;
  kind: "firstPage" | "open" | "close";
}

/** The panel sends it to DSH's page, with a `Picked`. */
export const PICKED_EVENT = "sidebar-browser-picked";

/** An element that the person pointed at. */
export interface Picked {
  tab: string;
  name: string;
  note: string;
  picture: Image | null;
}

/** The end of the note that a text-only model gets in place of a screenshot. */
export const SAVED_AT = "It is saved at ";
