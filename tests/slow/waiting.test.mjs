import assert from "node:assert/strict";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { viewerOf } from "../browser/support.mjs";
import { startApp, startSite, until } from "../rig/index.mjs";

it("an agent gives way, after 10 s, to a person who does not pause or answer", async (t) => {
  const [app, site] = await Promise.all([startApp(), startSite()]);
  const [agent, viewer] = [app.agent(), await viewerOf(app)];
  let working = true;
  t.after(async () => {
    working = false;
    site.stop();
    await app.stop();
  });
  const asking = await agent.open(site.page(`<script>confirm("Sure?")</script>`));
  const tab = await agent.open(site.page("<button>Go</button>"));
  viewer.send("reload", { tab: asking });
  await viewer.prompt(asking);
  (async () => {
    for (; working; await sleep(200)) viewer.send("stop", { tab });
  })();
  await until("the person to act", async () => (await agent.browser("list")).text.includes(`acted in tab ${tab}`));

  const [click, read, open] = await Promise.all([
    agent.refused("human-control", "click", { tabId: tab, selector: "button" }),
    agent.refused("human-control", "snapshot", { tabId: asking }),
    agent.browser("open", { url: "about:blank" }),
  ]);
  assert.match(click.text, /the person is using tab/);
  assert.match(read.text, /the person has a dialog open/);
  assert.match([click, read, open].map(({ text }) => text).join(), /stays behind/);
  assert.equal((await agent.status()).activeViewId, tab);
});

it("over MCP a request answers waiting before the client gives up, and stands", async (t) => {
  const app = await startApp();
  t.after(() => app.stop());
  const [agent, viewer, client] = [app.agent(), await viewerOf(app), new Client({ name: "test", version: "1" })];
  const headers = { ...agent.headers, authorization: `Bearer ${app.token}` };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", app.url), { requestInit: { headers } }));
  const ask = async () =>
    (await client.callTool({ name: "browser_request_human", arguments: { reason: "Pay" } })).content[0].text;

  assert.match(await ask(), /^waiting: the person has not/);
  assert.equal(viewer.session(agent).request.reason, "Pay");
  await viewer.handBack(agent);
  assert.match(await ask(), /^released/);
  await client.close();
});
