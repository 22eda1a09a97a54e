// The Windows build, under Wine. Its window needs WebView2, which Wine lacks, so all of this runs without one.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { PNG } from "pngjs";
import { makeHome, startSite, until } from "../rig/index.mjs";
import { readEndpoint } from "../server/support.mjs";
import { startChromium, startWine, toLinux, toWindows } from "./wine.mjs";

const [wine, site] = await Promise.all([startWine(), startSite()]);
after(() => Promise.all([wine.stop(), site.stop()]));

const SETTINGS = (folders, endpoint) =>
  `port = 0\r\ncdpEndpoint = "${endpoint}"\r\ndownloadDir = '${toWindows(folders.downloads)}'\r\n`;

/** Scratch folders and a Chromium. The app is not running yet. */
async function prepare(t) {
  const folders = await makeHome();
  const options = { cwd: folders.workspace, env: { SIDEBAR_BROWSER_HOME: toWindows(folders.dataDir) } };
  const attempt = (...args) => wine.run([wine.binary, ...args], options);
  const kill = async () => {
    if ((await attempt("endpoint")).code !== 0) return;
    await wine.run(["taskkill", "/f", "/pid", `${(await readEndpoint(folders)).pid}`]);
    await until("the app's end", async () => (await attempt("endpoint")).code === 1);
  };
  t.after(kill);
  await mkdir(folders.dataDir);
  const endpoint = await startChromium(t, join(folders.home, "chromium"));
  t.after(() => rm(folders.home, { recursive: true, force: true, maxRetries: 10 }));
  await writeFile(join(folders.dataDir, "config.toml"), SETTINGS(folders, endpoint));
  async function run(...args) {
    const { code, stdout, stderr } = await attempt(...args);
    assert.equal(code, 0, `${args.join(" ")}: ${stdout}${stderr}`);
    return stdout.trim();
  }
  async function refusal(...args) {
    const { code, stdout, stderr } = await attempt(...args);
    assert.equal(code, 1, `${args.join(" ")}: ${stdout}`);
    return stdout + stderr;
  }
  return { ...folders, options, run, refusal, kill };
}

test("the first command starts an app that outlives it, and the commands fill in a form", async (t) => {
  const app = await prepare(t);
  const action = site.page("<p>Thanks");
  await app.run(
    "open",
    site.page(`<form action="${action}"><label>Tea <input name=tea></label><button>Order</button>`),
  );
  await app.run("fill", '{"Tea": "乌龙 \\"tea\\""}');
  assert.match(await app.run("click", "Order"), /Thanks/);
  assert.equal(site.hits(action)[0].query.get("tea"), '乌龙 "tea"');
  const saved = JSON.parse(await app.run("screenshot", "shots\\a.png", "--json")).value.path;
  assert.equal(saved, toWindows(join(app.workspace, "shots/a.png")));
  assert.equal(PNG.sync.read(await readFile(toLinux(saved))).width, 1280);
  assert.doesNotMatch(await app.run("doctor"), /\\\\\?\\/);
});

test("serve holds its lock, and its tabs come back after a kill", async (t) => {
  const app = await prepare(t);
  wine.start([wine.binary, "serve"], app.options).stdout.resume();
  await until("the app", () => app.run("endpoint").catch(() => false));
  assert.match(await app.refusal("serve"), /already running|running already/);
  const url = site.page("<title>Kept</title>");
  await app.run("open", url);
  await until("state.json", async () =>
    (await readFile(join(app.dataDir, "state.json"), "utf8").catch(() => "")).includes(url),
  );
  await app.kill();
  assert.ok((await app.run("list")).includes(url));
  assert.deepEqual(
    (await readdir(app.dataDir)).filter((name) => /tmp|damaged/.test(name)),
    [],
  );
});

test("mcp on stdio lists the tools and opens a local file", async (t) => {
  const app = await prepare(t);
  await writeFile(join(app.workspace, "index.html"), "<script type=module src=main.js></script>");
  await writeFile(join(app.workspace, "main.js"), "document.body.append('Served')");
  const client = new Client({ name: "test", version: "1" });
  const env = { ...wine.env, ...app.options.env };
  const process = { command: "wine", args: [wine.binary, "mcp"], env, cwd: app.workspace, stderr: "ignore" };
  await client.connect(new StdioClientTransport(process));
  t.after(() => client.close());
  assert.ok((await client.listTools()).tools.some(({ name }) => name === "sidebar_page"));
  for (const url of [".\\index.html", toWindows(app.workspace), `file:///Z:${app.workspace}/index.html`]) {
    const args = { action: "open", url, snapshot: true };
    assert.match((await client.callTool({ name: "sidebar_browser", arguments: args })).content[0].text, /"Served"/);
  }
});

test("uploads come from inside the roots, however the path is written", async (t) => {
  const app = await prepare(t);
  await writeFile(join(app.workspace, "Note.txt"), "inside");
  await writeFile(join(app.workspace, ".env"), "hidden");
  await writeFile(join(app.home, "private.txt"), "outside");
  await app.run(
    "open",
    site.page("<input type=file onchange=\"files[0].text().then(t => document.title = t, value = '')\">"),
  );
  const upload = (path) => ["upload", "--selector", "input", "--paths", path];
  const inside = toWindows(join(app.workspace, "Note.txt"));
  for (const path of ["Note.txt", inside, inside.toUpperCase(), inside.replaceAll("\\", "/")]) {
    await app.run("eval", "document.title = ''");
    await app.run(...upload(path));
    await until(`the page to read ${path}`, async () => /inside/.test(await app.run("eval", "document.title")));
  }
  for (const path of ["..\\private.txt", ".env", "\\\\127.0.0.1\\share\\a.txt", "Note.txt:stream", "CON"]) {
    assert.match(await app.refusal(...upload(path)), /^\[(bad-path|denied)\]/, path);
  }
});

test("a download gets a name that Windows can store, and overwrites nothing", async (t) => {
  const app = await prepare(t);
  await app.run("open", site.page("<p>Files"));
  for (const name of ["tea.txt", "TEA.txt", "CON.txt", "dots.", "a:b.txt"]) {
    const url = site.page(Buffer.from(name), { headers: { "content-type": "text/plain" } });
    const { path } = JSON.parse(await app.run("download", "--url", url, "--name", name, "--json")).value;
    assert.equal(dirname(toLinux(path)), app.downloads);
    assert.doesNotMatch(path.split("\\").at(-1), /^con\b|:|\.$/i);
    assert.ok((await readFile(toLinux(path), "utf8")).endsWith(name));
  }
  assert.equal((await readdir(app.downloads)).length, 5);
});

test("setup writes and removes each client's entry, the plugin and the place on PATH", async (t) => {
  const app = await prepare(t);
  const user = join(
    wine.prefix,
    "drive_c/users",
    (await readdir(join(wine.prefix, "drive_c/users"))).find((name) => name !== "Public"),
  );
  for (const [client, file, key] of [
    ["claude", ".claude.json", "mcpServers"],
    ["vscode", "AppData/Roaming/Code/User/mcp.json", "servers"],
  ]) {
    const entry = async () => JSON.parse(await readFile(join(user, file), "utf8"))[key]["sidebar-browser"];
    await app.run("setup", client);
    assert.equal((await entry()).command, toWindows(wine.binary));
    await app.run("setup", client, "--remove");
    assert.equal(await entry(), undefined);
  }
  await app.run("setup", "dsh");
  assert.ok(existsSync(join(user, ".dsh/profiles/web/node_modules/sidebar-browser-dsh/package.json")));

  const others = `%USERPROFILE%\\bin;C:\\${"long".repeat(600)}`;
  await wine.run(["reg", "add", "HKCU\\Environment", "/v", "Path", "/t", "REG_EXPAND_SZ", "/d", others, "/f"]);
  const path = async () =>
    (await wine.run(["reg", "query", "HKCU\\Environment", "/v", "Path"])).stdout.match(/REG_EXPAND_SZ\s+(.*)/)[1];
  await app.run("setup", "path");
  await app.run("setup", "path");
  assert.equal(await path(), `${others};${toWindows(dirname(wine.binary))}`);
  await app.run("setup", "path", "--remove");
  assert.equal(await path(), others);
});
