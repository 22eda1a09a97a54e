// A Chromium from before 149. The installed one stands in for it, behind a relay that gives an older version and
// refuses the commands that such a one lacks.

import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { it } from "node:test";
import WebSocket, { WebSocketServer } from "ws";
import { viewerOf } from "../browser/support.mjs";
import { startDebuggable } from "../rig/debuggable.mjs";
import { makeHome, startApp, startSite } from "../rig/index.mjs";

const NEWER_COMMANDS = /"Network\.(emulateNetworkConditionsByRule|overrideNetworkState)"/;

async function startRelay(t, { port, path }) {
  const relay = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  t.after(() => relay.close());
  relay.on("connection", (near) => {
    const far = new WebSocket(`ws://127.0.0.1:${port}${path}`);
    const opened = once(far, "open");
    near.on("message", (json) => opened.then(() => far.send(String(json).replace(NEWER_COMMANDS, '"Network.absent"'))));
    far.on("message", (json) => near.send(String(json).replace(/("product":"\w+\/)\d+/, "$1140")));
    near.on("close", () => far.terminate());
  });
  await once(relay, "listening");
  return `ws://127.0.0.1:${relay.address().port}/`;
}

it("an older Chromium really goes offline, and is refused to an agent under allowedHosts", async (t) => {
  const [folders, site] = await Promise.all([makeHome(), startSite()]);
  t.after(site.stop);
  const cdpEndpoint = await startRelay(t, await startDebuggable(t, join(folders.home, "theirs")));
  const app = await startApp({ folders, settings: { cdpEndpoint } });
  t.after(() => app.stop());
  const [agent, api] = [app.agent(), site.page("Tea")];
  const state = () =>
    agent.js(`fetch("${api}").then(() => "sent", () => "failed").then((it) => [it, navigator.onLine])`);
  await agent.open(site.page("Shop"));
  await agent.page("emulate", { offline: true });
  assert.deepEqual([await state(), site.hits(api)], [["failed", false], []]);
  await agent.page("emulate", { offline: false });
  assert.deepEqual(await state(), ["sent", true]);

  const viewer = await viewerOf(app);
  t.after(viewer.close);
  await viewer.set("allowedHosts", ["127.0.0.1"]);
  const url = site.page("Kept out");
  assert.match((await agent.fails("engine-unavailable", "browser_open", { url })).text, /needs Chromium 149/);
  assert.deepEqual(site.hits(url), []);
});
