// The page script: everything that understands a web page, the same in each engine and in each frame.

import type { Answer, Operations, Request } from "../types/script.ts";
import "./api.ts";
import { describe } from "./describe.ts";
import { startListening, toJson } from "./listeners.ts";
import { DOC, elementOf, verify } from "./nodes.ts";
import { handlers } from "./operations.ts";
import { Refusal } from "./refusal.ts";

type Name = keyof Operations;

function dispatch<N extends Name>({ operation, args, doc, verified }: Request<N, Operations[N][0]>): unknown {
  if (doc !== null && doc !== DOC)
    throw new Refusal("stale-ref", "was in a page that has been replaced", "take a new snapshot");
  if (verified !== null) verify(verified);
  return handlers[operation](args);
}

async function call(request: string): Promise<string> {
  let outcome: Answer<unknown>["outcome"];
  try {
    outcome = { done: await dispatch(JSON.parse(request)) };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const { code, problem, advice, passing, other } = thrown;
    outcome = { refused: { code, problem, advice, passing, other: describe(other ? [other] : [], true)[0] ?? null } };
  }
  return toJson({ doc: DOC, url: document.URL, outcome } satisfies Answer<unknown>);
}

globalThis.sidebar = { call, element: elementOf, post: () => {} };
startListening();
