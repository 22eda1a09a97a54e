import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { BINARY, environment, memory, refOf, startApp, startSite, until } from "../rig/index.mjs";
import { decode } from "../rig/pictures.mjs";
import {
  bystander,
  command,
  longCall,
  quitStarted,
  readEndpoint,
  SAFE_OPTIONS,
  scratch,
  spawnCommand,
} from "./support.mjs";

let app, site;
before(async () => {
  // Calls are deepest over MCP. With half the usual stack, growth shows here before it can crash anyone.
  [app, site] = await Promise.all([startApp({ env: { RUST_MIN_STACK: `${2 ** 20}` } }), startSite()]);
  // Keeps one Chromium for all cases.
  await app.agent({ profile: "suite" }).open("about:blank");
});
after(async () => {
  site.stop();
  await app.stop();
});

function stdio(folders, args) {
  const all = ["mcp", "--data-dir", folders.dataDir, ...args];
  return new StdioClientTransport({ command: BINARY, args: all, env: environment(folders.home) });
}

const TRANSPORTS = {
  stdio: (agent) => stdio(app, ["--session", agent.session, "--profile", "suite"]),
  HTTP: (agent) =>
    new StreamableHTTPClientTransport(new URL("/mcp", app.url), {
      requestInit: { headers: { authorization: `Bearer ${app.token}`, ...agent.headers } },
    }),
};

async function connect(t, transport) {
  const client = new Client({ name: "tests", version: "1" });
  await client.connect(transport);
  t.after(() => client.close());
  const call = (name, args, options) => client.callTool({ name, arguments: args }, undefined, options);
  return { client, call, say: async (name, args) => (await call(name, args)).content[0].text };
}

const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
const CLIENT = { name: "tests", version: "1" };
const HELLO = request(0, "initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: CLIENT });

for (const [name, transport] of Object.entries(TRANSPORTS)) {
  describe(`the official SDK over ${name}`, () => {
    it("gets the guide and the tools, fills a form and sees the page", async (t) => {
      const { client, call, say } = await connect(t, transport(app.agent({ profile: "suite" })));
      const catalog = await (await app.fetch("/v1/tools")).json();
      assert.equal(client.getInstructions(), catalog.guide);
      const { tools } = await client.listTools();
      const definitions = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
      assert.deepEqual(
        definitions,
        catalog.tools.map(({ outputSchema: _, ...definition }) => definition),
      );
      for (const { title, annotations } of tools) assert.ok(title && annotations.title === title);

      const action = site.page("<p>Thanks");
      const url = site.page(`<form action="${action}"><label>Tea <input name=tea></label></form>`);
      const snapshot = await say("sidebar_browser", { action: "open", url, snapshot: true });
      await say("sidebar_page", { action: "type", ref: refOf(snapshot, "textbox"), text: "龙井 🍵", submit: true });
      assert.equal((await until("the form", () => site.hits(action)[0])).query.get("tea"), "龙井 🍵");

      const [, image] = (await call("browser_screenshot")).content;
      assert.equal(image.mimeType, "image/png");
      assert.equal(decode(image).width, 1280);
    });

    it("gets errors that a model can read", async (t) => {
      const { client, call } = await connect(t, transport(app.agent({ profile: "suite" })));
      await assert.rejects(client.listTools({ cursor: "made-up" }), { code: -32602 });
      const wrong = await call("browser_open", { address: "a.test" });
      assert.equal(wrong.isError, true);
      assert.match(wrong.content[0].text, /^\[bad-args\].*address/);
      assert.match((await call("browser_open", null)).content[0].text, /^\[bad-args\].*url/);
      await assert.rejects(call("browser_type", { text: "\ud83d" }), /lone surrogate/);
      await assert.rejects(call("open"), { code: -32602, message: /no tool "open".*browser_open/ });
      await assert.rejects(call("browser_type", { text: "a".repeat(2 ** 21) }), /\[limit\].*2 MiB/);
    });

    for (const [how, stop] of Object.entries({
      "a cancel notification": (_, signal) => signal.abort(),
      "closing the connection": (client) => client.close(),
    })) {
      it(`stops a call by ${how}`, async (t) => {
        const agent = app.agent({ profile: "suite" });
        const { client, call } = await connect(t, transport(agent));
        await agent.open(site.page("<p>Tea"));
        const [long, cancel] = [longCall(site), new AbortController()];
        const ended = call("sidebar_page", long.args, { signal: cancel.signal }).catch(() => {});
        await long.begun();
        await stop(client, cancel);
        await ended;
        await long.assertCancelled(agent);
      });
    }
  });
}

it("a tall page that does not compress comes in one message that the official SDK takes", async (t) => {
  const agent = app.agent({ profile: "suite" });
  const { call } = await connect(t, TRANSPORTS.stdio(agent));
  await agent.open(
    site.page(`<body style="margin: 0"><canvas id=noise width=400 height=12000 style="display: block"></canvas><script>
      const image = new ImageData(400, 12000);
      let seed = 1;
      image.data.forEach((_, at) => (image.data[at] = at % 4 === 3 ? 255 : (seed = (seed * 48271) % 2147483647) % 256));
      noise.getContext("2d").putImageData(image, 0, 0)</script>`),
  );
  const [{ text }, ...images] = (await call("sidebar_page", { action: "screenshot", fullPage: true })).content;
  const scale = Number(text.match(/scale=([\d.]+)/)[1]);
  const height = images.reduce((sum, image) => sum + decode(image).height, 0);
  assert.ok(scale > 0.5 && scale < 1, text);
  assert.ok(Math.abs(height - 12000 * scale) <= 1, text);
});

it("/mcp gives the statuses that streamable HTTP asks of a server without streams or sessions", async () => {
  const status = async (method, body, version = "2025-11-25") => {
    const accept = "application/json, text/event-stream";
    const headers = { accept, "content-type": "application/json", "mcp-protocol-version": version };
    return (await app.fetch("/mcp", { method, body, headers })).status;
  };
  assert.deepEqual([await status("GET"), await status("DELETE")], [405, 405]);
  assert.equal(await status("POST", request(undefined, "notifications/initialized")), 202);
  assert.equal(await status("POST", request(undefined, "notifications/cancelled", { requestId: "unknown" })), 202);
  assert.equal(await status("POST", request(1, "ping")), 200);
  assert.equal(await status("POST", request(1, "ping"), "1999-01-01"), 400);
  assert.equal(await status("POST", `[${request(1, "ping")}]`), 400);
});

describe("protocol 2026-07-28", () => {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientInfo": CLIENT,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const ASKED = [
    ["server/discover", { _meta }],
    ["tools/list", { _meta }],
    ["tools/call", { _meta, name: "sidebar_page", arguments: { action: "help" } }],
  ];
  function check([discovered, listed, called]) {
    assert.ok(discovered.result.supportedVersions.includes("2026-07-28"));
    assert.match(discovered.result.instructions, /snapshot/);
    assert.equal(listed.result.tools.length, 12);
    assert.deepEqual([called.result.resultType, called.result.isError], ["complete", false]);
  }

  it("needs no handshake and no session over HTTP", async () => {
    const answers = ASKED.map(async ([method, params], id) => {
      const headers = {
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        "mcp-protocol-version": "2026-07-28",
        "mcp-method": method,
        ...(params.name && { "mcp-name": params.name }),
      };
      const response = await app.fetch("/mcp", { method: "POST", headers, body: request(id, method, params) });
      assert.equal(response.headers.get("mcp-session-id"), null);
      return response.json();
    });
    check(await Promise.all(answers));
  });

  it("needs no handshake over stdio, and answers what was piped in", async () => {
    const input = ASKED.map(([method, params], id) => `${request(id, method, params)}\n`).join("");
    const { stdout, code } = await command(app, ["mcp"], { input });
    const answers = stdout.trim().split("\n");
    check(answers.map((line) => JSON.parse(line)).sort((a, b) => a.id - b.id));
    assert.equal(code, 0);
  });

  it("asks for roots in a call's result, and never takes the home folder", async () => {
    await writeFile(join(app.workspace, "project.html"), "<title>Project</title>");
    const withRoots = { ..._meta, "io.modelcontextprotocol/clientCapabilities": { roots: {} } };
    const open = async (url, more, env) => {
      const input = `${request(1, "tools/call", { _meta: withRoots, name: "browser_open", arguments: { url }, ...more })}\n`;
      const args = ["mcp", "--session", "editor", "--profile", "suite"];
      return JSON.parse((await command(app, args, { input, cwd: app.home, env })).stdout).result;
    };
    const { resultType, inputRequests, requestState } = await open("project.html");
    const [[key, { method }]] = Object.entries(inputRequests);
    assert.deepEqual([resultType, method], ["input_required", "roots/list"]);
    const unanswered = await open("./work/project.html", { requestState });
    assert.match(unanswered.content[0].text, /has no workspace/);
    const roots = [app.home, app.workspace].map((folder) => ({ uri: pathToFileURL(folder).href }));
    const answered = await open("project.html", { requestState, inputResponses: { [key]: { roots } } });
    assert.match(answered.content[0].text, /"Project"/);
    await app.agent({ session: "editor" }).end();
    const named = await open("project.html", { _meta }, { CLAUDE_PROJECT_DIR: app.workspace });
    assert.match(named.content[0].text, /"Project"/);
    await app.agent({ session: "editor" }).end();
  });
});

describe("the mcp command", () => {
  it("is a session of its own, which ends with it", async (t) => {
    const clients = await Promise.all([1, 2].map(() => connect(t, stdio(app, []))));
    const url = site.page("<p>Tea");
    const chromiums = async () => (await app.agent().status()).runs.active;
    await clients[0].say("browser_open", { url });
    const listed = await Promise.all(clients.map(({ say }) => say("browser_tabs", { action: "list" })));
    assert.deepEqual(
      listed.map((text) => text.includes(url)),
      [true, false],
    );
    assert.equal(await chromiums(), 2);
    await clients[0].client.close();
    await until("the session's Chromium to end", async () => (await chromiums()) === 1);
  });

  it("answers a huge or broken line in little memory, and goes on", async (t) => {
    const child = spawnCommand(app, ["mcp"]);
    t.after(() => child.kill());
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    const ask = async (line) => {
      child.stdin.write(`${line}\r\n\n`);
      return JSON.parse((await answers.next()).value);
    };
    await ask(HELLO);
    const before = await memory(child.pid, "VmHWM");
    const huge = await ask(`{"method": "tools/call", "params": "${"a".repeat(2 ** 24)}", "id": 7}`);
    assert.deepEqual([huge.id, huge.error.message.slice(0, 7)], [7, "[limit]"]);
    assert.ok((await memory(child.pid, "VmHWM")) - before < 2 ** 23);
    assert.match((await ask(`x${"a".repeat(2 ** 22)}`)).error.message, /^\[limit\]/);
    assert.equal((await ask('{"id": 8,')).error.code, -32700);
    assert.equal((await ask("[]")).error.code, -32600);
    assert.deepEqual(await ask(request(9, "ping")), { jsonrpc: "2.0", id: 9, result: {} });
  });

  it("reads a first line that has a byte order mark", async () => {
    const { stdout } = await command(app, ["mcp"], { input: `\ufeff${HELLO}\r\n` });
    assert.equal(JSON.parse(stdout).result.protocolVersion, "2025-11-25");
  });

  it("logs no arguments, at any level", async () => {
    const typing = request(1, "tools/call", { name: "browser_type", arguments: { text: "hunter2" } });
    const env = { SIDEBAR_BROWSER_LOG: "trace" };
    const { stdout, stderr } = await command(app, ["mcp"], { input: `${HELLO}\n${typing}\n`, env });
    assert.match(stdout, /no-tab/);
    assert.doesNotMatch(stderr, /hunter2/);
  });

  it("stops a call when its client dies", async () => {
    const [agent, long] = [app.agent({ profile: "suite" }), longCall(site)];
    await agent.open(site.page("<p>Tea"));
    const child = spawnCommand(app, ["mcp", "--session", agent.session]);
    child.stdin.write(`${HELLO}\n${request(1, "tools/call", { name: "sidebar_page", arguments: long.args })}\n`);
    await long.begun();
    child.stdout.destroy();
    child.stdin.end();
    assert.deepEqual(await once(child, "exit"), [0, null]);
    await long.assertCancelled(agent);
  });

  it("lists the tools without the app, and starts it for a call, also after it died", async (t) => {
    const folders = await scratch(t);
    const { client, call } = await connect(t, stdio(folders, SAFE_OPTIONS));
    assert.equal((await client.listTools()).tools.length, 12);
    assert.ok(!existsSync(folders.dataDir));
    assert.equal((await call("sidebar_page", { action: "help" })).isError, false);
    const first = await readEndpoint(folders);
    await quitStarted(folders, "SIGKILL");
    const next = await bystander(t, Number(new URL(first.url).port));
    assert.equal((await call("sidebar_page", { action: "help" })).isError, false);
    assert.equal(next.connections, 0);
    await client.close();
    assert.equal((await command(folders, ["endpoint"])).code, 0, "the app outlives the client");
  });

  it("tells the model why the app did not start", async (t) => {
    const { say } = await connect(t, stdio(await scratch(t), [...SAFE_OPTIONS, "--set", "colour=1"]));
    assert.match(await say("browser_read"), /^\[engine-unavailable\] the app did not start: .*colour/);
  });
});
