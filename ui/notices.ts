// What the person is told of the app's events, in their language.

import { fetchDownload } from "./fetch-download.ts";
import type { SettingFault, Settings, UiState } from "./protocol.ts";
import type { EventOf, Notice, Shell } from "./shell.ts";
import type { Words } from "./words/index.ts";

/** Trouble with a file adds to what `shown` says of another. */
export function failureNotice({ error, command }: EventOf<"failed">, words: Words, shown?: Notice): Notice {
  const known: Record<string, string | undefined> = words.failures;
  const isAboutAddress = error.code === "bad-args" || error.code === "denied";
  const text =
    known[command === "navigate" && !isAboutAddress ? "newTab" : (command ?? "files")] ?? words.errors[error.code];
  // The app's own message is English. For trouble with its files, it alone has the path.
  if (command) return { text, detail: words.locale === "en" ? error.message : undefined, isFailure: true };
  const earlier = (shown?.isAboutFiles && shown.detail?.split("\n")) || [];
  return { text, detail: [...new Set([...earlier, error.message])].join("\n"), isFailure: true, isAboutFiles: true };
}

export function settingFault(refused: { key: string; fault: SettingFault; detail: string }, shell: Shell): string {
  const { fields, faults } = shell.words.settings;
  const range = shell.state.app.ranges[refused.key];
  return `${fields[refused.key as keyof Settings]?.label ?? refused.key}: ${faults[refused.fault](refused.detail, range)}`;
}

/** Of a download that has ended since the state `before`. */
export function downloadNotice(before: UiState, now: UiState, words: Words): Notice | undefined {
  const wasOver = (id: number) => before.downloads.some((old) => old.id === id && old.state !== "running");
  const ended = now.downloads.findLast(({ id, state }) => state !== "running" && !wasOver(id));
  if (!ended) return undefined;
  if (ended.state === "failed") return { text: words.downloads.endedBadly(ended.name) };
  const run = ({ send }: Shell) => send({ type: "showDownload", download: ended.id });
  return {
    text: words.downloads.ended(ended.name),
    action: now.app.inWindow
      ? { label: words.downloads.show, run }
      : { label: words.downloads.fetch, run: (shell) => fetchDownload(shell, ended) },
  };
}
