// A request's or a response's body as the app keeps it, read without taking it from the page.

import type { Body } from "../../types/common.ts";
import { wrap } from "./wrap.ts";

/** As it is before it is wrapped: our own reading is no work of the page's. */
const { read } = ReadableStreamDefaultReader.prototype;
const LONGEST = 100_000;

export function textBody(text: string): Body {
  if (!text) return { kind: "empty" };
  return { kind: "text", text: text.slice(0, LONGEST).toWellFormed(), truncated: text.length > LONGEST };
}

/** It stops at the limit, so that a large body is not held twice. */
export async function streamedBody({ body }: Request | Response): Promise<Body> {
  const reader = body?.getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  try {
    while (reader && text.length <= LONGEST) {
      const { done, value } = await Reflect.apply(read, reader, []);
      if (done) break;
      text += decoder.decode(value, { stream: true });
    }
    return textBody(text);
  } catch {
    return { kind: "notKept" };
  } finally {
    reader?.cancel().catch(() => {});
  }
}

export async function givenBody(body: unknown): Promise<Body> {
  if (body === undefined || body === null) return { kind: "empty" };
  if (typeof body === "string" || body instanceof URLSearchParams) return textBody(String(body));
  if (body instanceof FormData) {
    const plain = [...body].map(([name, value]) => [name, value instanceof File ? `(file ${value.name})` : value]);
    return textBody(String(new URLSearchParams(plain)));
  }
  if (body instanceof Blob) return streamedBody(new Response(body));
  const isBuffer = body instanceof ArrayBuffer || ArrayBuffer.isView(body);
  return isBuffer ? { kind: "binary", bytes: body.byteLength } : { kind: "notKept" };
}

/** A copy of an endless stream would keep its connection open after the page has let go. */
export function isWorthCopying({ status, headers }: Response): boolean {
  const type = headers.get("content-type") ?? "";
  if (/stream|ndjson|jsonl/.test(type)) return false;
  return status >= 400 || /json|xml|html/.test(type) || (type.startsWith("text/") && headers.has("content-length"));
}

/** Chromium fetches a body that may not be stored only as the page reads it. Unread, its request never ends. */
export function drainUnstoredBodies(): void {
  wrap<unknown[], Promise<Response>>(window, "fetch", (send) =>
    send().then((response) => {
      const isUnstored = response.headers.get("cache-control")?.includes("no-store");
      if (isUnstored && isWorthCopying(response)) streamedBody(response.clone());
      return response;
    }),
  );
}
