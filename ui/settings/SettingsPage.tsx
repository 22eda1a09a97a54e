// The settings page: the keys of `config.toml` that apply here, the stored profiles and the shortcuts.

import { type CommandName, close, commands, keysOf } from "../commands.ts";
import { ConfirmButton, IconButton } from "../controls.tsx";
import { useShell } from "../shell.ts";
import { Field } from "./Field.tsx";
import { FIELDS, type FieldName, GROUPS } from "./fields.ts";
import { ImportLogins } from "./ImportLogins.tsx";
import { Profile } from "./Profile.tsx";
import { GivenLogins, SiteRules } from "./Sites.tsx";

export function SettingsPage() {
  const shell = useShell();
  const { state, words, send, change } = shell;
  const clear = (type: "clearHistory" | "clearBookmarks" | "forgetSecrets") => (
    <div class="row">
      <span class="grow">{words.places[type].name}</span>
      <ConfirmButton
        {...words.places[type]}
        onConfirm={() => {
          send({ type });
          change({ suggestions: undefined, notice: { text: words.places[type].done } });
        }}
      />
    </div>
  );
  const hasNative = state.app.engines.includes("native");
  const applies: Partial<Record<FieldName, boolean>> = {
    alwaysOnTop: state.app.inWindow,
    engine: state.app.engines.length > 1,
    allowUnsandboxed: hasNative,
  };
  const names = (Object.keys(FIELDS) as FieldName[]).filter((name) => applies[name] ?? true);
  return (
    <div class="settings">
      <div class="settings-head row">
        <h1 class="grow">{words.commands.settings}</h1>
        <IconButton icon="close" label={words.close} onClick={() => close(shell, { settings: false })} />
      </div>
      <div class="settings-list" tabIndex={-1}>
        {GROUPS.map((group) => (
          <section key={group}>
            <h2>{words.settings.groups[group]}</h2>
            <div class="card">
              {names.map((name) => FIELDS[name].group === group && <Field key={name} name={name} />)}
            </div>
            {group === "logins" && (
              <>
                <h2>{words.lending.heading}</h2>
                <GivenLogins />
                <h2>{words.settings.fields.siteRules.label}</h2>
                <SiteRules />
              </>
            )}
          </section>
        ))}
        <section>
          <h2>{words.places.heading}</h2>
          <div class="card">
            {clear("clearHistory")}
            {clear("clearBookmarks")}
            {clear("forgetSecrets")}
          </div>
        </section>
        <section>
          <h2>{words.logins.heading}</h2>
          <ImportLogins />
        </section>
        <section>
          <h2>{words.profiles.heading}</h2>
          <div class="card">
            {state.profiles.length === 0 && <p class="muted">{words.profiles.none}</p>}
            {state.profiles.map((profile) => (
              <Profile key={profile.id} profile={profile} />
            ))}
          </div>
        </section>
        <section>
          <h2>{words.settings.shortcuts}</h2>
          <dl class="card shortcuts">
            {(Object.keys(commands) as CommandName[]).filter(keysOf).map((name) => (
              <div key={name} class="row">
                <dt class="grow">{words.commands[name]}</dt>
                <dd>
                  <kbd>{keysOf(name)}</kbd>
                </dd>
              </div>
            ))}
          </dl>
        </section>
        <section class="about selectable">
          <p>
            {words.product} {state.app.version}
          </p>
          <p>{words.settings.storedIn(state.app.dataDir)}</p>
        </section>
      </div>
    </div>
  );
}
