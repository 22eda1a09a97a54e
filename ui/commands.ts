// What the person can ask for by key or by button. This one table serves the UI, native pages and the mirror.

import { keepNote } from "./notes.ts";
import type { FindStep, Shortcut, TabId, TabView } from "./protocol.ts";
import { type DrawerPage, isPicking, type Shell, type View } from "./shell.ts";

interface Command {
  /** The first is the one that we show. */
  keys: string[];
  run(shell: Shell): void;
}

const ZOOM_LEVELS = [0.25, 0.33, 0.5, 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3];
const IS_MAC = navigator.platform.startsWith("Mac");

const onTab = (run: (shell: Shell, tab: TabView) => void) => (shell: Shell) => shell.tab && run(shell, shell.tab);

const tabCommand = (
  type: "back" | "forward" | "reload" | "stop" | "openInSystemBrowser" | "print" | "savePdf" | "inspect",
) => onTab(({ send }, tab) => send({ type, tab: tab.id }));

const zoomTo = (level: (now: number) => number | undefined) =>
  onTab(({ send }, tab) => send({ type: "zoom", tab: tab.id, factor: level(tab.zoom) ?? tab.zoom }));

const selectNeighbour = (step: number) =>
  onTab((shell, tab) => {
    const { tabs } = shell.state;
    selectTab(shell, tabs.at((tabs.indexOf(tab) + step) % tabs.length)?.id);
  });

const moveTab = (step: number) =>
  onTab(({ state, send }, tab) => {
    const index = state.tabs.indexOf(tab) + step;
    if (state.tabs[index]) send({ type: "moveTab", tab: tab.id, index });
  });

const findAgain = (step: FindStep) =>
  onTab((shell, tab) => {
    const { tray, findText: text } = shell.view;
    if (tray === "find") shell.send({ type: "find", tab: tab.id, text, step });
    else openTray(shell, "find");
  });

const toggleTray = (tray: View["tray"]) => (shell: Shell) =>
  shell.view.tray === tray ? close(shell, { tray: undefined }) : openTray(shell, tray);

const toggleDrawer = (drawer: DrawerPage) => (shell: Shell) => {
  if (shell.view.drawer === drawer && !shell.view.settings) return close(shell, { drawer: undefined });
  shell.change({ drawer, settings: false });
  shell.focus(drawer === "history" ? ".drawer input" : ".drawer [aria-selected=true]");
};

export const commands = {
  newTab: { keys: ["Ctrl+T"], run: (shell) => newTab(shell, null) },
  closeTab: { keys: ["Ctrl+W"], run: onTab((shell, tab) => closeTab(shell, tab.id)) },
  reopenTab: {
    keys: ["Ctrl+Shift+T"],
    run(shell) {
      if (!shell.state.canReopen) return;
      shell.send({ type: "reopenTab" });
      shell.focusPage((front) => front.id !== shell.tab?.id);
    },
  },
  nextTab: { keys: ["Ctrl+Tab", "Ctrl+PageDown"], run: selectNeighbour(1) },
  previousTab: { keys: ["Ctrl+Shift+Tab", "Ctrl+PageUp"], run: selectNeighbour(-1) },
  allTabs: { keys: [], run: toggleTray("tabs") },
  moveTabRight: { keys: ["Ctrl+Shift+PageDown"], run: moveTab(1) },
  moveTabLeft: { keys: ["Ctrl+Shift+PageUp"], run: moveTab(-1) },
  address: { keys: ["Ctrl+L", "Alt+D"], run: (shell) => shell.focus("#address") },
  switchFocus: {
    keys: ["F6"],
    run(shell) {
      const within = (part: string) => document.hasFocus() && document.activeElement?.closest(part);
      if (within("header")) shell.focus(".dock :is(input, button)");
      else if (within(".dock") && shell.tab) shell.focusPage();
      else shell.focus("#address");
    },
  },
  // On a Mac, Option with an arrow moves the caret by words.
  back: { keys: [IS_MAC ? "Ctrl+[" : "Alt+Left"], run: tabCommand("back") },
  forward: { keys: [IS_MAC ? "Ctrl+]" : "Alt+Right"], run: tabCommand("forward") },
  reload: { keys: ["Ctrl+R", "F5"], run: tabCommand("reload") },
  stop: { keys: [], run: tabCommand("stop") },
  find: { keys: ["Ctrl+F"], run: onTab((shell) => openTray(shell, "find")) },
  findNext: { keys: ["F3", "Ctrl+G"], run: findAgain("next") },
  findPrevious: { keys: ["Shift+F3", "Ctrl+Shift+G"], run: findAgain("previous") },
  zoomIn: {
    keys: ["Ctrl++", "Ctrl+=", "Ctrl+Shift++"],
    run: zoomTo((now) => ZOOM_LEVELS.find((level) => level > now + 0.001)),
  },
  zoomOut: { keys: ["Ctrl+-"], run: zoomTo((now) => ZOOM_LEVELS.findLast((level) => level < now - 0.001)) },
  zoomReset: { keys: ["Ctrl+0"], run: zoomTo(() => 1) },
  openOutside: { keys: [], run: tabCommand("openInSystemBrowser") },
  bookmark: {
    keys: ["Ctrl+D"],
    run: onTab(({ send }, tab) => send({ type: "bookmark", tab: tab.id, on: !tab.bookmarked })),
  },
  bookmarks: { keys: ["Ctrl+Shift+O"], run: toggleTray("bookmarks") },
  print: { keys: ["Ctrl+P"], run: tabCommand("print") },
  savePdf: { keys: [], run: tabCommand("savePdf") },
  inspect: { keys: ["F12", "Ctrl+Shift+I"], run: tabCommand("inspect") },
  fitToPane: { keys: [], run: onTab(({ send }, tab) => send({ type: "fitToPane", tab: tab.id, fits: !tab.fitsPane })) },
  wholePage: {
    keys: ["Ctrl+Shift+F"],
    run({ state: { settings }, send }) {
      const agentView = settings.agentView === "whole" ? "follow" : "whole";
      send({ type: "saveSetting", key: "agentView", settings: { ...settings, agentView } });
    },
  },
  control: {
    keys: ["Ctrl+Shift+H"],
    run(shell) {
      const { session, tab, send, focusPage } = shell;
      if (session?.lease === "human") handBack(shell, false);
      else if (session) {
        send({ type: "takeControl", session: session.id });
        // Left on the button, the keyboard would hand back at the first Space.
        if (tab) focusPage();
      }
    },
  },
  stopAll: { keys: ["Ctrl+Shift+X"], run: ({ send }) => send({ type: "stopAll", on: true }) },
  showAgent: {
    keys: [],
    run({ session, tab, send, focusPage }) {
      if (session) send({ type: "showAgent", session: session.id });
      if (tab) focusPage();
    },
  },
  pick: {
    keys: ["Ctrl+Shift+C"],
    run: onTab((shell, tab) => {
      const stops = isPicking(shell);
      shell.send({ type: stops ? "cancelPick" : "pick", tab: tab.id });
      if (stops) return close(shell, { wantsPicking: false });
      shell.change({ wantsPicking: true, settings: false, tray: undefined });
      shell.focus(".picking input");
    }),
  },
  activity: { keys: ["Ctrl+Shift+A"], run: toggleDrawer("activity") },
  sessions: { keys: ["Ctrl+Shift+S"], run: toggleDrawer("sessions") },
  downloads: { keys: ["Ctrl+J"], run: toggleDrawer("downloads") },
  // On a Mac, Cmd+H hides the app.
  history: { keys: [IS_MAC ? "Ctrl+Y" : "Ctrl+H"], run: toggleDrawer("history") },
  menu: { keys: ["F10"], run: toggleTray("menu") },
  settings: {
    keys: ["Ctrl+,"],
    run(shell) {
      if (shell.view.settings) return close(shell, { settings: false });
      shell.change({ settings: true, tray: undefined });
      shell.focus(".settings-list");
    },
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;

export function newTab(shell: Shell, engine: TabView["engine"] | null) {
  shell.send({ type: "newTab", url: null, engine });
  shell.change({ settings: false, addressDraft: undefined, tabBeforeNew: shell.tab?.id });
  shell.focus("#address");
}

/** `address` may also be words to search for. */
export function goTo(shell: Shell, address: string) {
  const { tab, view } = shell;
  // The app knows of a new tab before we do.
  const isNew = !tab || tab.id === view.tabBeforeNew;
  shell.send({ type: "navigate", tab: isNew ? null : tab.id, address });
  shell.change({ addressDraft: undefined, suggestions: undefined, settings: false, tray: undefined });
  shell.focusPage((front) => !isNew || front.id !== tab?.id);
}

export function handBack({ session, view, send, change }: Shell, declined: boolean) {
  if (!session) return;
  send({ type: "handBack", session: session.id, declined, note: view.note });
  keepNote(session.id, "");
  change({ note: "" });
}

export function selectTab(shell: Shell, tab: TabId | undefined) {
  if (!tab) return;
  shell.send({ type: "selectTab", tab });
  shell.change({ settings: false, tray: shell.view.tray === "find" ? "find" : undefined });
  shell.focusPage((front) => front.id === tab);
}

export function closeTab(shell: Shell, tab: TabId) {
  shell.send({ type: "closeTab", tab });
  if (shell.state.tabs.length === 1) shell.focus("#address");
  else shell.focusPage((front) => front.id !== tab);
}

function openTray(shell: Shell, tray: View["tray"]) {
  shell.change(tray === "find" ? { tray, settings: false } : { tray });
  shell.focus(tray === "find" ? ".find input" : ".tray [role=menuitem]:enabled");
}

export function close(shell: Shell, part: Partial<View>) {
  shell.change(part);
  if (shell.tab) shell.focusPage();
}

/** Escape: puts away the thing that is most in the way. */
export function dismiss(shell: Shell) {
  const { view, tab } = shell;
  if (view.asksToClose) close(shell, { asksToClose: false });
  else if (view.notice?.isFailure) shell.change({ notice: undefined });
  else if (isPicking(shell)) commands.pick.run(shell);
  else if (view.tray) close(shell, { tray: undefined });
  else if (view.settings) close(shell, { settings: false });
  else if (view.drawer) close(shell, { drawer: undefined });
  else if (tab?.loading) commands.stop.run(shell);
  else close(shell, {});
}

export function shortcutOf(event: KeyboardEvent): Shortcut {
  // A layout with no Latin letters has its shortcuts where a US keyboard does.
  const key = /^[^\p{ASCII}]$/u.test(event.key) ? event.code.replace("Key", "") : event.key;
  return { key, ctrl: event.ctrlKey || (IS_MAC && event.metaKey), shift: event.shiftKey, alt: event.altKey };
}

/** Says whether the keys were ours. */
export function runShortcut(shell: Shell, { key, ctrl, shift, alt }: Shortcut): boolean {
  const name = key.length === 1 ? key.toUpperCase() : key.replace("Arrow", "");
  const keys = [ctrl && "Ctrl", alt && "Alt", shift && "Shift", name].filter(Boolean).join("+");
  if (/^Ctrl\+[1-9]$/.test(keys)) {
    selectTab(shell, shell.state.tabs.at(key === "9" ? -1 : Number(key) - 1)?.id);
    return true;
  }
  const command = Object.values<Command>(commands).find((command) => command.keys.includes(keys));
  command?.run(shell);
  return command !== undefined;
}

export function keysOf(name: CommandName): string | undefined {
  const [keys] = commands[name].keys;
  // The system keeps Cmd+Tab for itself.
  return IS_MAC && !keys?.endsWith("Tab") ? keys?.replace("Ctrl", "Cmd") : keys;
}
