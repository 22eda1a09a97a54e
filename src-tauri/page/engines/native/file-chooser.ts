// Opens a file input's chooser, which the engine answers. That needs a gesture, which only the main frame can be given.

import { expectHandshake, takeHandshake } from "./handshake.ts";

let clicking = false;

export function swallowOwnClick(event: Event): void {
  if (clicking) event.stopImmediatePropagation();
}

/** Resolves once the input has its files. */
export function chooseFiles(input: Element | undefined, token: string): Promise<void> {
  if (!(input instanceof HTMLInputElement)) throw new Error("the file input is gone");
  return new Promise((resolve) => {
    expectHandshake(token, () => {
      takeHandshake(token);
      const over = new AbortController();
      const options = { capture: true, signal: over.signal };
      const finish = () => resolve(over.abort());
      // The window hears of an input in the document before the page can stop the event.
      for (const target of [window, input]) {
        // Choosing the same files again counts as a cancel.
        for (const type of ["input", "cancel"]) target.addEventListener(type, finish, options);
      }
      input.addEventListener("click", swallowOwnClick, options);
      clicking = true;
      input.click();
      clicking = false;
    });
    if (window !== top) top?.postMessage(token, "*");
  });
}
