import assert from "node:assert/strict";
import { pageProcessesOf } from "../native/support.mjs";
import { onEachEngine } from "../rig/index.mjs";

const define = (test) => {
  test("a new tab has the pane's size before its viewer comes", async ({ app, agent, site, display }) => {
    const size = "[innerWidth, innerHeight]";
    // The window's own UI is the only page that WebKit has here.
    const [ui] = await pageProcessesOf(app);
    process.kill(ui, "SIGSTOP");
    const early = await agent
      .open(site.page("<body bgcolor=red>"))
      .then(() => agent.js(size))
      .finally(() => process.kill(ui, "SIGCONT"));
    await display.paneShows([255, 0, 0]);
    assert.deepEqual(early, await agent.js(size));
  });
};

onEachEngine("the window", define, { only: "chromium" });
