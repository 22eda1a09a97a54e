// The tabs of the shown session: select, close, and reorder by dragging.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { closeTab, commands, selectTab } from "../commands.ts";
import { CommandButton, IconButton } from "../controls.tsx";
import { Icon, ProgressRing } from "../icons.tsx";
import { arrowsMoveAmong } from "../keyboard.ts";
import { addressOf, titleOf } from "../names.ts";
import type { TabView } from "../protocol.ts";
import { useShell } from "../shell.ts";

const DRAG_THRESHOLD_PX = 6;

export function TabStrip() {
  const shell = useShell();
  const { state, view, words, send } = shell;
  const strip = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);

  useLayoutEffect(() => {
    const tabs = strip.current;
    if (!tabs) return;
    const observer = new ResizeObserver(() => {
      setOverflows(tabs.scrollWidth > tabs.clientWidth);
      tabs.querySelector("[aria-selected=true]")?.scrollIntoView({ inline: "nearest", block: "nearest" });
    });
    observer.observe(tabs);
    return () => observer.disconnect();
  }, [state.front, state.tabs.length]);

  // The listeners are the window's, because an element that is moved loses its pointer capture.
  const drag = (tab: TabView, start: PointerEvent) => {
    const ended = new AbortController();
    let index = state.tabs.indexOf(tab);
    const follow = ({ clientX, buttons }: PointerEvent) => {
      if (buttons !== 1) return ended.abort();
      if (Math.abs(clientX - start.clientX) < DRAG_THRESHOLD_PX) return;
      const others = [...(strip.current?.querySelectorAll("[aria-selected=false]") ?? [])];
      const boxes = others.map((other) => other.getBoundingClientRect());
      const passed = boxes.filter((box) => box.x + box.width / 2 < clientX).length;
      if (passed === index || boxes.length !== state.tabs.length - 1) return;
      index = passed;
      send({ type: "moveTab", tab: tab.id, index });
    };
    addEventListener("pointermove", follow, { signal: ended.signal });
    addEventListener("pointerup", () => ended.abort(), { signal: ended.signal });
  };

  return (
    <div class="tab-strip">
      <div
        ref={strip}
        class="tabs"
        role="tablist"
        aria-label={words.tabs.label}
        onKeyDown={arrowsMoveAmong("[role=tab]")}
        onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
      >
        {state.tabs.map((tab) => (
          <Tab key={tab.id} tab={tab} onDrag={(event) => drag(tab, event)} />
        ))}
      </div>
      {overflows && <CommandButton name="allTabs" icon="down" aria-expanded={view.tray === "tabs"} />}
      <CommandButton name="newTab" icon="plus" />
    </div>
  );
}

function Tab({ tab, onDrag }: { tab: TabView; onDrag(start: PointerEvent): void }) {
  const shell = useShell();
  const { state, words } = shell;
  const title = titleOf(tab, words);
  const front = tab.id === state.front;
  const asks = state.prompts.some((prompt) => prompt.tab === tab.id);
  const mark = tab.mark === "none" ? undefined : words.tabs[tab.mark];

  const press = (event: PointerEvent) => {
    if (event.button === 1) return;
    selectTab(shell, tab.id);
    if (event.button === 0) onDrag(event);
  };
  const key = (event: KeyboardEvent) => {
    if (event.key === "Enter" || event.key === " ") selectTab(shell, tab.id);
    else if (event.key === "Delete") closeTab(shell, tab.id);
    else return;
    event.preventDefault();
  };
  const openMenu = (event: MouseEvent) => {
    event.preventDefault();
    commands.menu.run(shell);
  };

  return (
    <div
      class="tab"
      role="tab"
      aria-selected={front}
      aria-label={title}
      tabIndex={front ? 0 : -1}
      title={[title, addressOf(tab).slice(0, 200), words.tabs[tab.engine], mark, asks && words.tabs.asks]
        .filter(Boolean)
        .join("\n")}
      onPointerDown={press}
      // The keyboard goes to the page, not to the tab.
      onMouseDown={(event) => event.preventDefault()}
      onAuxClick={(event) => event.button === 1 && closeTab(shell, tab.id)}
      onContextMenu={openMenu}
      onKeyDown={key}
    >
      <span class="tab-icon" data-sign={asks ? "asks" : tab.busy ? "busy" : undefined}>
        <TabIcon tab={tab} />
        {tab.engine === "chromium" && <Icon name="chromium" label={words.tabs.chromium} />}
      </span>
      <span class="tab-title clipped" dir="auto">
        {title}
      </span>
      {mark && <Icon name={tab.mark === "handoff" ? "person" : "flag"} label={mark} />}
      <IconButton
        icon="close"
        label={words.commands.closeTab}
        tabIndex={-1}
        onPointerDown={(event) => event.stopPropagation()}
        onClick={() => closeTab(shell, tab.id)}
      />
    </div>
  );
}

export function TabIcon({ tab }: { tab: TabView }) {
  if (tab.loading) return <ProgressRing part={tab.progress} />;
  if (tab.problem) return <Icon name="warning" />;
  return tab.favicon ? <img src={tab.favicon} alt="" draggable={false} /> : <Icon name="globe" />;
}
