// Which sessions a viewer offers, and how it goes to one.

import { IS_PANEL, loadPanelOf, PANELS_AGENT } from "./embedding.ts";
import { OWN_SESSION } from "./names.ts";
import type { Shell } from "./shell.ts";

export const isOffered = ({ id }: { id: string }): boolean => !IS_PANEL || id === PANELS_AGENT || id === OWN_SESSION;

export function showSession({ state, send }: Shell, session: string): void {
  if (!IS_PANEL) send({ type: "showSession", session });
  else if (session !== state.shown) loadPanelOf(session);
}
