// CDP reports neither a permission prompt nor a write to the clipboard.

import type { Permission } from "../../types/ui.ts";
import { answerTo, type PermissionAsk, signal } from "./signals.ts";
import { wrap } from "./wrap.ts";

const { Promise: NativePromise } = globalThis;
const listen = addEventListener.bind(window);
let lastId = 0;

function ask(permission: Permission): Promise<unknown> {
  return new NativePromise((answered) => {
    const id = ++lastId;
    listen(answerTo(id), answered, { once: true });
    if (!signal("sidebar-ask", { id, permission } satisfies PermissionAsk)) answered(null);
  });
}

/** Holds each call that would prompt until the person has answered. Chromium still decides. */
export function holdPrompts(): void {
  if (!isSecureContext) return;
  wrap(globalThis.Notification, "requestPermission", (call) => ask("notifications").then(call));
  wrap<[MediaStreamConstraints?]>(globalThis.MediaDevices?.prototype, "getUserMedia", (call, [wanted]) => {
    if (!wanted?.video && !wanted?.audio) return call();
    return ask(wanted.video ? (wanted.audio ? "cameraAndMicrophone" : "camera") : "microphone").then(call);
  });
  wrap(globalThis.MediaDevices?.prototype, "getDisplayMedia", (call) =>
    signal("sidebar-share-screen", null)
      ? NativePromise.reject(new DOMException("Permission denied", "NotAllowedError"))
      : call(),
  );

  /** The real id of each watch, by the one that the page got before it began. */
  const watches = new Map<number, number>();
  wrap(Geolocation.prototype, "getCurrentPosition", (call) => void ask("location").then(call));
  wrap<unknown[], number>(Geolocation.prototype, "watchPosition", (call) => {
    const id = ++lastId;
    watches.set(id, 0);
    ask("location").then(() => watches.has(id) && watches.set(id, call()));
    return id;
  });
  wrap<[number]>(Geolocation.prototype, "clearWatch", (call, args) => {
    const [id] = args;
    args[0] = watches.get(id) ?? 0;
    watches.delete(id);
    call();
  });
}

export function reportClipboardWrites(): void {
  wrap(globalThis.Clipboard?.prototype, "writeText", (call, [text]) => {
    signal("sidebar-copied", String(text));
    return call();
  });
}
