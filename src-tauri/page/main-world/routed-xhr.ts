// Makes an `XMLHttpRequest` that was never sent look as if a server had answered it, or could not be reached.

import type { RouteOutcome } from "../../types/common.ts";

function typed(body: string, type: XMLHttpRequestResponseType): unknown {
  if (type === "blob") return new Blob([body]);
  if (type === "arraybuffer") return new TextEncoder().encode(body).buffer;
  if (type === "document") return new DOMParser().parseFromString(body, "text/html");
  try {
    return type === "json" ? JSON.parse(body) : body;
  } catch {
    return null;
  }
}

/** Gives a function that undoes it, for when the page uses the object again. */
export function playResponse(request: XMLHttpRequest, url: string, outcome: RouteOutcome, isAsync = true): () => void {
  const { status, headers, body } = outcome.kind === "answer" ? outcome : { status: 0, headers: [], body: "" };
  const shown = {
    readyState: XMLHttpRequest.DONE,
    status,
    responseURL: status ? url : "",
    responseText: body,
    response: typed(body, request.responseType),
    getAllResponseHeaders: () => headers.map(([name, value]) => `${name}: ${value}\r\n`).join(""),
    getResponseHeader: (name: string) => new Headers(headers).get(name),
  };
  for (const [name, value] of Object.entries(shown))
    Object.defineProperty(request, name, { value, configurable: true });
  const announce = (): void => {
    request.dispatchEvent(new Event("readystatechange"));
    for (const type of [status ? "load" : "error", "loadend"]) request.dispatchEvent(new ProgressEvent(type));
  };
  // After the caller has kept the function. A synchronous request that fails throws, and sends no event.
  if (isAsync) queueMicrotask(announce);
  else if (status) announce();
  return () => {
    for (const name of Object.keys(shown)) Reflect.deleteProperty(request, name);
  };
}
