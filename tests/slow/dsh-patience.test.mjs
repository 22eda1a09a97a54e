import assert from "node:assert/strict";
import { it } from "node:test";
import { runTask, withPlugin } from "../dsh/harness.mjs";
import { startDisplay } from "../rig/index.mjs";

it("lets browser_request_human wait its full ten minutes in DSH", async (t) => {
  const [folders, display] = [await withPlugin(t), await startDisplay()];
  t.after(display.stop);
  const scripts = {
    async *"Sign in."() {
      yield ["browser_open", { url: "about:blank" }];
      const began = performance.now();
      assert.match(yield ["browser_request_human", { reason: "Sign in" }], /timeout/);
      assert.ok(performance.now() - began > 599_000);
    },
  };
  await runTask(folders, scripts, { env: { DISPLAY: display.name } });
});
