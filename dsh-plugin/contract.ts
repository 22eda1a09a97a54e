// What the plugin's two halves and the UI agree on.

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
  /** It changes each time that the panel should open. */
  cue?: string;
}

/** The end of the note that a text-only model gets in place of a screenshot. */
export const SAVED_AT = "It is saved at ";
