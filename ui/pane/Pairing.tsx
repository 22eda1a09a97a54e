// What the UI in DSH's page shows until it reaches the app: it asks for the key once, and can start the app.

import { useEffect, useState } from "preact/hooks";
import { STORED_KEY } from "../../dsh-plugin/contract.ts";
import { retryNow } from "../connection.ts";
import { Button, Form } from "../controls.tsx";
import { SHOWS_ONLY_SETTINGS, storedKey } from "../embedding.ts";
import type { Words } from "../words/index.ts";
import { Message } from "./Message.tsx";

const post = (route: "check" | "start", key: string) =>
  fetch(route, { method: "POST", headers: { "x-viewer-key": key } });

/** `typed` is the key, or a link that holds it. */
async function pair(typed: string): Promise<boolean> {
  const key = /[a-z\d]{32,}/i.exec(typed)?.[0];
  if (!key || !(await post("check", key)).ok) return false;
  localStorage.setItem(STORED_KEY, key);
  return true;
}

/** The link that DSH's terminal shows leads here, and then on to DSH's page. */
export async function followPairingLink(): Promise<void> {
  if (location.hash.startsWith("#key=") && (await pair(location.hash))) location.replace("/");
}

type Stage = "checking" | "unpaired" | "refused" | "stopped" | "starting" | "dshIsDown";

const DSH_RETRY_MS = 1000;

export function Pairing({ words }: { words: Words }) {
  const [stage, setStage] = useState<Stage>("checking");
  const [failure, setFailure] = useState<string>();

  const start = async () => {
    setStage("starting");
    const response = await post("start", storedKey()).catch(() => undefined);
    if (response?.ok) return retryNow();
    setFailure(await response?.text());
    setStage("stopped");
  };
  const check = async () => {
    const response = await post("check", storedKey()).catch(() => undefined);
    if (!response) return setStage("dshIsDown");
    if (response.status === 403) return setStage("unpaired");
    retryNow();
    if (SHOWS_ONLY_SETTINGS) await start();
    else setStage("stopped");
  };
  useEffect(() => {
    const onPaired = ({ key }: StorageEvent) => key === STORED_KEY && check();
    check();
    addEventListener("storage", onPaired);
    return () => removeEventListener("storage", onPaired);
  }, []);

  useEffect(() => {
    const timer = stage === "dshIsDown" ? setInterval(check, DSH_RETRY_MS) : undefined;
    return () => clearInterval(timer);
  }, [stage]);

  if (stage === "checking") return null;
  if (stage === "dshIsDown") return <Message icon="unplugged" {...words.dshIsDown} />;
  if (stage === "stopped" || stage === "starting") {
    return (
      <Message icon="unplugged" {...words.notRunning}>
        {failure && <p class="detail prose">{failure}</p>}
        <Button disabled={stage === "starting"} onClick={start}>
          {words.notRunning.start}
        </Button>
      </Message>
    );
  }
  const submit = async (typed: string) => ((await pair(typed).catch(() => false)) ? check() : setStage("refused"));
  return (
    <Message icon="lock" {...words.pairing}>
      <PairingCommand />
      <Form class="row" label={words.pairing.heading} onSubmit={(field) => submit(field("key"))}>
        <input class="field" name="key" aria-label={words.pairing.key} placeholder={words.pairing.key} />
        <Button kind="primary" type="submit">
          {words.pairing.pair}
        </Button>
      </Form>
      {stage === "refused" && (
        <p class="failed" role="alert">
          {words.pairing.refused}
        </p>
      )}
    </Message>
  );
}

/** It depends on where the app is, and on its data folder. */
function PairingCommand() {
  const [command, setCommand] = useState("");
  useEffect(() => {
    fetch("pairing-command")
      .then((response) => response.text())
      .then(setCommand, () => {});
  }, []);
  return <p class="detail prose">{command}</p>;
}
