// What every part of the UI works with: the app's state, this viewer's own, and the ways to change both.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Send } from "./connection.ts";
import type {
  Found,
  LoggedStep,
  LoginImport,
  Place,
  SessionView,
  TabId,
  TabView,
  UiEvent,
  UiState,
} from "./protocol.ts";
import type { Words } from "./words/index.ts";

export type DrawerPage = "activity" | "sessions" | "downloads" | "history";

export type EventOf<Type extends UiEvent["type"]> = Extract<UiEvent, { type: Type }>;

/** It lies over the bottom of the page. */
export interface Notice {
  text: string;
  /** In English, from the app or an engine. */
  detail?: string;
  /** It stays until the person does something else. Others go by themselves. */
  isFailure?: boolean;
  /** It waits for an answer, until it is closed. */
  lasts?: boolean;
  /** It is about the app's own files, and stays until it is closed. */
  isAboutFiles?: boolean;
  action?: { label: string; run(shell: Shell): void };
}

/** What only this viewer knows. */
export interface View {
  /** The bar or the menu under the toolbar. */
  tray?: "menu" | "find" | "tabs" | "bookmarks";
  drawer?: DrawerPage;
  settings?: boolean;
  /** What the person has typed into the address bar, and not sent. */
  addressDraft?: string;
  /** A new tab has been asked for, and this one is still in front. */
  tabBeforeNew?: TabId;
  suggestions?: { text: string; places: Place[] };
  /** The one that the arrow keys are on. */
  suggestion?: number;
  history?: EventOf<"history">;
  regionOfInterest?: EventOf<"regionOfInterest">;
  findText: string;
  found?: { tab: TabId; found: Found | null };
  /** The person has asked to begin or end picking. What the tab says of that lags behind. */
  wantsPicking?: boolean;
  /** For the agent, at the hand-back. */
  note: string;
  /** The address under the pointer. */
  link?: { tab: TabId; url: string | null };
  notice?: Notice;
  refusedSetting?: EventOf<"settingRefused">;
  loginImport?: LoginImport;
  allActivity?: LoggedStep[];
  asksToClose?: boolean;
  /** The person's caret is in a field of the UI. */
  isInField?: boolean;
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

export const isPicking = ({ view, tab }: Shell): boolean => view.wantsPicking ?? !!tab?.picking;

export const ShellContext = createContext<Shell>(undefined as never);

export const useShell = () => useContext(ShellContext);
