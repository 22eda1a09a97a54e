import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, it } from "node:test";
import { startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import {
  bystander,
  command,
  finished,
  longCall,
  readEndpoint,
  SAFE_OPTIONS,
  scratch,
  spawnCommand,
} from "./support.mjs";

const personsTabs = async (app) => (await app.agent({ session: "default" }).status()).views.map((view) => view.url);

describe("starting and quitting", () => {
  it("keeps its files private and its token, and quits cleanly on either signal", async (t) => {
    const folders = await scratch(t);
    const tokens = new Set();
    for (const signal of ["SIGTERM", "SIGINT"]) {
      const app = await startApp({ folders });
      const { token, url, pid, version } = await readEndpoint(folders);
      tokens.add(token);
      assert.match(url, /^http:\/\/127\.0\.0\.1:\d+$/);
      assert.equal(pid, app.pid);
      assert.equal((await command(folders, ["--version"])).stdout, `sidebar-browser ${version}\n`);
      for (const file of ["", "endpoint.json", "agent.key", "viewer.key", "app.lock", "endpoint.lock"]) {
        assert.equal((await stat(join(folders.dataDir, file))).mode & 0o077, 0, file);
      }
      const link = (await command(folders, ["link"])).stdout.trim();
      assert.equal((await fetch(link)).status, 200);
      await until("the printed link", () => app.output.includes(link));
      assert.equal(await app.quit(signal), 0);
      assert.ok(!existsSync(join(folders.dataDir, "endpoint.json")));
    }
    assert.equal(tokens.size, 1);
  });

  it("answers a call in flight when it quits", async (t) => {
    const [app, site] = await Promise.all([startApp({ folders: await scratch(t) }), startSite()]);
    t.after(site.stop);
    const [agent, long] = [app.agent(), longCall(site)];
    await agent.open(site.page("<p>Tea"));
    const call = agent.fails("cancelled", "sidebar_page", long.args);
    await long.begun();
    assert.equal(await app.quit(), 0);
    assert.match((await call).text, /quit/);
  });

  it("opens a second start's addresses in the first one's window", async (t) => {
    const [display, site] = await Promise.all([startDisplay(), startSite()]);
    const [first, second] = [site.page("<p>First"), site.page("<p>Second")];
    const app = await startApp({ display, args: [first] });
    t.after(async () => {
      await app.stop();
      site.stop();
      display.stop();
    });
    await until("the first page", () => site.hits(first).length);
    assert.deepEqual(await command(app, [second], { display }), { code: 0, stdout: "", stderr: "" });
    await until("both tabs", async () => (await personsTabs(app)).join() === [first, second].join());
    const refused = await command(app, ["file:///nowhere"], { display });
    assert.equal(refused.code, 1);
    assert.match(refused.stderr, /http/);
    assert.equal(await app.quit(), 0);
  });

  it("tells a second start that the first has no window, or has the folder", async (t) => {
    const app = await startApp({ folders: await scratch(t) });
    const second = await command(app, ["--port", "0"]);
    assert.match(second.stdout, /without a window.*\/view\//);
    assert.match(second.stderr, /keeps its own settings/);
    const served = await command(app, ["serve", "--port", "0"]);
    assert.equal(served.code, 1);
    assert.match(served.stderr, new RegExp(`already running.*process ${app.pid}`));
  });

  it("makes a second start the window of a first that has none", async (t) => {
    const [app, display] = [await startApp({ folders: await scratch(t) }), await startDisplay()];
    const second = spawnCommand(app, ["about:blank"], { display });
    t.after(() => {
      second.kill();
      display.stop();
    });
    const isWatched = async () => (await app.agent({ session: "default" }).status()).watching;
    await until("the window to show the tab", isWatched);
    second.kill();
    assert.equal((await finished(second)).code, 0);
    await until("the app to go on alone", async () => !(await isWatched()));
  });

  it("ends up with one app when several start it at once", async (t) => {
    const folders = await scratch(t);
    const starts = await Promise.all(
      [1, 2, 3, 4].map(() => command(folders, ["endpoint", "--start", ...SAFE_OPTIONS])),
    );
    for (const start of starts) assert.equal(start.stdout, `${join(folders.dataDir, "endpoint.json")}\n`, start.stderr);
    assert.equal((await command(folders, ["call", "sidebar_page", '{"action":"help"}'])).code, 0);
  });

  it("starts in the background as the window, or as serve if the display is gone", async (t) => {
    const display = await startDisplay();
    const [withWindow, without] = [await scratch(t), await scratch(t)];
    t.after(display.stop);
    for (const [folders, env, second] of [
      [withWindow, { DISPLAY: display.name }, /^$/],
      [without, { WAYLAND_DISPLAY: join(without.home, "gone") }, /without a window/],
    ]) {
      assert.equal((await command(folders, ["endpoint", "--start", ...SAFE_OPTIONS], { env })).code, 0);
      assert.match((await command(folders, [])).stdout, second);
    }
  });

  it("names the cause when it cannot start", async (t) => {
    const folders = await scratch(t);
    const fails = async (args, cause, env) => {
      const { code, stderr } = await command(folders, args, { env });
      assert.equal(code, 1, stderr);
      assert.match(stderr, cause);
      assert.doesNotMatch(stderr, /panicked/);
    };
    const { port } = await bystander(t);
    await fails(["serve", "--port", port], new RegExp(`port ${port} is taken.*--port`));
    await fails(["endpoint", "--start", "--port", port], new RegExp(`did not start: port ${port} is taken`));
    await fails(["--port", "0"], /DISPLAY.*serve/);
    await fails(["--port", "0"], /display.*serve/s, { WAYLAND_DISPLAY: join(folders.home, "gone") });
    await fails(["serve", "--port", "0", "--engine", "native"], /native engine needs the window/);
    await fails(["--set", "colour=1", "serve", "--set", "quality=50", "--port", "0"], /colour/);
    await mkdir(folders.dataDir, { recursive: true });
    await writeFile(join(folders.dataDir, "config.toml"), 'allowEval = "perhaps"');
    await fails(["serve", "--port", "0"], /config\.toml.*allowEval|allowEval.*config\.toml/s);
    await fails(["serve", "--port", "0", "--data-dir", join(folders.dataDir, "config.toml")], /cannot create/);
  });

  it("sends nothing to the port of an app that was killed", async (t) => {
    const folders = await scratch(t);
    const app = await startApp({ folders });
    await app.quit("SIGKILL");
    assert.match(await readFile(join(folders.dataDir, "endpoint.json"), "utf8"), new RegExp(app.token));
    const next = await bystander(t, Number(new URL(app.url).port));
    for (const args of [["call", "browser_read"], ["link"], ["endpoint"]]) {
      const { code, stderr } = await command(folders, args);
      assert.equal(code, 1);
      assert.match(stderr, /not running/);
    }
    assert.equal((await command(folders, ["endpoint", "--start", ...SAFE_OPTIONS])).code, 0);
    assert.equal(next.connections, 0);
  });
});
