// The room for the front tab. A native tab is laid over it by the app; anything else is drawn in it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { goTo, runShortcut, shortcutOf } from "../commands.ts";
import { Button, useCommand } from "../controls.tsx";
import { isDark } from "../embedding.ts";
import { mountMirror } from "../mirror/index.ts";
import type { Problem, TabView } from "../protocol.ts";
import { SettingsPage } from "../settings/SettingsPage.tsx";
import { type Shell, useShell } from "../shell.ts";
import { Message } from "./Message.tsx";
import { PageViewport } from "./PageViewport.tsx";
import { Welcome } from "./Welcome.tsx";

const PROBLEM_ICONS = {
  unreachable: "unplugged",
  certificate: "lock",
  blocked: "blocked",
  crashed: "warning",
  engineUnavailable: "warning",
} as const;

export function Pane({ children }: { children: ComponentChildren }) {
  const { state, tab, view, send } = useShell();

  // A tab that leaves the front must not keep the whole screen.
  useLayoutEffect(
    () => (tab?.fullscreen ? () => send({ type: "exitFullscreen", tab: tab.id }) : undefined),
    [tab?.id, tab?.fullscreen],
  );

  const content = () => {
    if (!tab) return <Welcome />;
    if (tab.problem) return <ProblemPage problem={tab.problem} />;
    return tab.engine === "native" && state.app.inWindow ? (
      <NativeTab />
    ) : (
      <Mirror key={`${tab.id} ${tab.engine}`} tab={tab} />
    );
  };
  return (
    <main class="pane">
      {/* A mirror stays behind the settings: without a viewer, its page would change size. */}
      <PageViewport isCovered={!!(view.settings || tab?.problem)}>{content()}</PageViewport>
      {view.settings && <SettingsPage />}
      {children}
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
    const leaveFullscreen = () => latest.current.send({ type: "exitFullscreen", tab: tab.id });
    mirror.current = mountMirror(host.current, {
      tab: tab.id,
      showsComposition: tab.engine === "native",
      canInspect: tab.engine === "chromium",
      // Only the window on Linux has a dialog for it, and that is where the native engine is.
      asksWhereToSave: shell.state.app.inWindow && shell.state.app.engines.includes("native"),
      ownSize: () => latest.current.tab?.ownSize ?? null,
      words: () => latest.current.words.pageMenu,
      command: (command) => latest.current.send(command),
      onLink: (url) => latest.current.change({ link: { tab: tab.id, url } }),
      onZoom: (key) => runShortcut(latest.current, { key, ctrl: true, shift: false, alt: false }),
      onShortcut(event) {
        if (event.key !== "Escape" || !latest.current.tab?.fullscreen)
          return runShortcut(latest.current, shortcutOf(event));
        leaveFullscreen();
        return true;
      },
    });
    const onFullscreen = () => document.fullscreenElement || leaveFullscreen();
    document.addEventListener("fullscreenchange", onFullscreen);
    return () => {
      document.removeEventListener("fullscreenchange", onFullscreen);
      mirror.current?.destroy();
    };
  }, []);
  useLayoutEffect(() => mirror.current?.reportPane(), [isDark()]);
  useLayoutEffect(() => {
    if (!tab.fullscreen) return;
    // Where the viewer's browser refuses, the page still fills the UI.
    document.documentElement.requestFullscreen?.().catch(() => {});
    return () => void (document.fullscreenElement && document.exitFullscreen());
  }, [tab.fullscreen]);
  useKeyboard(shell, () => {
    shell.send({ type: "keyboard", toPage: true });
    mirror.current?.focus();
  });

  return <div ref={host} class="mirror-host" />;
}

function ProblemPage({ problem }: { problem: Problem }) {
  const shell = useShell();
  const { words, tab, send } = shell;
  useKeyboard(shell, () => document.querySelector<HTMLElement>(".message button")?.focus());
  return (
    <Message icon={PROBLEM_ICONS[problem.kind]} {...words.problems[problem.kind]}>
      <p class="detail prose">
        {problem.url}
        {"\n"}
        {/* It is a sentence in English, or a code that reads the same in any language. */}
        {(words.locale === "en" || problem.detail.startsWith("net::")) && problem.detail}
      </p>
      <Button kind="primary" {...useCommand("reload")}>
        {words.tryAgain}
      </Button>
      {problem.kind === "unreachable" && problem.url.startsWith("https:") && /SSL|TLS/.test(problem.detail) && (
        <>
          <p class="muted">{words.maybePlainHttp}</p>
          <Button onClick={() => goTo(shell, problem.url.replace("https:", "http:"))}>{words.tryPlainHttp}</Button>
        </>
      )}
      {problem.kind === "certificate" && tab && (
        <>
          <p class="muted">{words.certificateRisk}</p>
          <Button onClick={() => send({ type: "acceptCertificate", tab: tab.id })}>{words.acceptCertificate}</Button>
        </>
      )}
    </Message>
  );
}
