import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { memory, startApp, startSite } from "../rig/index.mjs";
import { longCall, raw } from "./support.mjs";

let app, site, key, authorization;
before(async () => {
  [app, site] = await Promise.all([startApp(), startSite()]);
  key = await readFile(join(app.dataDir, "viewer.key"), "utf8");
  authorization = `Bearer ${app.token}`;
});
after(async () => {
  site.stop();
  await app.stop();
});

const post = (tool, body, headers) => app.fetch(`/v1/tools/${tool}`, { method: "POST", body, headers });

describe("the agent's routes", () => {
  const ROUTES = [
    ["GET", "/v1/tools"],
    ["POST", "/v1/tools/browser_read"],
    ["DELETE", "/v1/sessions/a"],
    ["POST", "/mcp"],
    ["GET", "/api/dsh-browser/status"],
    ["GET", "/elsewhere"],
  ];

  it("each need the token, our Host and no foreign Origin", async () => {
    const { port } = new URL(app.url);
    for (const [method, path] of ROUTES) {
      const status = async (headers) => (await raw(app.url + path, { method, headers })).status;
      assert.equal(await status({}), 401, path);
      assert.equal(await status({ authorization: `Bearer ${key}` }), 401, path);
      assert.equal(await status({ authorization, host: `rebound.test:${port}` }), 403, path);
      assert.equal(await status({ authorization, origin: site.origin }), 403, path);
      assert.equal(await status({ authorization, origin: "null" }), 403, path);
    }
  });

  it("list twelve tools with flat schemas, and the guide", async () => {
    const { tools, guide } = await (await app.fetch("/v1/tools")).json();
    assert.equal(tools.length, 12);
    assert.ok(tools.every((tool) => tool.description && tool.inputSchema.type === "object"));
    assert.doesNotMatch(JSON.stringify(tools), /\$ref/);
    assert.match(guide, /snapshot/);
  });

  it("name what is wrong with a call", async () => {
    for (const [tool, body, cause, headers] of [
      ["browser_open", "{url: 1}", /not valid.*line 1 column 2/],
      ["browser_type", '{"text": "a\\ud83d"}', /lone surrogate/],
      ["browser_type", '{"text": "\\ude00a"}', /lone surrogate/],
      ["browser_type", Buffer.from('{"text": "\xff"}', "latin1"), /not valid.*unicode/],
      ["browser_type", "[".repeat(100_000), /not valid/],
      ["browser_open", "[]", /object/],
      ["browser_open", "", /url/],
      ["browser_open", '{"url": "about:blank", "colour": 1}', /colour/],
      ["browser_opn", "{}", /no tool "browser_opn".*browser_open/],
      ["browser_read", "{}", /x-workspace.*absolute/, { "x-workspace": "relative" }],
    ]) {
      const response = await post(tool, body, headers);
      const reply = await response.json();
      assert.deepEqual([response.status, reply.ok, reply.error.code], [200, false, "bad-args"], reply.text);
      assert.match(reply.text, cause);
    }
  });

  it("say which routes there are", async () => {
    for (const [path, status] of [
      ["/v1/tool", 404],
      ["/v1/tools/browser_read", 405],
    ]) {
      const response = await app.fetch(path);
      assert.equal(response.status, status);
      assert.match((await response.json()).text, /POST \/v1\/tools\/NAME/);
    }
  });

  it("take a body of 2 MiB and no more", async () => {
    const ofSize = (bytes) => '{"action": "help"}'.padEnd(bytes);
    assert.equal((await (await post("sidebar_page", ofSize(2 ** 21))).json()).ok, true);
    for (const path of ["/v1/tools/sidebar_page", "/mcp"]) {
      for (const [bytes, more] of [[2 ** 21 + 1], [2 ** 25], [2 ** 22, { "transfer-encoding": "chunked" }]]) {
        const headers = { authorization, ...more };
        const answer = await raw(app.url + path, { method: "POST", headers, body: ofSize(bytes) });
        assert.equal(answer.status, 413);
        assert.match(JSON.parse(answer.text).text, /^\[limit\].*2 MiB/);
      }
    }
  });

  it("refuse a larger body before it is sent, and keep none of it", async () => {
    const headers = { authorization, "content-length": 2 ** 28 };
    for (const path of ["/v1/tools/sidebar_page", "/mcp"]) {
      const before = await memory(app.pid, "VmHWM");
      const sent = request(app.url + path, { method: "POST", headers, agent: new Agent({ keepAlive: true }) });
      sent.flushHeaders();
      assert.equal((await once(sent, "response"))[0].statusCode, 413);
      await new Promise((resolve) => sent.end(Buffer.alloc(2 ** 28), resolve));
      sent.destroy();
      assert.ok((await memory(app.pid, "VmHWM")) - before < 2 ** 24);
    }
  });

  it("report a session, and end it", async () => {
    const agent = app.agent({ session: "a/b c?%" });
    const url = site.page("<title>Tea</title>");
    const viewId = await agent.open(url);
    const status = await agent.status();
    assert.deepEqual(status.views, [{ viewId, url, title: "Tea", loading: false }]);
    assert.deepEqual([status.state, status.activeViewId, status.runs.active], ["agent", viewId, 1]);
    assert.deepEqual((await app.agent().status()).views, []);
    assert.equal((await agent.end()).status, 200);
    const ended = await agent.status();
    assert.deepEqual([ended.views, ended.runs.active], [[], 0]);
  });

  it("cancel a call whose connection closes", async () => {
    const agent = app.agent();
    await agent.open(site.page("<p>Tea"));
    const [long, connection] = [longCall(site), new AbortController()];
    const call = agent.call("sidebar_page", long.args, { signal: connection.signal });
    await long.begun();
    connection.abort();
    await assert.rejects(call);
    await long.assertCancelled(agent);
  });
});

describe("the viewer's routes", () => {
  const UPGRADE = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": Buffer.alloc(16).toString("base64"),
  };
  const status = async (path, headers) => (await raw(`${app.url}/view/${path}`, { headers })).status;

  it("serve the UI so that its key cannot leak, and it cannot be framed", async () => {
    for (const [file, type] of Object.entries({ "": "html", "main.js": "javascript", "main.css": "css" })) {
      const { status, headers, text } = await raw(`${app.url}/view/${key}/${file}`);
      assert.deepEqual([status, headers["content-type"]], [200, `text/${type}; charset=utf-8`]);
      assert.deepEqual([headers["referrer-policy"], headers["cache-control"]], ["no-referrer", "no-store"]);
      assert.match(headers["content-security-policy"], /script-src 'self';.*frame-ancestors 'none'/);
      assert.ok(text.length > 100);
    }
    assert.equal((await raw(`${app.url}/view/${key}`)).headers.location, `/view/${key}/`);
  });

  it("do not open to the agent's token", async () => {
    for (const path of ["", "main.js", "ws", "mirror?tab=t1", "open"]) {
      assert.equal(await status(`${app.token}/${path}`, { ...UPGRADE, authorization }), 401, path);
    }
  });

  it("accept a tunnel's port, but no other site", async () => {
    for (const path of [`${key}/ws`, `${key}/mirror?tab=t1`]) {
      assert.equal(await status(path, { ...UPGRADE, host: "localhost:9", origin: "http://localhost:9" }), 101);
      assert.equal(await status(path, { ...UPGRADE, origin: site.origin }), 403);
      assert.equal(await status(path, { ...UPGRADE, host: "rebound.test", origin: "http://rebound.test" }), 403);
    }
  });
});
