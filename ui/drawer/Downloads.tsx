// Downloads, newest first.

import { Button, IconButton } from "../controls.tsx";
import { fetchDownload } from "../fetch-download.ts";
import { Icon, ProgressRing } from "../icons.tsx";
import { byteSize } from "../names.ts";
import type { DownloadView } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function Downloads() {
  const { state, words, send } = useShell();
  if (state.downloads.length === 0) return <p class="nothing">{words.downloads.none}</p>;
  return (
    <>
      <ul class="downloads">
        {state.downloads.toReversed().map((download) => (
          <Download key={download.id} download={download} />
        ))}
      </ul>
      <div class="drawer-foot">
        <Button onClick={() => send({ type: "clearDownloads" })}>{words.downloads.clear}</Button>
      </div>
    </>
  );
}

function Download({ download }: { download: DownloadView }) {
  const { id, name, path, bytes, total, state } = download;
  const shell = useShell();
  const { words, send } = shell;
  const { inWindow } = shell.state.app;
  const detail = {
    running: total ? `${byteSize(bytes)} / ${byteSize(total)}` : byteSize(bytes),
    done: `${byteSize(bytes)} · ${path}`,
    failed: words.downloads.failed,
  }[state];
  return (
    <li class="row" title={path ?? name}>
      <span class={state === "failed" ? "failed" : "muted"}>
        {state === "running" ? (
          <ProgressRing part={total ? bytes / total : 0} />
        ) : (
          <Icon name={state === "done" ? "check" : "warning"} />
        )}
      </span>
      <span class="grow">
        <span class="clipped">{name}</span>
        <small class="clipped selectable">{detail}</small>
      </span>
      {state === "running" && (
        <IconButton icon="close" label={words.cancel} onClick={() => send({ type: "cancelDownload", download: id })} />
      )}
      {state === "done" && inWindow && (
        <IconButton
          icon="folder"
          label={words.downloads.show}
          onClick={() => send({ type: "showDownload", download: id })}
        />
      )}
      {state === "done" && !inWindow && (
        <IconButton icon="download" label={words.downloads.fetch} onClick={() => fetchDownload(shell, download)} />
      )}
    </li>
  );
}
