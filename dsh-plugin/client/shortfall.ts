// How a call fell short, in the words of Activity. A card has only the text that the model got.

import type { Words } from "./look.ts";

const wordsFor = (table: Record<string, string>, key = ""): string | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** Nothing if it did what it was asked to. */
export function shortfallOf(result: string, isError: boolean, { errors, failed }: Words): string | undefined {
  if (isError) return wordsFor(errors, /^(?:Error: )?\[([a-z-]+)\]/.exec(result)?.[1]) ?? failed;
  if (result.startsWith("NOT matched")) return errors["no-match"];
  const step = /^batch STOPPED at step (\d+)/.exec(result)?.[1];
  if (!step) return undefined;
  const code = new RegExp(`^${step}\\. \\w+ failed: \\[([a-z-]+)\\]`, "m").exec(result)?.[1];
  return wordsFor(errors, code) ?? errors["no-match"];
}

/** Of a request for help. Nothing while it is open. */
export function outcomeOf(result: string, { outcomes }: Words): string | undefined {
  const outcome = /^[a-z]+/.exec(result)?.[0];
  return outcome === "waiting" ? undefined : wordsFor(outcomes, outcome);
}
