// The pages that the person visited, by day, newest first.

import { useLayoutEffect, useState } from "preact/hooks";
import { goTo } from "../commands.ts";
import { ConfirmButton, IconButton } from "../controls.tsx";
import { shortAddress } from "../names.ts";
import type { UiCommand, Visit } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function History() {
  const { tab, view, words, send } = useShell();
  const [text, setText] = useState("");
  const list = () => send({ type: "listHistory", text });
  useLayoutEffect(list, [text, tab?.url, tab?.title, tab?.loading]);
  const forget = (command: UiCommand) => {
    send(command);
    list();
  };
  const visits = view.history?.visits;
  const dayOf = (visit?: Visit) => visit && new Date(visit.at).toLocaleDateString(words.locale, { dateStyle: "full" });
  return (
    <>
      <input
        class="field history-search"
        type="search"
        aria-label={words.history.search}
        placeholder={words.history.search}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {visits?.length === 0 && <p class="nothing">{text ? words.history.noMatch : words.history.none}</p>}
      <ul class="history">
        {visits?.map((visit, index) => (
          <li key={visit.place.url}>
            {dayOf(visit) !== dayOf(visits[index - 1]) && <h2>{dayOf(visit)}</h2>}
            <Row visit={visit} onForget={() => forget({ type: "forgetVisits", url: visit.place.url })} />
          </li>
        ))}
      </ul>
      {!!visits?.length && (
        <div class="drawer-foot">
          <ConfirmButton
            label={words.history.clear}
            question={words.places.clearHistory.question}
            onConfirm={() => forget({ type: "clearHistory" })}
          />
        </div>
      )}
    </>
  );
}

function Row({ visit: { place, at }, onForget }: { visit: Visit; onForget(): void }) {
  const shell = useShell();
  const { words } = shell;
  return (
    <div class="row">
      <button type="button" class="row grow visit" onClick={() => goTo(shell, place.url)}>
        <time class="muted">{new Date(at).toLocaleTimeString(words.locale, { timeStyle: "short" })}</time>
        <span class="grow">
          <span class="clipped" dir="auto">
            {place.title || shortAddress(place.url)}
          </span>
          <small class="clipped">{shortAddress(place.url)}</small>
        </span>
      </button>
      <IconButton icon="close" label={words.history.forget} onClick={onForget} />
    </div>
  );
}
