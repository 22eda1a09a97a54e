// Makes panel.png: the real DSH with a scripted model, which fills in examples/shop.html and asks for the person.
// Run `scripts/install-missing test` and `cargo build`, then `node docs/images/capture-panel.mjs`.

import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { runWebTask, withPlugin } from "../../tests/dsh/harness.mjs";
import { openDsh, panelIn } from "../../tests/dsh/page.mjs";
import { refOf, startSite } from "../../tests/rig/index.mjs";
import { command } from "../../tests/server/support.mjs";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

test("the panel's picture", async (t) => {
  const [folders, site] = await Promise.all([withPlugin(t, "web"), startSite()]);
  t.after(site.stop);
  const url = site.other.page(await readFile(here("../../examples/shop.html")), { path: "/checkout" });
  const address = { Email: "orders@example.com", Street: "12 Harbour Lane", Town: "Falmouth", Postcode: "TR11 3JQ" };
  const scripts = {
    async *"Send the tea in my basket to the office."() {
      const snapshot = yield ["sidebar_browser", { action: "open", url, snapshot: true }];
      for (const [label, text] of Object.entries(address)) {
        yield ["sidebar_page", { action: "type", ref: refOf(snapshot, label), text }];
      }
      yield ["browser_request_human", { reason: "Please check the address and pay." }];
    },
  };
  await runWebTask(folders, scripts, async (_, { url }) => {
    const page = await openDsh(t, url, { viewport: { width: 1280, height: 720 } });
    const panel = await panelIn(page);
    await panel.getByLabel("Key").fill((await command(folders, ["pair"])).stdout);
    await page.keyboard.press("Enter");
    await panel.getByText("Please check the address").waitFor();
    // For the page to be painted at its new width.
    await sleep(1500);
    await page.screenshot({ path: here("panel.png") });
  });
});
