// The WebSocket to the app, which comes back by itself after a break.

import { socketAddress } from "./embedding.ts";
import type { UiCommand, UiEvent } from "./protocol.ts";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

export type Send = (command: UiCommand) => void;

export function retryNow(): void {
  dispatchEvent(new Event("online"));
}

/** Commands sent during a break are dropped: they were meant for a state that may be gone. */
export function connect(onEvent: (event: UiEvent) => void, onBreak: () => void): Send {
  let socket: WebSocket;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let retryMs = FIRST_RETRY_MS;

  const open = () => {
    clearTimeout(retry);
    socket = new WebSocket(socketAddress(`ws${location.search}`));
    socket.onmessage = (message) => {
      retryMs = FIRST_RETRY_MS;
      onEvent(JSON.parse(message.data));
    };
    socket.onclose = () => {
      onBreak();
      retry = setTimeout(open, retryMs);
      retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
    };
  };
  open();
  addEventListener("online", () => socket.readyState === WebSocket.CLOSED && open());

  return (command) => {
    // An unpaired surrogate, which a paste can bring, would make the app refuse the whole message.
    const text = JSON.stringify(command, (_, value) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
    );
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  };
}
