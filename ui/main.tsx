// The entry point: connects to the app, and draws each state that it sends.

import { render } from "preact";
import { App, SettingsAlone } from "./App.tsx";
import { runShortcut } from "./commands.ts";
import { connect } from "./connection.ts";
import { hostLook, IS_IN_DSH, SHOWS_ONLY_SETTINGS, WORKSPACE } from "./embedding.ts";
import { watchFields } from "./focus.ts";
import { watchKeyboard } from "./keyboard.ts";
import { keptNote } from "./notes.ts";
import { downloadNotice, failureNotice } from "./notices.ts";
import { Message } from "./pane/Message.tsx";
import { followPairingLink, Pairing } from "./pane/Pairing.tsx";
import { passOnPick } from "./picks.ts";
import type { UiCommand, UiEvent, UiState } from "./protocol.ts";
import { type Shell, ShellContext, type View } from "./shell.ts";
import { wordsFor } from "./words/index.ts";
import "./styles/index.css";

let state: UiState | undefined;
let view: View = { findText: "", note: "", settings: SHOWS_ONLY_SETTINGS };
let cutOff = false;
let drawQueued = false;

/** The UI sends these by itself. After any other, an earlier failure is stale. */
const AUTOMATIC: UiCommand["type"][] = [
  "pane",
  "watching",
  "keyboard",
  "engaged",
  "pointing",
  "notify",
  "suggest",
  "find",
  "findRegionOfInterest",
  "listHistory",
  "close",
];

const sendToApp = connect(receive, () => {
  cutOff = true;
  redraw();
});

function send(command: UiCommand) {
  if (view.notice?.isFailure && !AUTOMATIC.includes(command.type)) dropStaleNotice();
  sendToApp(command);
}

function dropStaleNotice() {
  if (!view.notice?.isAboutFiles) change({ notice: undefined });
}

function currentWords() {
  return wordsFor(hostLook().language ?? state?.settings.language ?? "system");
}

function takeState(now: UiState) {
  const before = cutOff ? undefined : state;
  [state, cutOff] = [now, false];
  if (!before) reportWatching();
  if (!before && WORKSPACE) send({ type: "workspace", path: WORKSPACE });
  const notice = before && downloadNotice(before, now, currentWords());
  if (before?.front !== now.front) change({ tabBeforeNew: undefined, wantsPicking: undefined, link: undefined });
  if (before?.shown !== now.shown) {
    dropStaleNotice();
    change({ note: keptNote(now.shown) });
  }
  change(notice ? { notice } : {});
}

/** A field saves what was typed when it loses the keyboard. */
function leaveField() {
  if (view.settings && document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function receive(event: UiEvent) {
  switch (event.type) {
    case "state":
      return takeState(event.state);
    case "shortcut":
      return withShell((shell) => runShortcut(shell, event.key));
    case "found":
      return change({ found: event });
    case "suggestions":
      return change({ suggestions: event });
    case "history":
      return change({ history: event });
    case "regionOfInterest":
      return change({ regionOfInterest: event });
    case "link":
      return change({ link: event });
    case "picked":
      return withShell((shell) => change({ notice: passOnPick(event, shell), wantsPicking: undefined }));
    case "closing": {
      const before = view.refusedSetting;
      leaveField();
      const isRefused = view.refusedSetting && view.refusedSetting !== before;
      return send({ type: "close", answer: isRefused ? "stay" : "unlessAgentsWork" });
    }
    case "loginImport":
      return change({ loginImport: event.progress });
    case "activity":
      return change({ allActivity: event.steps });
    case "asksToClose":
      return change({ asksToClose: true });
    case "settingRefused":
      return change({ refusedSetting: event });
    case "failed": {
      const notice = failureNotice(event, currentWords(), view.notice);
      return change({ notice, wantsPicking: undefined, tabBeforeNew: undefined });
    }
  }
}

function change(part: Partial<View>) {
  view = { ...view, ...part };
  redraw();
}

function shellOf(state: UiState): Shell {
  return {
    state,
    session: state.sessions.find((session) => session.id === state.shown),
    tab: state.tabs.find((tab) => tab.id === state.front),
    words: currentWords(),
    view,
    send,
    change,
    focus: (selector) => change({ keyboard: { selector } }),
    focusPage: (page = () => true) => change({ keyboard: { page } }),
  };
}

function withShell(use: (shell: Shell) => void) {
  if (state && !cutOff) use(shellOf(state));
}

function redraw() {
  if (drawQueued) return;
  drawQueued = true;
  queueMicrotask(() => {
    drawQueued = false;
    draw();
  });
}

function draw() {
  const words = currentWords();
  document.documentElement.lang = words.locale;
  document.documentElement.dataset.theme = hostLook().theme ?? state?.settings.theme;
  render(
    state && !cutOff ? (
      <ShellContext.Provider value={shellOf(state)}>
        {SHOWS_ONLY_SETTINGS ? <SettingsAlone /> : <App />}
      </ShellContext.Provider>
    ) : IS_IN_DSH ? (
      <Pairing words={words} />
    ) : (
      <Message icon="unplugged" {...words.cutOff} />
    ),
    document.body,
  );
}

function reportWatching() {
  send({ type: "watching", watching: !document.hidden && !SHOWS_ONLY_SETTINGS });
}

document.addEventListener("visibilitychange", reportWatching);
addEventListener("hashchange", redraw);
addEventListener("pagehide", leaveField);
if (!SHOWS_ONLY_SETTINGS) watchKeyboard(withShell);
if (!SHOWS_ONLY_SETTINGS) watchFields(change);
if (IS_IN_DSH) followPairingLink();

// A file or link dropped outside a field would replace the UI with itself.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (!(event.target as Element).matches("input, textarea")) event.preventDefault();
  });
}
