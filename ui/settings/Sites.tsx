// Which agents hold which of the person's logins, and when each site asks.

import { Button, Form, IconButton } from "../controls.tsx";
import { folderName, OWN_SESSION, sessionName } from "../names.ts";
import { settingFault } from "../notices.ts";
import type { ProfileView, Settings } from "../protocol.ts";
import { type Shell, useShell } from "../shell.ts";

type Rule = Settings["approval"];
const RULES: Rule[] = ["everyChange", "consequences", "never", "keepOut"];

function holders({ name, sessions, workspaces }: ProfileView, shell: Shell): string {
  const agents = shell.state.sessions.filter(({ id }) => sessions.includes(id)).map((one) => sessionName(one, shell));
  const kept = workspaces.length > 0 && shell.words.profiles.keptFor(workspaces.map(folderName).join(", "));
  return [agents.join(", "), kept].filter(Boolean).join(" · ") || name;
}

export function GivenLogins() {
  const shell = useShell();
  const { state, send } = shell;
  const words = shell.words.lending;
  const onPersons = state.sessions.filter(({ id, logins }) => id !== OWN_SESSION && logins === "person");
  const rows = [
    ...onPersons.map((session) => ({
      site: words.allSites,
      holder: sessionName(session, shell),
      takeBack: () => send({ type: "stopUsingMyLogins", session: session.id }),
    })),
    ...state.profiles.flatMap((profile) =>
      profile.givenSites.map((site) => ({
        site: site === "*" ? words.earlierSites : site,
        holder: holders(profile, shell),
        takeBack: () => send({ type: "takeLoginBack", profile: profile.name, site }),
      })),
    ),
  ];
  return (
    <div class="card">
      {rows.length === 0 && <p class="muted">{words.none}</p>}
      {rows.map(({ site, holder, takeBack }) => (
        <div key={`${site} ${holder}`} class="row profile">
          <span class="grow">
            <span class="clipped">{site}</span>
            <small>{holder}</small>
          </span>
          <Button aria-label={`${words.takeBack}: ${site}`} onClick={takeBack}>
            {words.takeBack}
          </Button>
        </div>
      ))}
    </div>
  );
}

export function SiteRules() {
  const shell = useShell();
  const { state, view, words, send, change } = shell;
  const { siteRules } = state.settings;
  const refused = view.refusedSetting?.key === "siteRules" && view.refusedSetting;
  const save = (site: string, rule?: Rule) => {
    const { [site]: _, ...others } = siteRules;
    change({ refusedSetting: undefined });
    const settings = { ...state.settings, siteRules: rule ? { ...others, [site]: rule } : others };
    send({ type: "saveSetting", key: "siteRules", settings });
  };
  const choices = (chosen: Rule | undefined) =>
    RULES.map((rule) => (
      <option key={rule} value={rule} selected={rule === chosen}>
        {words.siteRules.rules[rule]}
      </option>
    ));
  const add = (field: (name: string) => string) =>
    field("site").trim() && save(field("site").trim(), field("rule") as Rule);
  return (
    <div class="card site-rules">
      {Object.entries(siteRules).map(([site, rule]) => (
        <div key={site} class="row wrap">
          <span class="grow clipped">{site}</span>
          <select class="field" aria-label={site} onChange={(event) => save(site, event.currentTarget.value as Rule)}>
            {choices(rule)}
          </select>
          <IconButton icon="close" label={`${words.siteRules.remove}: ${site}`} onClick={() => save(site)} />
        </div>
      ))}
      <Form key={Object.keys(siteRules).length} class="row wrap" label={words.siteRules.add} onSubmit={add}>
        <input class="field" name="site" aria-label={words.siteRules.site} placeholder="bank.example" />
        <select class="field" name="rule" aria-label={words.settings.fields.approval.label}>
          {choices(undefined)}
        </select>
        <Button type="submit">{words.siteRules.add}</Button>
      </Form>
      {refused && (
        <small class="fault" role="alert">
          {settingFault(refused, shell)}
        </small>
      )}
    </div>
  );
}
