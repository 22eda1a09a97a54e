// What every part of the UI works with: the app's state, this viewer's own, and the ways to change both.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Send } from "./connection.ts";
import type { SessionId, SessionView, TabId, TabView, ToolError, UiState } from "./protocol.ts";
import type { Words } from "./words/index.ts";

export type DrawerPage = "activity" | "sessions" | "downloads";

/** What only this viewer knows. */
export interface View {
  /** The bar under the toolbar. */
  tray?: "menu" | "find" | "pick";
  drawer?: DrawerPage;
  settings?: boolean;
  findText: string;
  found?: { tab: TabId; matches: number };
  /** The session for which "Keep these logins" is ticked. */
  keepLoginsOf?: SessionId;
  failure?: ToolError;
  /** Where the keyboard should go. Whoever moves it there clears this. */
  keyboard?: { selector: string } | { page: (front: TabView) => boolean };
}

export interface Shell {
  state: UiState;
  /** The shown session and its front tab. */
  session: SessionView | undefined;
  tab: TabView | undefined;
  words: Words;
  view: View;
  send: Send;
  change(part: Partial<View>): void;
  /** Gives the keyboard to one of our elements, once it is drawn. */
  focus(selector: string): void;
  /** Gives the keyboard to the page, once the front tab is the one that `ready` waits for. */
  focusPage(ready?: (front: TabView) => boolean): void;
}

export const ShellContext = createContext<Shell>(undefined as never);

export const useShell = () => useContext(ShellContext);
