// The window's layout. A native tab lies over the pane, and under each `.popup` and `#over-bottom`.

import { useLayoutEffect } from "preact/hooks";
import { useAttention } from "./attention.ts";
import { Dock } from "./bars/Dock.tsx";
import { FindBar } from "./bars/FindBar.tsx";
import { Bookmarks, Suggestions, TabList } from "./bars/Lists.tsx";
import { Menu } from "./bars/Menu.tsx";
import { CloseBar, LacksBar, NeedsClickBar, NoticeBar } from "./bars/NoticeBar.tsx";
import { PickBar } from "./bars/PickBar.tsx";
import { PromptBar } from "./bars/PromptBar.tsx";
import { BlockedHostsBar, ReplacedBar, SandboxBar } from "./bars/SafetyBars.tsx";
import { TabStrip } from "./bars/TabStrip.tsx";
import { Toolbar } from "./bars/Toolbar.tsx";
import { Drawer } from "./drawer/Drawer.tsx";
import { useFocusRules } from "./focus.ts";
import { Pane } from "./pane/Pane.tsx";
import type { Engagement } from "./protocol.ts";
import { SettingsPage } from "./settings/SettingsPage.tsx";
import { isPicking, type Shell, useShell } from "./shell.ts";

function engagementOf({ view, tab, session }: Shell): Engagement {
  if (view.isInField || view.addressDraft || (view.note && session?.lease === "human") || tab?.picking)
    return "writing";
  return view.tray || view.settings || view.drawer === "sessions" || view.asksToClose ? "choosing" : "none";
}

/** For DSH's Plugins page. */
export function SettingsAlone() {
  return (
    <main class="pane alone">
      <SettingsPage />
      <div id="over-bottom">
        <NoticeBar />
      </div>
    </main>
  );
}

export function App() {
  const shell = useShell();
  const { state, tab, view, send, change } = shell;
  const prompt = state.prompts.find((prompt) => prompt.tab === tab?.id);
  const engagement = engagementOf(shell);

  useLayoutEffect(() => send({ type: "engaged", engagement }), [engagement]);
  useAttention(shell, engagement === "writing" || !!view.settings);
  useFocusRules(shell, engagement === "writing");

  useLayoutEffect(() => {
    if (!view.keyboard || !("selector" in view.keyboard)) return;
    const element = document.querySelector<HTMLElement>(view.keyboard.selector);
    send({ type: "keyboard", toPage: false });
    element?.focus();
    if (element instanceof HTMLInputElement) element.select();
    change({ keyboard: undefined });
  }, [view.keyboard]);

  // The engine's menu would offer to reload the UI.
  const keepMenuForText = (event: MouseEvent) => {
    const onText = (event.target as Element).matches("input, textarea") || getSelection()?.type === "Range";
    if (state.app.inWindow && !onText) event.preventDefault();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only turns a menu off
    <div class="app" data-fullscreen={tab?.fullscreen} onContextMenu={keepMenuForText}>
      <header>
        <div class="top-bars">
          <TabStrip />
          <Toolbar />
          {tab && isPicking(shell) && <PickBar tab={tab} />}
        </div>
        {view.tray === "find" && tab && <FindBar key={tab.id} tab={tab} />}
        {tab?.replaced && <ReplacedBar tab={tab} />}
        {state.app.asksAboutSandbox && <SandboxBar />}
        <div id="over-top">
          {prompt && <PromptBar key={prompt.id} prompt={prompt} />}
          {view.asksToClose && <CloseBar />}
          {view.tray === "menu" && <Menu />}
          {view.tray === "tabs" && <TabList />}
          {view.tray === "bookmarks" && <Bookmarks />}
          <Suggestions />
        </div>
      </header>
      <div class="middle">
        <Pane>
          <div id="over-bottom">
            {tab && !view.settings && <LacksBar key={tab.id} tab={tab} />}
            {tab && !view.settings && !view.tray && !prompt && !tab.problem && <NeedsClickBar tab={tab} />}
            <NoticeBar />
          </div>
        </Pane>
        {view.drawer && !view.settings && <Drawer page={view.drawer} />}
      </div>
      {/* Below the page, so that nothing moves under an agent's pointer when it appears. */}
      {tab && <BlockedHostsBar key={tab.id} tab={tab} />}
      <Dock />
    </div>
  );
}
