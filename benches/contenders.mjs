// Each browser behind the same few verbs, in the fewest calls that it allows. `turnsTo…` give a model's turns.

import { execFile } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { BINARY, environment, makeHome, OFFLINE, until } from "../tests/rig/index.mjs";
import { processesOf } from "./measure.mjs";

const [WIDTH, HEIGHT] = [1280, 800];
const installed = (path) => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));
const AGENT_BROWSER = installed("agent-browser/bin/agent-browser-linux-x64");

class Contender {
  /** Makes its scratch home, and a Chromium that reaches only loopback. Nothing runs yet. */
  async prepare(display) {
    Object.assign(this, await makeHome());
    this.chromium = join(this.home, "chromium");
    const flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", ...OFFLINE];
    if (process.getuid() === 0) flags.push("--no-sandbox");
    await writeFile(this.chromium, `#!/bin/sh\nexec chromium ${flags.map((flag) => `'${flag}'`).join(" ")} "$@"\n`, {
      mode: 0o755,
    });
    this.env = {
      ...environment(this.home, this.hasWindow && display),
      CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: "1",
      AGENT_BROWSER_NO_VERSION_CHECK: "1",
    };
    return this;
  }

  async connect(command, args) {
    this.client = new Client({ name: "benchmark", version: "1" });
    await this.client.connect(
      new StdioClientTransport({ command, args, env: this.env, cwd: this.workspace, stderr: "ignore" }),
    );
  }

  async call(name, args = {}) {
    const { content, isError } = await this.client.callTool({ name, arguments: args }, undefined, { timeout: 180_000 });
    const text = content.flatMap((part) => part.text ?? []).join("\n");
    if (isError) throw new Error(`${this.name} ${name}: ${text}`);
    this.image = content.find((part) => part.type === "image")?.data;
    return text;
  }

  async definitions() {
    const { tools } = await this.client.listTools();
    return JSON.stringify(tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })));
  }

  findRef(snapshot, pattern) {
    return snapshot
      .split(this.controlBreak ?? "\n")
      .map((line) => pattern.test(line) && line.match(this.refPattern)?.[1])
      .find(Boolean);
  }

  refOf(snapshot, pattern) {
    const ref = this.findRef(snapshot, pattern);
    if (!ref) throw new Error(`${this.name} has no ref for ${pattern}`);
    return ref;
  }

  /** Snapshots until one shows the words, as an agent must whose click does not wait. */
  async see(words) {
    let text = "";
    for (let tries = 0; !text.includes(words); tries++) {
      if (tries === 200) throw new Error(`${this.name} never showed ${words}`);
      text += await this.snapshot();
    }
    return text;
  }

  async fitViewport() {}

  look = () => this.snapshot();
  turnsToVisit = (url) => [() => this.navigate(url)];
  turnsToClick = (ref) => [() => this.click(ref)];

  async fill(fields, submit) {
    return (await this.fillFields(fields)) + (await this.click(submit));
  }

  async stop() {
    await this.client?.close();
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      for (const pid of processesOf(this.home)) await (async () => process.kill(pid, signal))().catch(() => {});
      await until("its processes to end", () => !processesOf(this.home).length, 5000).catch(() => {});
    }
    await rm(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

export class Ours extends Contender {
  refPattern = /\[(e\d+)\]/;
  /** A row's line has several controls. */
  controlBreak = /\n| (?=\[e\d+\])/;

  /** The Chromium engine runs without a window, as the peers do. */
  constructor(engine) {
    super();
    Object.assign(this, { engine, name: `ours, ${engine}`, hasWindow: engine === "native" });
  }

  start() {
    const options = ["--data-dir", this.dataDir, "--port", "0", "--engine", this.engine];
    return this.connect(BINARY, [
      "mcp",
      ...options,
      "--set",
      "allowUnsandboxed=true",
      "--set",
      `chromiumArgs=${JSON.stringify(OFFLINE)}`,
    ]);
  }

  browser = (action, args) => this.call("sidebar_browser", { action, ...args });
  page = (action, args) => this.call("sidebar_page", { action, ...args });
  newTab = (url) => this.browser("open", { url, waitUntil: "load", timeoutMs: 20_000 });
  open = this.newTab;
  navigate = (url) => this.browser("navigate", { url, waitUntil: "load", timeoutMs: 20_000 });
  fitViewport = () => this.browser("viewport", { width: WIDTH, height: HEIGHT });
  snapshot = () => this.page("snapshot", { maxChars: 1_000_000 });
  click = (ref) => this.page("click", { ref });
  drag = (ref, toRef) => this.page("drag", { ref, toRef });

  look = (_, last) => this.page("snapshot", { cursor: last.match(/continue with cursor[= ]"?([\w.:-]+)/)?.[1] });
  turnsToVisit = (url) => [() => this.browser("navigate", { url, snapshot: true })];
  turnsToSubmit = (fields, ref) => [() => this.fill(fields, ref)];

  turnsToEnter(ref, texts) {
    const batch = texts.map((text) => ({ action: "type", ref, text, submit: true }));
    return [() => (batch.length > 1 ? this.page("batch", { batch }) : this.page("type", batch[0]))];
  }

  fill(fields, ref) {
    return this.page("batch", {
      batch: [...fields.map(([ref, text]) => ({ action: "type", ref, text })), { action: "click", ref }],
    });
  }

  async screenshot() {
    await this.page("screenshot");
    return Buffer.from(this.image, "base64");
  }
}

class Playwright extends Contender {
  name = "@playwright/mcp";
  refPattern = /\[ref=(\w+)\]/;

  start() {
    const options = [
      "--headless",
      "--isolated",
      "--executable-path",
      this.chromium,
      "--viewport-size",
      `${WIDTH}x${HEIGHT}`,
    ];
    return this.connect("node", [
      installed("@playwright/mcp/cli.js"),
      ...options,
      "--timeout-settle",
      "0",
      "--codegen",
      "none",
    ]);
  }

  navigate = (url) => this.call("browser_navigate", { url });
  open = this.navigate;
  newTab = (url) => this.call("browser_tabs", { action: "new", url });
  snapshot = () => this.call("browser_snapshot");
  click = (target) => this.call("browser_click", { target });

  drag = (startTarget, endTarget) => this.call("browser_drag", { startTarget, endTarget });

  /** Its own tools give no snapshot after an action. A script acts and looks in one turn. */
  oneTurn(steps) {
    const code = `async (page) => { const at = (ref) => page.locator("aria-ref=" + ref);
      ${steps.map((step) => `await ${step};`).join("")} return page.ariaSnapshot({ mode: "ai" }) }`;
    // It comes as JSON. The escapes are not counted against it.
    return [
      async () => (await this.call("browser_run_code_unsafe", { code })).replace(/^".*"$/m, (text) => JSON.parse(text)),
    ];
  }

  turnsToVisit = (url) => this.oneTurn([`page.goto("${url}")`]);
  turnsToClick = (ref) => this.oneTurn([`at("${ref}").click()`]);
  turnsToSubmit = (fields, ref) =>
    this.oneTurn([...fields.map(([field, text]) => `at("${field}").fill("${text}")`), `at("${ref}").click()`]);
  turnsToEnter = (ref, texts) =>
    this.oneTurn(texts.flatMap((text) => [`at("${ref}").fill("${text}")`, `at("${ref}").press("Enter")`]));

  fillFields(fields) {
    const field = ([target, value]) => ({ target, value, name: "field", type: "textbox" });
    return this.call("browser_fill_form", { fields: fields.map(field) });
  }

  async screenshot() {
    await this.call("browser_take_screenshot", { type: "png", scale: "css" });
    return Buffer.from(this.image, "base64");
  }
}

class DevTools extends Contender {
  name = "chrome-devtools-mcp";
  refPattern = /uid=(\S+)/;

  start() {
    const options = ["--headless", "--isolated", "--executablePath", this.chromium, "--viewport", `${WIDTH}x${HEIGHT}`];
    return this.connect(installed(".bin/chrome-devtools-mcp"), [
      ...options,
      "--no-usage-statistics",
      "--no-performance-crux",
    ]);
  }

  onPage = (name, args) => this.call(name, { pageId: 1, ...args });
  navigate = (url) => this.onPage("navigate_page", { type: "url", url, timeout: 60_000 });
  open = this.navigate;
  newTab = (url) => this.call("new_page", { url });
  snapshot = () => this.onPage("take_snapshot");
  click = (uid) => this.onPage("click", { uid, includeSnapshot: true });

  fillFields = (fields) => this.onPage("fill_form", { elements: fields.map(([uid, value]) => ({ uid, value })) });

  drag = (from, to) => this.onPage("drag", { from_uid: from, to_uid: to, includeSnapshot: true });
  turnsToSubmit = (fields, uid) => [() => this.fillFields(fields), () => this.click(uid)];

  /** A script in the page saves a turn for each text, though its events are not trusted ones. */
  turnsToEnter(uid, texts) {
    const enter = `async (field) => { for (const text of ${JSON.stringify(texts)}) {
      field.focus(); field.select(); document.execCommand("insertText", false, text);
      for (const type of ["keydown", "keyup"]) field.dispatchEvent(new KeyboardEvent(type, { key: "Enter", keyCode: 13, which: 13, bubbles: true }));
      await new Promise(requestAnimationFrame) } }`;
    return [() => this.onPage("evaluate_script", { function: enter, args: [uid] })];
  }

  async screenshot() {
    await this.onPage("take_screenshot");
    return Buffer.from(this.image, "base64");
  }
}

/** Through its command line, which is how it is meant to be used, and quicker than its MCP mode. */
class AgentBrowser extends Contender {
  name = "agent-browser";
  refPattern = /ref=(e\d+)/;

  start() {
    this.env.AGENT_BROWSER_EXECUTABLE_PATH = this.chromium;
  }

  async run(...args) {
    return (await promisify(execFile)(AGENT_BROWSER, args, { env: this.env, maxBuffer: 2 ** 28 })).stdout;
  }

  navigate = (url) => this.run("open", url);
  open = this.navigate;
  newTab = (url) => this.run("tab", "new", url);
  fitViewport = () => this.run("set", "viewport", `${WIDTH}`, `${HEIGHT}`);
  snapshot = () => this.run("snapshot");
  click = (ref) => this.run("click", `@${ref}`);
  drag = (from, to) => this.run("drag", `@${from}`, `@${to}`);

  fillFields = (fields) => this.chain(fields.map(([ref, value]) => ["fill", `@${ref}`, value]));

  async chain(commands) {
    let text = "";
    for (const command of commands) text += await this.run(...command);
    return text;
  }

  /** With a shell, a model joins commands with && and ends on a snapshot, of the controls alone if that will do. */
  look = ({ words }) => (words ? this.snapshot() : this.run("snapshot", "--interactive"));
  oneTurn = (work, needs) => [async () => (await work()) + (await this.look(needs))];
  turnsToVisit = (url, needs) => this.oneTurn(() => this.navigate(url), needs);
  turnsToClick = (ref, needs) => this.oneTurn(() => this.click(ref), needs);
  turnsToSubmit = (fields, ref, needs) => this.oneTurn(() => this.fill(fields, ref), needs);

  turnsToEnter(ref, texts, needs) {
    return this.oneTurn(
      () =>
        this.chain(
          texts.flatMap((text) => [
            ["fill", `@${ref}`, text],
            ["press", "Enter"],
          ]),
        ),
      needs,
    );
  }

  async screenshot() {
    const path = join(this.workspace, "shot.png");
    await this.run("screenshot", path);
    return readFile(path);
  }

  async definitions() {
    await this.connect(AGENT_BROWSER, ["mcp"]);
    return super.definitions();
  }
}

export const CONTENDERS = [
  () => new Ours("native"),
  () => new Ours("chromium"),
  () => new Playwright(),
  () => new DevTools(),
  () => new AgentBrowser(),
];
