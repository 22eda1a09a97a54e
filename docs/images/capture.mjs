// Makes window.png: the real window under Xvfb, while an agent fills in examples/shop.html.
// Run `cargo build`, then `node docs/images/capture.mjs`.

import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { startApp, startDisplay, startSite } from "../../tests/rig/index.mjs";
import { personAt, UI } from "../../tests/window/person.mjs";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

const [display, site] = await Promise.all([startDisplay(), startSite()]);
const app = await startApp({ display });
try {
  const person = await personAt(display);
  const workspace = join(app.home, "tea-order");
  await mkdir(workspace);
  const agent = app.agent({ workspace });

  await agent.open(site.other.page("<title>Delivery and returns</title>", { path: "/delivery" }));
  await agent.page("read");
  await agent.open(site.other.page(await readFile(here("../../examples/shop.html")), { path: "/checkout" }));
  await agent.snapshot();
  const address = { Email: "orders@example.com", Street: "12 Harbour Lane", Town: "Falmouth", Postcode: "TR11 3JQ" };
  for (const [index, text] of Object.values(address).entries())
    await agent.page("type", { selector: "input", index, text });
  await agent.page("check", { selector: "[type=checkbox]" });

  await person.clickOn(UI.agentDock);
  await display.xdotool("mousemove", 0, 0);
  // For the view to come to rest.
  await sleep(1500);
  await person.capture(here("window.png"));
} finally {
  site.stop();
  await app.stop();
  display.stop();
}
