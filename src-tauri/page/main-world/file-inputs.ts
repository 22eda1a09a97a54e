// Pages often make a file input, click it and keep no reference. WebKit may collect it while its chooser is open, and the
// files then reach nobody.

import { wrap } from "./wrap.ts";

export function keepFileInputs(): void {
  const latest: unknown[] = [];
  const keep = (call: () => unknown, _: unknown[], self: unknown): unknown => {
    if (self instanceof HTMLInputElement && self.type === "file") latest[0] = self;
    return call();
  };
  wrap(HTMLElement.prototype, "click", keep);
  wrap(HTMLInputElement.prototype, "showPicker", keep);
}
