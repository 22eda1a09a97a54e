// What goes to the app as text.

import type { Message } from "../../types/script.ts";

export function post(message: Message | undefined): void {
  if (message) sidebar.post(toJson(message));
}

/** A page's strings can hold half of a surrogate pair, which is not Unicode. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  const mend = (_: string, part: unknown): unknown =>
    typeof part === "string" ? part.replace(/\p{Cs}/gu, "\ufffd") : part;
  return json.includes("\\ud") ? JSON.stringify(value, mend) : json;
}

/** Tells this document from others in the same frame, whose numbers also start at 1. */
export const DOC = crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
