// The menu, in groups: tabs, the view, the page, agents, lists, and the app.

import { type CommandName, close, commands, keysOf, newTab } from "../commands.ts";
import { type ButtonProps, CommandButton, useTrayDismissal } from "../controls.tsx";
import { Icon, type IconName } from "../icons.tsx";
import { arrowsMoveAmong } from "../keyboard.ts";
import { useShell } from "../shell.ts";

export function Menu() {
  const shell = useShell();
  const { state, tab, words, send } = shell;
  const { settings, app } = state;
  const otherEngine = app.engines.find((engine) => engine !== settings.engine);
  const engineOfReopening = app.engines.find((engine) => engine !== tab?.engine);

  useTrayDismissal();

  const choose = (run: () => void) => () => {
    close(shell, { tray: undefined });
    run();
  };
  const item = (name: CommandName, icon: IconName, enabled = true) => (
    <Item
      icon={icon}
      label={words.commands[name]}
      keys={keysOf(name)}
      disabled={!enabled}
      onClick={choose(() => commands[name].run(shell))}
    />
  );
  const toggleOnTop = () =>
    send({ type: "saveSetting", key: "alwaysOnTop", settings: { ...settings, alwaysOnTop: !settings.alwaysOnTop } });

  return (
    <div
      class="tray popup menu"
      role="menu"
      aria-label={words.commands.menu}
      onKeyDown={arrowsMoveAmong("button:enabled")}
    >
      {otherEngine && (
        <Item icon="window" label={words.menu[otherEngine]} onClick={choose(() => newTab(shell, otherEngine))} />
      )}
      {item("reopenTab", "undo", state.canReopen)}
      <hr />
      <div class="menu-zoom">
        <Icon name="search" />
        <span class="grow">{words.menu.zoom}</span>
        <CommandButton name="zoomOut" icon="minus" role="menuitem" disabled={!tab} />
        <output>{Math.round((tab?.zoom ?? 1) * 100)}%</output>
        <CommandButton name="zoomIn" icon="plus" role="menuitem" disabled={!tab} />
      </div>
      {tab && tab.fitsPane !== null && (
        <Item
          icon={tab.fitsPane ? "check" : "fit"}
          label={words.commands.fitToPane}
          role="menuitemcheckbox"
          aria-checked={tab.fitsPane}
          onClick={choose(() => commands.fitToPane.run(shell))}
        />
      )}
      <hr />
      {item("activity", "list")}
      {item("sessions", "agent")}
      {item("showAgent", "flag", state.activity.length > 0)}
      <hr />
      {item("history", "clock")}
      {item("bookmarks", "star")}
      {item("downloads", "download")}
      <hr />
      {item("find", "search", !!tab)}
      {app.inWindow && tab?.engine === "native" && item("print", "print")}
      {item("savePdf", "page", !!tab)}
      {tab && engineOfReopening && (
        <Item
          icon="reload"
          label={words.menu.reopen[engineOfReopening]}
          onClick={choose(() => send({ type: "reopen", tab: tab.id, engine: engineOfReopening }))}
        />
      )}
      {app.inWindow && item("openOutside", "outside", /^https?:/.test(tab?.url ?? ""))}
      {item("inspect", "code", !!tab && (app.inWindow || tab.engine === "chromium"))}
      <hr />
      {!app.inWindow && globalThis.Notification?.permission === "default" && (
        <Item icon="info" label={words.menu.notify} onClick={choose(() => Notification.requestPermission())} />
      )}
      {app.inWindow && (
        <Item
          icon={settings.alwaysOnTop ? "check" : "pin"}
          label={words.settings.fields.alwaysOnTop.label}
          role="menuitemcheckbox"
          aria-checked={settings.alwaysOnTop}
          onClick={toggleOnTop}
        />
      )}
      {item("settings", "settings")}
    </div>
  );
}

function Item({ icon, label, keys, ...rest }: { icon: IconName; label: string; keys?: string } & ButtonProps) {
  return (
    <button type="button" class="menu-item" role="menuitem" {...rest}>
      <Icon name={icon} />
      <span class="clipped grow">{label}</span>
      {keys && <small aria-hidden="true">{keys}</small>}
    </button>
  );
}
