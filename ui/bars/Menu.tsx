// The menu. It is as wide as the pane, because a native tab can only be cut back from an edge.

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
      title={keysOf(name)}
      disabled={!enabled}
      onClick={choose(() => commands[name].run(shell))}
    />
  );
  const toggleOnTop = () =>
    send({ type: "saveSetting", key: "alwaysOnTop", settings: { ...settings, alwaysOnTop: !settings.alwaysOnTop } });

  return (
    <div class="tray menu" role="menu" aria-label={words.commands.menu} onKeyDown={arrowsMoveAmong("button:enabled")}>
      {item("find", "search", !!tab)}
      <div class="menu-zoom">
        <span>{words.menu.zoom}</span>
        <CommandButton name="zoomOut" icon="minus" role="menuitem" disabled={!tab} />
        <output>{Math.round((tab?.zoom ?? 1) * 100)}%</output>
        <CommandButton name="zoomIn" icon="plus" role="menuitem" disabled={!tab} />
      </div>
      {item("reopenTab", "undo", state.canReopen)}
      {otherEngine && (
        <Item icon="window" label={words.menu[otherEngine]} onClick={choose(() => newTab(shell, otherEngine))} />
      )}
      {tab && engineOfReopening && (
        <Item
          icon="reload"
          label={words.menu.reopen[engineOfReopening]}
          onClick={choose(() => send({ type: "reopen", tab: tab.id, engine: engineOfReopening }))}
        />
      )}
      {item("bookmarks", "star")}
      {item("showAgent", "flag", state.activity.length > 0)}
      {item("activity", "list")}
      {item("sessions", "agent")}
      {item("downloads", "download")}
      {app.inWindow && tab?.engine === "native" && item("print", "print")}
      {item("savePdf", "page", !!tab)}
      {item("inspect", "code", !!tab && (app.inWindow || tab.engine === "chromium"))}
      {!app.inWindow && globalThis.Notification?.permission === "default" && (
        <Item icon="info" label={words.menu.notify} onClick={choose(() => Notification.requestPermission())} />
      )}
      {app.inWindow && item("openOutside", "outside", /^https?:/.test(tab?.url ?? ""))}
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

function Item({ icon, label, ...rest }: { icon: IconName; label: string } & ButtonProps) {
  return (
    <button type="button" class="menu-item" role="menuitem" {...rest}>
      <Icon name={icon} />
      <span class="clipped">{label}</span>
    </button>
  );
}
