// Each action on a small and a large page, through each way in, so that the slowest shows.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { App } from "../dsh-plugin/src/app.ts";
import { BINARY, environment, startApp, startDisplay, startSite } from "../tests/rig/index.mjs";
import { figure, machine, ROUNDS, table, timed, typical } from "./measure.mjs";

const SESSION = "benchmark";
const [display, site] = await Promise.all([startDisplay(), startSite()]);
const app = await startApp({ display, engine: process.env.ENGINE ?? "native" });
const agent = app.agent({ session: SESSION });
const asClient = { env: environment(app.home), cwd: app.workspace };
const options = ["--data-dir", app.dataDir];

const mcp = new Client({ name: "benchmark", version: "1" });
await mcp.connect(
  new StdioClientTransport({ command: BINARY, args: ["mcp", "--session", SESSION, ...options], ...asClient }),
);
const plugin = new App({ command: BINARY, args: options });
const caller = { session: SESSION, workspace: app.workspace };

/** Each fails if the call does. */
const INTERFACES = {
  HTTP: (tool, args) => agent.ok(tool, args),
  async MCP(name, args) {
    const { isError, content } = await mcp.callTool({ name, arguments: args });
    assert.ok(!isError, content[0].text);
  },
  "Command line": (tool, args) =>
    promisify(execFile)(BINARY, ["call", tool, JSON.stringify(args), "--session", SESSION, ...options], {
      ...asClient,
      env: { ...asClient.env, TMPDIR: app.home },
      maxBuffer: 2 ** 26,
    }),
  async "DSH's plugin"(tool, args) {
    const { ok, text } = await plugin.call(caller, tool, args, new AbortController().signal);
    assert.ok(ok, text);
  },
};

/** `size` scales the page's rows and the action's own input. */
async function actionsFor(size) {
  const rows = Array.from({ length: 20 * size }, (_, at) => `<li><a href=/${at}>Order ${at}</a> <span>Oolong</span>`);
  const choices = Array.from({ length: 5 * size }, (_, at) => `<option>Tea ${at}`).join("");
  const url = site.page(`<button id=go onclick="out.textContent = Math.random()">Go</button><p id=out></p>
    <label>Note <textarea id=note></textarea></label><label>Kind <select id=kind>${choices}</select></label>
    <input id=box type=checkbox><input id=file type=file><div id=drop style="height: 40px">Drop</div>
    <ul id=list style="height: 300px; overflow: auto">${rows.join("")}</ul><script>console.log("Ready")</script>`);
  const text = "tea ".repeat(5 * size);
  const bytes = Buffer.alloc(50_000 * size);
  await writeFile(join(app.workspace, "file.bin"), bytes);
  let turn = 0;
  const page = (action, args) => [
    action,
    () => ["sidebar_page", { action, ...(typeof args === "function" ? args(++turn) : args) }],
  ];
  const browser = (action, args) => [action, () => ["sidebar_browser", { action, ...args }]];
  return [
    browser("navigate", { url, waitUntil: "load" }),
    browser("reload", { waitUntil: "load" }),
    browser("list"),
    page("snapshot"),
    page("find", { contains: "Order 1" }),
    page("read"),
    page("click", { selector: "#go" }),
    page("hover", { selector: "#go" }),
    page("type", { selector: "#note", text }),
    page("fill", (turn) => ({ fields: { Note: text, Kind: `Tea ${turn % 5}` } })),
    page("press", { key: "End" }),
    page("selectOption", (turn) => ({ selector: "#kind", label: `Tea ${turn % 5}` })),
    page("check", (turn) => ({ selector: "#box", action: turn % 2 ? "check" : "uncheck" })),
    page("drag", { selector: "#go", toSelector: "#drop" }),
    page("scroll", (turn) => ({ selector: "#list", dy: turn % 2 ? 30 : -30 })),
    page("collect", { selector: "#list", maxChars: 2000 }),
    page("wait", { contains: "Order 19" }),
    page("eval", { code: "list.textContent" }),
    page("screenshot"),
    page("upload", { selector: "#file", paths: ["file.bin"] }),
    page("download", { url: site.page(bytes, { headers: { "content-length": bytes.length } }) }),
    page("pdf"),
    page("console"),
    page("network"),
    page("storage"),
    page("exportTest"),
  ];
}

const times = new Map();
try {
  await agent.open("about:blank");
  for (const size of [1, 100]) {
    for (const [action, next] of await actionsFor(size)) {
      const row = times.get(action) ?? times.set(action, {}).get(action);
      for (const [name, call] of Object.entries(INTERFACES)) {
        const { ms } = await typical(() => timed(() => call(...next())));
        row[name] = [...(row[name] ?? []), figure(ms)];
      }
    }
  }
} finally {
  await mcp.close();
  await app.stop();
  site.stop();
  display.stop();
}
const lines = [...times].map(([action, row]) => [
  `\`${action}\``,
  ...Object.values(row).map((pair) => pair.join("; ")),
]);
console.log(
  `Medians of ${ROUNDS} on ${machine()}.\n\n${table([["Small; large, ms", ...Object.keys(INTERFACES)], ...lines])}`,
);
