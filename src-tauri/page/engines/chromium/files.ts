// What downloads and uploads need from the page's side.

import { on } from "../../dom/events.ts";
import { notify } from "./notify.ts";

/** CDP says nothing of a link's download until the server has answered. */
export function reportDownloadLinks(): void {
  const report = (event: Event): void =>
    void scheduler.postTask(() => event.defaultPrevented || notify({ kind: "download" }), {
      priority: "user-blocking",
    });
  globalThis.navigation?.addEventListener("navigate", (event) => event.downloadRequest !== null && report(event));
  on("click", (event) => {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    const isAltAlone = event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (event.isTrusted && isAltAlone && link?.protocol.startsWith("http")) report(event);
  });
}

let trial: HTMLInputElement | undefined;

export function save(href: string): void {
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

/** A file input that the page cannot see. */
export function newTrialInput(): HTMLInputElement {
  trial = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return trial;
}

export function trialSizes(): number[] {
  return [...(trial?.files ?? [])].map((file) => file.size);
}
