// The window's layout. A native tab lies over the pane, so whatever else shows takes room from it.

import { useLayoutEffect } from "preact/hooks";
import { Dock } from "./bars/Dock.tsx";
import { FailureBar } from "./bars/FailureBar.tsx";
import { FindBar } from "./bars/FindBar.tsx";
import { Menu } from "./bars/Menu.tsx";
import { PickBar, PickingBar } from "./bars/PickBar.tsx";
import { PromptBar } from "./bars/PromptBar.tsx";
import { BlockedHostsBar, ReplacedBar, SandboxBar } from "./bars/SafetyBars.tsx";
import { TabStrip } from "./bars/TabStrip.tsx";
import { Toolbar } from "./bars/Toolbar.tsx";
import { Drawer } from "./drawer/Drawer.tsx";
import { Pane } from "./pane/Pane.tsx";
import { useShell } from "./shell.ts";

export function App() {
  const { state, tab, view, words, send, change } = useShell();
  const prompt = state.prompts.find((prompt) => prompt.tab === tab?.id);
  const asking = state.sessions.some((session) => session.request);

  useLayoutEffect(() => {
    document.title = asking ? `${words.dock.asks} · ${words.product}` : words.product;
  }, [asking, words]);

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
    <div class="app" onContextMenu={keepMenuForText}>
      <header>
        <TabStrip />
        <Toolbar />
        {view.tray === "menu" && <Menu />}
        {view.tray === "find" && tab && <FindBar key={tab.id} tab={tab} />}
        {view.tray === "pick" && tab && <PickBar tab={tab} />}
        {tab?.picking && <PickingBar />}
        {tab?.replaced && <ReplacedBar tab={tab} />}
        {state.app.asksAboutSandbox && <SandboxBar />}
        {view.failure && <FailureBar failure={view.failure} />}
        {prompt && <PromptBar key={prompt.id} prompt={prompt} />}
      </header>
      <div class="middle">
        <Pane />
        {view.drawer && !view.settings && <Drawer page={view.drawer} />}
      </div>
      {/* Below the page, so that nothing moves under an agent's pointer when it appears. */}
      {tab && <BlockedHostsBar key={tab.id} tab={tab} />}
      <Dock />
    </div>
  );
}
