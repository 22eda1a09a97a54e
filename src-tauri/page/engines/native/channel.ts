// A frame's line to the engine. WebKit can evaluate a script only in the main frame, and only as a gesture of the
// user, so each frame asks for its next command instead. The handler exists in our world alone.

import type { Command, Header, Kind } from "../../../types/native.ts";

/// <reference lib="es2024.string" />

declare const webkit: { messageHandlers: { engine: { postMessage(message: string): Promise<unknown> } } };

const engine = webkit.messageHandlers.engine;

export const frame = crypto.getRandomValues(new Uint32Array(3)).join("-");

const LONGEST_TITLE = 1000;
/** Long enough for an answer that only waits for the timers that are due. */
const PROMPT_ANSWER_MS = 2;
let reported: Pick<Header, "href" | "title"> = {};

/** WebKit reports a new title late, and the history API not reliably, so both ride on the main frame's next message. */
function news(): Pick<Header, "href" | "title" | "focused"> {
  if (window !== top || !document.defaultView) return {};
  const [before, href, title] = [reported, location.href, document.title.slice(0, LONGEST_TITLE).toWellFormed()];
  reported = { href, title };
  return {
    focused: document.hasFocus(),
    ...(href !== before.href && { href }),
    ...(title !== before.title && { title }),
  };
}

function send(kind: Kind, payload = ""): Promise<unknown> {
  // WebKit cuts a string short at a lone surrogate.
  const header: Header = { ...kind, frame, ...news() };
  return engine.postMessage(`${JSON.stringify(header)}\n${payload.toWellFormed()}`);
}

export function report(kind: Kind, payload?: string): void {
  send(kind, payload).catch(() => {});
}

/** Promises settle also in a document whose scripts are off. */
export function sleepInApp(ms: number): Promise<unknown> {
  return send({ kind: "sleep", ms });
}

/** Runs commands as they come; they may overlap. */
export function connect(run: (command: Command) => Promise<string>): void {
  // A command comes as an error's text; `Poll` in `wire.rs` says why. WebKit's own errors are words.
  const receive = ({ message: order }: Error) => {
    if (!order.startsWith("[")) return;
    // A document that was replaced can still settle promises, but no frame or timer of it comes any more.
    if (!document.defaultView) return report({ kind: "gone" });
    const [call, command]: [number, Command] = JSON.parse(order);
    let next = true;
    const ask = () => {
      next = false;
      send({ kind: "next" }).catch(receive);
    };
    // Most answers are ready at once, and ask for the next command themselves, which halves the messages. A child
    // frame cannot wait for that: the engine takes one that is slow to ask for dead.
    const asking = window === top ? setTimeout(ask, PROMPT_ANSWER_MS) : void ask();
    const answer = (kind: "returned" | "threw", payload: string) => {
      clearTimeout(asking);
      send({ kind, call, next }, payload).catch(receive);
    };
    run(command).then(
      (value) => answer("returned", value),
      (thrown) => answer("threw", String(thrown)),
    );
  };
  send({ kind: "hello", top: window === top }).catch(receive);
}
