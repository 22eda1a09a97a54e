// Chromium 156 cannot hand us the dialog of `showOpenFilePicker`, so an ordinary file input takes its place.

import { wrap } from "./wrap.ts";

interface PickerOptions {
  multiple?: boolean;
}

/** It can be read, but not written back. */
function handleFor(file: File): object {
  const permission = async ({ mode = "read" } = {}): Promise<string> => (mode === "read" ? "granted" : "denied");
  return {
    kind: "file",
    name: file.name,
    getFile: async () => file,
    queryPermission: permission,
    requestPermission: permission,
    createWritable: () => Promise.reject(new DOMException("The file is read-only.", "NotAllowedError")),
  };
}

export function replaceFilePicker(): void {
  wrap<[PickerOptions?]>(window, "showOpenFilePicker", (_, [options]) => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: !!options?.multiple });
    return new Promise((resolve, reject) => {
      input.onchange = () => resolve([...(input.files ?? [])].map(handleFor));
      input.oncancel = () => reject(new DOMException("The user aborted a request.", "AbortError"));
      input.showPicker();
    });
  });
}
