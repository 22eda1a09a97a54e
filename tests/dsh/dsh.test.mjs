import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { lstat, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { PNG } from "pngjs";
import { BINARY, clientOf, refOf, startSite, until } from "../rig/index.mjs";
import {
  bystander,
  command,
  finished,
  longCall,
  quitStarted,
  readEndpoint,
  SAFE_OPTIONS,
  scratch,
} from "../server/support.mjs";
import { agentIds, fixture, runTask, runWebTask, spawnDsh, VISION, withPlugin } from "./harness.mjs";

let site;
before(async () => {
  site = await startSite();
});
after(() => site.stop());

/** The test's own way into the session of the agent that DSH made first, or later. */
async function agentIn(folders, index = 0) {
  const session = (await agentIds(folders))[index];
  return clientOf(folders, await readEndpoint(folders)).agent({ session });
}

const tabsOf = async (agent) => (await agent.status()).views.map((view) => view.url);
const offered = ({ request }) => request.tools.map((tool) => tool.function.name);
const imagesIn = ({ request }) => JSON.stringify(request.messages).match(/data:image\/png;base64,[^"]+/g) ?? [];

async function* fillForm(prefix = "") {
  const action = site.page("<p>Order received");
  const url = site.page(`<form action="${action}"><label>Tea <input name=tea></label><button>Order</button></form>`);
  const snapshot = yield [`${prefix}sidebar_browser`, { action: "open", url, snapshot: true }];
  yield [`${prefix}sidebar_page`, { action: "type", ref: refOf(snapshot, "textbox"), text: "龙井" }];
  yield [`${prefix}sidebar_page`, { action: "click", ref: refOf(snapshot, "button") }];
  assert.match(yield [`${prefix}browser_read`], /Order received/);
  assert.deepEqual(
    site.hits(action).map((hit) => hit.query.get("tea")),
    ["龙井"],
  );
}

describe("the real DSH", { timeout: 600_000 }, () => {
  it("fills a form through the plugin, which starts the app, and again after the app died", async (t) => {
    const folders = await withPlugin(t);
    let agent;
    await runTask(folders, {
      async *"Order tea."(model) {
        const { tools, guide } = JSON.parse((await command(folders, ["tools"])).stdout);
        for (const { name } of tools) assert.ok(offered(model).includes(name), name);
        assert.ok(model.request.messages[0].content.includes(guide.trim()));
        assert.ok(!existsSync(folders.dataDir), "nothing starts before the first call");
        yield* fillForm();
        assert.match(yield ["browser_click", { selector: "(" }], /\[bad-selector\]/);

        const note = yield ["sidebar_page", { action: "screenshot", path: join(folders.workspace, "order.png") }];
        assert.ok(existsSync(join(folders.workspace, "order.png")), note);
        assert.equal(PNG.sync.read(await readFile(note.match(/takes no images.* at (\S+)/)[1])).width, 1280);
        assert.deepEqual(imagesIn(model), []);

        const { port } = new URL((await readEndpoint(folders)).url);
        await quitStarted(folders, "SIGKILL");
        const next = await bystander(t, Number(port));
        yield* fillForm();
        assert.equal(next.connections, 0);
        agent = await agentIn(folders);
        assert.notDeepEqual(await tabsOf(agent), []);
      },
    });
    assert.deepEqual(await tabsOf(agent), []);
  });

  it("shows a vision model the page, and gives a subagent its parent's logins, beside a rival plugin", async (t) => {
    const folders = await withPlugin(t);
    const login = site.page("<p>Signed in", { headers: { "set-cookie": "user=mei" } });
    const account = site.page("<p>Account");
    let child;
    const scripts = {
      async *"Sign in."(model) {
        assert.match(yield ["browser_open", { url: login }], /Signed in/);
        yield ["browser_screenshot"];
        assert.equal(imagesIn(model).length, 1);
        yield ["subagent", { description: "Account", prompt: "Check the account.", run_in_background: false }];
        await until("the subagent's session to end", async () => (await tabsOf(child)).length === 0);
        assert.deepEqual(await tabsOf(await agentIn(folders)), [login]);
      },
      async *"Check the account."(model) {
        assert.ok(!offered(model).includes("browser_press"), "its tool filter holds");
        yield ["browser_open", { url: account }];
        assert.equal(site.hits(account)[0].headers.cookie, "user=mei");
        child = await agentIn(folders, 1);
        assert.deepEqual(await tabsOf(child), [account]);
      },
    };
    const filter = { id: "tool-subagent", config: { provider: "spawn", toolFilter: { deny: ["browser_press"] } } };
    await runTask(folders, scripts, { rows: [VISION, filter, { insert: [{ id: "rival", name: fixture("rival") }] }] });
  });

  it("cancels a call on Stop in its web app, and leaves the conversation its tabs when it quits", async (t) => {
    const folders = await withPlugin(t, "web");
    const long = longCall(site);
    let agent;
    const scripts = {
      async *"Wait."() {
        yield ["browser_open", { url: site.page("<p>Tea") }];
        agent = await agentIn(folders);
        yield ["sidebar_page", long.args];
      },
    };
    await runWebTask(folders, scripts, async (stop) => {
      await long.begun();
      await stop();
      await long.assertCancelled(agent);
    });
    assert.equal((await tabsOf(agent)).length, 1);
  });

  it("serves a parent and its subagent in code mode, in the folder that the agent has moved to", async (t) => {
    const folders = await withPlugin(t);
    const moved = join(folders.home, "moved");
    await mkdir(moved);
    const run = (code) => ["run_code", { code, description: "Use the browser" }];
    const url = site.page("<p>Oolong");
    const scripts = {
      async *"Use code."() {
        assert.match(yield run(`return tools.browser_open({ url: "${url}" })`), /Oolong/);
        const batch = `[{ action: "find", contains: "Oolong" }, { action: "click", contains: "Oolong" }]`;
        const steps = `(await tools.sidebar_page({ action: "batch", batch: ${batch} })).value.steps`;
        assert.match(yield run(`return ${steps}[0].value.matches[0].name`), /Oolong/);
        yield run(`return tools.sidebar_page({ action: "screenshot", path: "tea.png" })`);
        assert.ok(existsSync(join(moved, "tea.png")));
        yield run(`return tools.subagent({ description: "Tea", prompt: "Use more code.", run_in_background: false })`);
      },
      async *"Use more code."() {
        assert.match(yield run(`return tools.browser_open({ url: "${url}" })`), /Oolong/);
      },
    };
    const folder = { id: "folder", name: fixture("working-directory"), config: { folder: moved } };
    await runTask(folders, scripts, { rows: [{ id: "tools", config: { mode: "code" } }, { insert: [folder] }] });
  });

  it("sets up the desktop profile too, and replaces what earlier releases wrote", async (t) => {
    const folders = await scratch(t);
    const desktop = join(folders.home, ".dsh/profiles/desktop");
    await mkdir(join(desktop, "node_modules/sidebar-browser-dsh/dist"), { recursive: true });
    await writeFile(join(desktop, "sidebar-browser.mjs"), "");
    const comment = "# Begin sidebar-browser. `sidebar-browser setup dsh` rewrites these lines.";
    const row = "- insert:\n    - id: sidebar-browser\n      name: ./sidebar-browser.mjs";
    await writeFile(join(desktop, "cordis.patch.yml"), `${comment}\n${row}\n# End sidebar-browser.\n`);
    await command(folders, ["setup", "dsh"]);
    assert.match((await command(folders, ["doctor", "--port", "0"])).stdout, /^ok +DSH: (?=.*desktop)(?=.*web)/m);
    assert.deepEqual(await readdir(desktop), ["cordis.patch.yml", "node_modules", "sidebar-browser-dsh"]);
    assert.ok((await lstat(join(desktop, "node_modules/sidebar-browser-dsh"))).isSymbolicLink());
    assert.doesNotMatch(await readFile(join(desktop, "cordis.patch.yml"), "utf8"), /\.mjs/);
    await command(folders, ["setup", "dsh", "--remove"]);
    assert.deepEqual(await readdir(desktop, { recursive: true }), ["cordis.patch.yml", "node_modules"]);
  });

  it("keeps the plugin when DSH installs and removes another", async (t) => {
    const folders = await withPlugin(t);
    const other = join(folders.home, "other");
    await mkdir(other);
    await writeFile(join(other, "package.json"), JSON.stringify({ name: "other", version: "1.0.0" }));
    for (const change of [
      ["add", "--offline", `file:${other}`],
      ["remove", "other"],
    ]) {
      const { code, stdout, stderr } = await finished(
        spawnDsh(folders, ["plugin", "--profile", "headless", ...change]),
      );
      assert.equal(code, 0, stdout + stderr);
    }
    await runTask(folders, { "Order tea.": () => fillForm() });
  });

  it("fills a form through its own MCP client", async (t) => {
    const folders = await scratch(t);
    const args = ["mcp", "--data-dir", folders.dataDir, ...SAFE_OPTIONS];
    const config = { serverName: "web", transport: "stdio", command: BINARY, args };
    const rows = [{ insert: [{ id: "mcp-web", name: "@deepseek-ai/dsh-mcp-client", config }] }];
    await runTask(folders, { "Order tea.": () => fillForm("mcp__web__") }, { rows });
  });

  it("takes the plugin as a tarball, and boots when the binary is gone", async (t) => {
    const folders = await scratch(t);
    const cwd = fileURLToPath(new URL("../../dsh-plugin", import.meta.url));
    const pack = ["pack", "--silent", "--ignore-scripts=false", "--pack-destination", folders.home];
    const tarball = join(folders.home, (await promisify(execFile)("npm", pack, { cwd })).stdout.trim());
    const added = await finished(spawnDsh(folders, ["plugin", "--profile", "headless", "add", "--offline", tarball]));
    assert.equal(added.code, 0, added.stdout + added.stderr);
    assert.match((await command(folders, ["setup", "dsh", "--profile", "headless"])).stderr, /as a package already/);

    const listing = (expected) => ({
      // biome-ignore lint/correctness/useYield: this model calls no tool
      async *"Look."(model) {
        assert.equal(offered(model).includes("sidebar_page"), expected);
      },
    });
    await runTask(folders, listing(true));
    const rows = [{ id: "sidebar-browser", config: { command: join(folders.home, "gone") } }];
    assert.match((await runTask(folders, listing(false), { rows })).stderr, /no tools, because cannot run/);
  });

  it("keeps the user's rows and comments through setup, a repeat and its removal", async (t) => {
    const folders = await scratch(t);
    const setup = (...more) => command(folders, ["setup", "dsh", ...more]);
    const config = async () => (await finished(spawnDsh(folders, ["--profile", "web", "--dump-config"]))).stdout;
    const file = join(folders.home, ".dsh/profiles/web/cordis.patch.yml");
    await config();
    const mine = (await readFile(file, "utf8")).replace("[]", "- id: tool-web # mine\n  disabled: !!js 1 < 2");
    await writeFile(file, mine);
    await setup("--set", "allowEval=false");
    await setup();
    assert.match(await config(), /--set=allowEval=false/);
    assert.ok((await readFile(file, "utf8")).startsWith(mine));
    assert.equal((await config()).match(/id: sidebar-browser/g).length, 1);
    assert.match((await command(folders, ["doctor", "--port", "0"])).stdout, /^ok +DSH: .*web/m);
    assert.match((await setup("--remove")).stdout, /is removed/);
    assert.equal(await readFile(file, "utf8"), mine);
    assert.match((await setup("--remove")).stdout, /was not in/);
    assert.match((await setup("--profile", "../web")).stderr, /cannot be the name/);
  });
});
