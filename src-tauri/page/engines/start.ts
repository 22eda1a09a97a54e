// What each engine's entry point starts: the app's calls, and our listeners.

import type { Answer, Operations, Outcome, Request, Step } from "../../types/script.ts";
import { describe } from "../content/describe.ts";
import { followDocument } from "../dom/events.ts";
import { DOC, toJson } from "../dom/messages.ts";
import { Refusal } from "../dom/refusal.ts";
import { elementOf, verify } from "../snapshot/node-ids.ts";
import { findAgain } from "../snapshot/snapshot.ts";
import { startListening } from "./listeners.ts";
import { handlers } from "./operations.ts";

type Name = keyof Operations;
type AnyStep = { [N in Name]: Step<N, Operations[N][0]> }[Name];

function run<N extends Name>({ operation, args }: Step<N, Operations[N][0]>): unknown {
  return handlers[operation](args);
}

function checkSubject({ doc, verified }: Request<unknown>): void {
  if (doc !== null && doc !== DOC)
    throw new Refusal("stale-ref", "was in a page that has been replaced", "take a new snapshot");
  if (verified === null) return;
  findAgain(verified);
  verify(verified);
}

async function call(json: string): Promise<string> {
  followDocument();
  const request: Request<AnyStep[]> = JSON.parse(json);
  const outcomes: (Outcome<unknown> | null)[] = [];
  try {
    checkSubject(request);
    for (const step of request.steps) outcomes.push({ done: await run(step) });
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { code, problem, advice, passing, other } = thrown;
    const described = describe(other ? [other] : [], true)[0] ?? null;
    outcomes.push({ refused: { code, problem, advice, passing, other: described } });
    while (outcomes.length < request.steps.length) outcomes.push(null);
  }
  return toJson({ doc: DOC, url: document.URL, outcomes } satisfies Answer<unknown>);
}

/** `post` sends a message to the app, unasked. */
export function start(post: (message: string) => void): void {
  globalThis.sidebar = { call, element: elementOf, post };
  startListening();
}
