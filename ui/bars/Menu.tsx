// The menu. It is a tray above the page, because nothing of ours can lie over a native tab.

import { useEffect } from "preact/hooks";
import { type CommandName, close, commands, keysOf, newTab } from "../commands.ts";
import { type ButtonProps, CommandButton } from "../controls.tsx";
import { Icon, type IconName } from "../icons.tsx";
import { arrowsMoveAmong } from "../keyboard.ts";
import { useShell } from "../shell.ts";

export function Menu() {
  const shell = useShell();
  const { state, tab, words, send, change } = shell;
  const { settings, app } = state;
  const otherEngine = app.engines.find((engine) => engine !== settings.engine);

  useEffect(() => {
    const closed = new AbortController();
    const putAway = () => change({ tray: undefined });
    // A click in a native page reaches us only as the loss of the keyboard.
    addEventListener("blur", putAway, { signal: closed.signal });
    document.querySelector(".middle")?.addEventListener("click", putAway, { signal: closed.signal });
    return () => closed.abort();
  }, []);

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
      {item("activity", "list")}
      {item("sessions", "agent")}
      {item("downloads", "download")}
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
