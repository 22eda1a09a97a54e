// Keeps what a page copies for an agent out of the person's clipboard.

import { signal } from "./signals.ts";
import { wrap } from "./wrap.ts";

async function writeText(text: unknown): Promise<void> {
  signal("sidebar-clipboard-write", String(text));
}

async function write([item]: ClipboardItems): Promise<void> {
  if (item?.types.includes("text/plain")) await writeText(await (await item.getType("text/plain")).text());
}

export function divertClipboardWrites(): void {
  const clipboard = globalThis.Clipboard?.prototype;
  wrap(clipboard, "writeText", (call, [text]) => (signal("sidebar-clipboard-write") ? writeText(text) : call()));
  wrap<[ClipboardItems]>(clipboard, "write", (call, [items]) =>
    signal("sidebar-clipboard-write") ? write(items) : call(),
  );
  wrap(Document.prototype, "execCommand", (call, [name]) => {
    const command = String(name).toLowerCase();
    return ((command === "copy" || command === "cut") && signal("sidebar-clipboard-command", command)) || call();
  });
}
