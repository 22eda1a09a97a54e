// Faults that need an app of their own, with tabs of both engines side by side.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { pageProcessesOf } from "../native/support.mjs";
import { ENGINES, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { decode } from "../rig/pictures.mjs";
import { works } from "./support.mjs";

describe("at a scale factor of 2", { timeout: 180_000 }, () => {
  let display, site, app, ui;
  before(async () => {
    [display, site] = await Promise.all([startDisplay(), startSite()]);
    app = await startApp({ display, env: { GDK_SCALE: "2" }, settings: { agentLayout: "pane" } });
    ui = await until("the UI's process", async () => (await pageProcessesOf(app))[0]);
  });
  after(async () => {
    site?.stop();
    await app?.stop();
    display?.stop();
  });
  const open = async (agent, engine, html) =>
    (await agent.browser("open", { url: site.page(html), engine, waitUntil: "load", timeoutMs: 20_000 })).value.tabId;

  for (const engine of ENGINES) {
    it(`a point in a screenshot is the point that a click hits (${engine})`, async () => {
      const agent = app.agent({ profile: "suite" });
      const dot = `<div style="position:fixed; left:200px; top:150px; width:4px; height:4px; background:lime"
        onclick="document.title = [event.clientX, event.clientY]"></div>`;
      await open(agent, engine, dot);
      await until("the window's density", async () => (await agent.js("devicePixelRatio")) === 2);
      const { images, value } = await agent.page("screenshot");
      const { data, width } = decode(images[0]);
      const first = data.indexOf(Buffer.from([0, 255, 0, 255])) / 4;
      const [x, y] = [first % width, Math.floor(first / width)].map((pixels) => pixels / value.scale + 1);
      assert.equal(value.scale, 2);
      assert.equal((await agent.page("click", { x, y })).value.title, "201,151");
      await agent.end();
    });
  }

  it("an endless loop gives page-hung while other tabs work, even with the UI's view stopped", async () => {
    const hang = async (engine) => {
      const [agent, other] = [app.agent({ profile: "suite" }), app.agent({ profile: "suite" })];
      const looping = site.route((_, response) => response.end());
      await other.browser("open", { url: "about:blank", engine });
      await open(agent, engine, `<button onclick="navigator.sendBeacon('${looping}'); for (;;);">Hang</button>`);
      const click = agent.refused("page-hung", "click", { selector: "button" });
      await until("the loop", () => site.hits(looping).length);
      await works(other, site.other);
      await click;
      await agent.browser("reload", { waitUntil: "load", timeoutMs: 20_000 });
      assert.match(await agent.snapshot(), /button "Hang"/);
    };
    process.kill(ui, "SIGSTOP");
    try {
      await Promise.all(ENGINES.map(hang));
    } finally {
      process.kill(ui, "SIGCONT");
    }
  });
});
