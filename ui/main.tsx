// The entry point: connects to the app, and draws each state that it sends.

import { render } from "preact";
import { App } from "./App.tsx";
import { runShortcut } from "./commands.ts";
import { connect } from "./connection.ts";
import { watchKeyboard } from "./keyboard.ts";
import { Message } from "./pane/Message.tsx";
import type { UiEvent, UiState } from "./protocol.ts";
import { type Shell, ShellContext, type View } from "./shell.ts";
import { wordsFor } from "./words/index.ts";
import "./styles/index.css";

let state: UiState | undefined;
let view: View = { findText: "" };
let cutOff = false;
let drawQueued = false;

const send = connect(receive, () => {
  cutOff = true;
  redraw();
});

function receive(event: UiEvent) {
  switch (event.type) {
    case "state":
      if (!state || cutOff) reportWatching();
      state = event.state;
      cutOff = false;
      return redraw();
    case "shortcut":
      return withShell((shell) => runShortcut(shell, event.key));
    case "found":
      return change({ found: event });
    case "failed":
      return change({ failure: event.error });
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
    words: wordsFor(state.settings.language),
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
  const words = wordsFor(state?.settings.language ?? "system");
  document.documentElement.lang = words.locale;
  document.documentElement.dataset.theme = state?.settings.theme;
  render(
    state && !cutOff ? (
      <ShellContext.Provider value={shellOf(state)}>
        <App />
      </ShellContext.Provider>
    ) : (
      <Message icon="unplugged" {...words.cutOff} />
    ),
    document.body,
  );
}

function reportWatching() {
  send({ type: "watching", watching: !document.hidden });
}

document.addEventListener("visibilitychange", reportWatching);
watchKeyboard(withShell);

// A file or link dropped outside a field would replace the UI with itself.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (!(event.target as Element).matches("input, textarea")) event.preventDefault();
  });
}
