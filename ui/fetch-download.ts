// Brings a download from the app's machine to the one that this viewer runs on.

import { IS_IN_DSH, storedKey } from "./embedding.ts";
import type { DownloadView } from "./protocol.ts";
import type { Shell } from "./shell.ts";

const KEPT_MS = 60_000;

/** Through a blob: a browser notes a file's address in its metadata, and ours holds the viewer's key. */
export async function fetchDownload({ words, change }: Shell, { id, name }: DownloadView): Promise<void> {
  const file = await fetch(`download?id=${id}`, IS_IN_DSH ? { headers: { "x-viewer-key": storedKey() } } : {})
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  if (!file) return change({ notice: { text: words.downloads.notFetched, isFailure: true } });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
