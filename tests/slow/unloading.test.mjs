import assert from "node:assert/strict";
import { it } from "node:test";
import { tabsOf } from "../browser/support.mjs";
import { startApp, startDisplay, startSite, until } from "../rig/index.mjs";

it("native tabs beyond the budget are unloaded after two minutes, unless they hold input", async (t) => {
  const [display, site] = await Promise.all([startDisplay(), startSite()]);
  const app = await startApp({ display, engine: "native" });
  t.after(async () => {
    site.stop();
    await app.stop();
    display.stop();
  });
  const agent = app.agent();
  let isOpen = false;
  const stream = site.route((_, response) => {
    isOpen = true;
    response.on("close", () => (isOpen = false)).writeHead(200, { "content-type": "text/event-stream" });
    response.write(":\n\n");
  });
  const draft = await agent.open(site.page("<input>"));
  await agent.page("type", { selector: "input", text: "unsent" });
  const idle = await agent.open(site.page(`<title>Idle</title><script>new EventSource("${stream}")</script>`));
  await until("the idle tab's stream", () => isOpen);
  for (let n = 0; n < 12; n++) await agent.open("about:blank");

  await until("the idle tab to be unloaded", () => !isOpen, 180_000);
  assert.equal((await tabsOf(agent))[1].title, "Idle");
  assert.match((await agent.page("snapshot", { tabId: draft })).text, /value="unsent"/);
  assert.match((await agent.page("snapshot", { tabId: idle })).text, /"Idle".*loaded afresh/s);
});
