import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { PNG } from "pngjs";
import { refOf, startApp, startSite } from "../rig/index.mjs";
import { bystander, command, scratch } from "./support.mjs";

describe("call", () => {
  let app, site;
  const call = (tool, args, more = [], options = {}) =>
    command(app, ["call", tool, JSON.stringify(args), ...more], options);
  before(async () => {
    [app, site] = await Promise.all([startApp(), startSite()]);
    await call("browser_open", { url: site.page(`<button onclick="document.title = 'Poured'">Pour</button>`) });
  });
  after(async () => {
    site.stop();
    await app.stop();
  });

  it("acts in the shell's own session, call after call, and not in the person's", async () => {
    const snapshot = await call("sidebar_page", { action: "snapshot" });
    assert.equal((await call("browser_click", { ref: refOf(snapshot.stdout, "Pour") })).code, 0);
    assert.match((await command(app, ["eval", "document.title"])).stdout, /Poured/);
    assert.deepEqual((await app.agent({ session: "default" }).status()).views, []);
  });

  it("saves an image and prints its path", async () => {
    const { stdout } = await call("sidebar_page", { action: "screenshot" });
    assert.equal(PNG.sync.read(await readFile(stdout.trim().split("\n").at(-1))).width, 1280);
  });

  it("prints the whole reply, in the session that is named, with arguments from stdin", async () => {
    const args = ["call", "sidebar_browser", "-", "--json", "--session", "茶 1"];
    const { value } = JSON.parse((await command(app, args, { input: '{"action": "list"}' })).stdout);
    assert.deepEqual([value.sessionId, value.tabs], ["茶 1", []]);
  });

  it("gives the agent its working folder, unless that is the root", async () => {
    const path = join(app.workspace, "page.png");
    const save = (session, cwd) =>
      call("sidebar_page", { action: "screenshot", path }, ["--session", session], { cwd });
    for (const session of ["root", "work"]) {
      await call("browser_open", { url: "about:blank" }, ["--session", session, "--profile", "default"], { cwd: "/" });
    }
    assert.match((await save("root", "/")).stdout, /^\[(bad-path|denied)\]/);
    assert.equal((await save("work", app.workspace)).code, 0);
    assert.ok(existsSync(path));
  });

  it("exits with 1 and the error's text", async () => {
    for (const [args, text] of [
      [["browser_click", '{"selector": "("}'], /^\[bad-selector\]/],
      [["browser_click", "{ref: e1}"], /^\[bad-args\] the JSON is not valid/],
      [["click"], /^\[bad-args\] there is no tool "click"/],
    ]) {
      const { code, stdout } = await command(app, ["call", ...args]);
      assert.equal(code, 1);
      assert.match(stdout, text);
    }
    const input = JSON.stringify({ text: "a".repeat(2 ** 23) });
    assert.match((await command(app, ["call", "browser_type", "-"], { input })).stdout, /^\[limit\]/);
  });

  it("goes through no proxy", async (t) => {
    const proxy = await bystander(t);
    const names = ["http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"];
    const env = Object.fromEntries(names.map((name) => [name, `http://127.0.0.1:${proxy.port}`]));
    assert.equal((await call("sidebar_page", { action: "help" }, [], { env })).code, 0);
    assert.equal(proxy.connections, 0);
  });
});

describe("the other commands", () => {
  it("do not take a mistyped command for an address", async (t) => {
    const { code, stderr } = await command(await scratch(t), ["docter"]);
    assert.equal(code, 2);
    assert.match(stderr, /docter.*no command/);
  });

  it("list the tools that the settings choose, with no app", async (t) => {
    const folders = await scratch(t);
    const { tools } = JSON.parse((await command(folders, ["tools", "--set", 'tools="sidebar"'])).stdout);
    assert.deepEqual(
      tools.map((tool) => tool.name),
      ["sidebar_browser", "sidebar_page", "browser_request_human"],
    );
    assert.ok(!existsSync(folders.dataDir));
  });

  it("complete commands and options in bash", async (t) => {
    const { stdout } = await command(await scratch(t), ["completions", "bash"]);
    for (const word of ["doctor", "--session", "--set", "--remove"]) assert.ok(stdout.includes(word), word);
  });

  it("doctor says what is there, and how to get the rest", async (t) => {
    const folders = await scratch(t);
    const well = await command(folders, ["doctor", "--port", "0"]);
    assert.equal(well.code, 0, well.stdout);
    for (const line of [
      /^missing +display: .*serve/m,
      /^ok +web engine: WebKitGTK 2\./m,
      /^ok +Chromium: .*\d+\.\d+/m,
      /^missing +DSH: .*setup dsh/m,
    ]) {
      assert.match(well.stdout, line);
    }
    const broken = join(folders.home, "chromium");
    await writeFile(broken, "#!/bin/sh\necho no libnss3 >&2; exit 127", { mode: 0o755 });
    const { port } = await bystander(t);
    const ill = await command(folders, ["doctor", "--port", port], { env: { DSH_BROWSER_EXECUTABLE: broken } });
    assert.equal(ill.code, 1);
    assert.match(ill.stdout, /^missing +Chromium: .*executablePath.*no libnss3/m);
    assert.match(ill.stdout, /^broken +port: .*taken/m);
  });
});
