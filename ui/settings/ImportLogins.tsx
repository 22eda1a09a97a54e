// Brings chosen sites' cookies from another browser, or from a file, into one of our profiles.

import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls.tsx";
import { OWN_SESSION } from "../names.ts";
import type { BrowserProfile, LoginSite, LoginSource, LoginsRefusal } from "../protocol.ts";
import { useShell } from "../shell.ts";
import type { Words } from "../words/index.ts";
import { profileName } from "./Profile.tsx";

const LARGEST_FILE = 16_000_000;

function explain(refusal: LoginsRefusal, { refusals }: Words["logins"]): string {
  if (refusal.kind === "notCookiesTxt") return refusals.notCookiesTxt(refusal.line);
  return "cause" in refusal ? refusals[refusal.kind](refusal.cause) : refusals[refusal.kind];
}

export function ImportLogins() {
  const { view, words: all, send, change } = useShell();
  const [words, progress] = [all.logins, view.loginImport];
  const [browsers, setBrowsers] = useState<BrowserProfile[]>();
  const [source, setSource] = useState<string>();
  const [isTooLarge, setTooLarge] = useState(false);
  useEffect(() => void (progress?.stage === "browsers" && setBrowsers(progress.profiles)), [progress]);
  useEffect(() => () => change({ loginImport: undefined }), []);

  const choose = (name: string, size = 0) => {
    setSource(name);
    setTooLarge(size > LARGEST_FILE);
    change({ loginImport: undefined });
  };
  const read = (source: LoginSource) => send({ type: "readLogins", source });
  const readFile = (field: HTMLInputElement) => {
    const file = field.files?.[0];
    if (!file) return;
    choose(file.name, file.size);
    // Unlike `file.text()`, it knows UTF-16 by its mark, which is what PowerShell writes.
    const reader = new FileReader();
    reader.onloadend = () => read({ kind: "file", text: String(reader.result ?? "") });
    if (file.size <= LARGEST_FILE) reader.readAsText(file);
    field.value = "";
  };

  return (
    <div class="card import">
      <p class="muted">{words.about}</p>
      <div class="row sources">
        {!browsers && <Button onClick={() => send({ type: "findBrowsers" })}>{words.fromBrowser}</Button>}
        {browsers?.length === 0 && <span class="muted">{words.noBrowsers}</span>}
        {browsers?.map(({ browser, profile, label }) => (
          <Button
            key={profile}
            onClick={() => {
              choose(label);
              read({ kind: "browser", browser, profile });
            }}
          >
            {label}
          </Button>
        ))}
        <label class="button plain">
          {words.fromFile}
          <input type="file" onChange={(event) => readFile(event.currentTarget)} />
        </label>
      </div>
      {source && !progress && !isTooLarge && <p role="status">{words.reading(source)}</p>}
      {(isTooLarge || progress?.stage === "refused") && (
        <p class="failed" role="alert">
          {progress?.stage === "refused" ? explain(progress.refusal, words) : words.tooLarge} {words.unchanged}
        </p>
      )}
      {progress?.stage === "read" && <Sites {...progress} />}
      {progress?.stage === "done" && (
        <p role="status">
          {words.done(progress.cookies)} {progress.refused > 0 && words.refused(progress.refused)}
        </p>
      )}
    </div>
  );
}

function Sites({ sites, unreadable }: { sites: LoginSite[]; unreadable: number }) {
  const shell = useShell();
  const words = shell.words.logins;
  const [filter, setFilter] = useState("");
  const [chosen, setChosen] = useState<string[]>([]);
  const [profile, setProfile] = useState(OWN_SESSION);
  const profiles = new Set([OWN_SESSION, ...shell.state.profiles.map(({ name }) => name)]);
  const wanted = filter
    .trim()
    .toLowerCase()
    .replace(/^https?:\/\/|\/.*/g, "");
  const toggle = (site: string) =>
    setChosen(chosen.includes(site) ? chosen.filter((one) => one !== site) : [...chosen, site]);
  return (
    <div class="sites">
      {unreadable > 0 && <p class="failed">{words.unreadable(unreadable)}</p>}
      <input
        class="field"
        aria-label={words.filter}
        placeholder={words.filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      <div class="site-list">
        {sites
          .filter(({ site }) => site.includes(wanted) || wanted.endsWith(`.${site}`))
          .map(({ site, cookies }) => (
            <label key={site} class="check">
              <input type="checkbox" checked={chosen.includes(site)} onChange={() => toggle(site)} />
              <span class="grow clipped">{site}</span>
              <small>{cookies}</small>
            </label>
          ))}
      </div>
      <div class="row">
        <select class="field" aria-label={words.into} onChange={(event) => setProfile(event.currentTarget.value)}>
          {[...profiles].map((name) => (
            <option key={name} value={name} selected={name === profile}>
              {profileName(name, shell)}
            </option>
          ))}
        </select>
        <Button
          kind="primary"
          disabled={chosen.length === 0}
          onClick={() => shell.send({ type: "importLogins", sites: chosen, profile })}
        >
          {words.submit(chosen.length)}
        </Button>
      </div>
    </div>
  );
}
