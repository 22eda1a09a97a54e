// The room for the front tab. A native tab is laid over it by the app; anything else is drawn in it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { runShortcut, shortcutOf } from "../commands.ts";
import { Button, useCommand } from "../controls.tsx";
import { mountMirror } from "../mirror/index.ts";
import type { Problem, TabView } from "../protocol.ts";
import { SettingsPage } from "../settings/SettingsPage.tsx";
import { type Shell, useShell } from "../shell.ts";
import { Message } from "./Message.tsx";
import { Welcome } from "./Welcome.tsx";

const PROBLEM_ICONS = {
  unreachable: "unplugged",
  certificate: "lock",
  blocked: "blocked",
  crashed: "warning",
  engineUnavailable: "warning",
} as const;

export function Pane() {
  const { state, tab, view, words, send } = useShell();
  const pane = useRef<HTMLElement>(null);
  const covered = !!(view.settings || tab?.problem);

  // The bounds also go out while there is no tab, so that the first one opens at its final size.
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element || !state.app.inWindow) return;
    if (covered) return send({ type: "pane", bounds: null });
    const report = () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      send({ type: "pane", bounds: { x, y, width, height } });
    };
    // An observer is silent while the window is hidden.
    report();
    const observer = new ResizeObserver(report);
    observer.observe(element);
    return () => observer.disconnect();
  }, [covered]);

  const content = () => {
    if (!tab) return <Welcome />;
    if (tab.problem) return <ProblemPage problem={tab.problem} />;
    if (tab.engine === "chromium") return <Mirror key={tab.id} tab={tab} />;
    return state.app.inWindow ? <NativeTab /> : <Message icon="window" {...words.onlyInWindow} />;
  };
  return (
    <main ref={pane} class="pane">
      {/* A mirror stays behind the settings: without a viewer, its page would change size. */}
      <div class="stage" inert={view.settings}>
        {content()}
      </div>
      {view.settings && <SettingsPage />}
    </main>
  );
}

/** Calls `take` when the keyboard is due to go to the front tab. */
function useKeyboard({ tab, view: { keyboard, settings }, change }: Shell, take: () => void) {
  useLayoutEffect(() => {
    if (!tab || settings || !keyboard || !("page" in keyboard) || !keyboard.page(tab)) return;
    take();
    change({ keyboard: undefined });
  }, [keyboard, settings, tab?.id]);
}

function NativeTab() {
  const shell = useShell();
  const enter = () => {
    (document.activeElement as HTMLElement | null)?.blur();
    shell.send({ type: "keyboard", toPage: true });
  };
  useKeyboard(shell, enter);
  // The page's stop in the order of the Tab key. It takes a key to go in, so that Tab can also pass it by.
  return <button type="button" class="native-tab" aria-label={shell.words.enterPage} onClick={enter} />;
}

function Mirror({ tab }: { tab: TabView }) {
  const shell = useShell();
  const latest = useRef(shell);
  latest.current = shell;
  const host = useRef<HTMLDivElement>(null);
  const mirror = useRef<ReturnType<typeof mountMirror>>();

  useLayoutEffect(() => {
    if (!host.current) return;
    const onShortcut = (event: KeyboardEvent) => runShortcut(latest.current, shortcutOf(event));
    mirror.current = mountMirror(host.current, { tab: tab.id, onShortcut });
    return () => mirror.current?.destroy();
  }, []);
  useKeyboard(shell, () => {
    shell.send({ type: "keyboard", toPage: false });
    mirror.current?.focus();
  });

  return <div ref={host} class="mirror-host" />;
}

function ProblemPage({ problem }: { problem: Problem }) {
  const shell = useShell();
  const { words } = shell;
  useKeyboard(shell, () => document.querySelector<HTMLElement>(".message button")?.focus());
  return (
    <Message icon={PROBLEM_ICONS[problem.kind]} {...words.problems[problem.kind]}>
      <p class="detail prose">
        {problem.url}
        {"\n"}
        {problem.detail}
      </p>
      <Button kind="primary" {...useCommand("reload")}>
        {words.tryAgain}
      </Button>
    </Message>
  );
}
