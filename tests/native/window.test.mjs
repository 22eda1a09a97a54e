// The window's life, and the processes below it.

import assert from "node:assert/strict";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import {
  ENGINES,
  isRunning,
  makeHome,
  processesBelow,
  startApp,
  startDisplay,
  startSite,
  until,
} from "../rig/index.mjs";
import { command } from "../server/support.mjs";
import { personAt, UI } from "../window/person.mjs";
import { pageProcessesOf } from "./support.mjs";

const allEnded = (processes) =>
  until(
    "every process to end",
    async () => !(await Promise.all(processes.map(({ pid }) => isRunning(pid)))).includes(true),
  );

describe("the window", { skip: !ENGINES.includes("native") }, () => {
  let display, site, app;
  before(async () => {
    [display, site] = await Promise.all([startDisplay(), startSite()]);
  });
  after(async () => {
    site.stop();
    await app?.stop();
    display.stop();
  });
  const restart = async (options) => {
    await (options?.folders ? app?.quit() : app?.stop());
    app = await startApp({ display, engine: "native", ...options });
  };

  it("quits when it is closed, and opens again where it was", async () => {
    const folders = await makeHome();
    await restart({ folders });
    const geometry = async () =>
      (await display.xdotool("getwindowgeometry", await display.appWindow())).replace(/^.*\n/, "");
    const window = await display.appWindow();
    await display.xdotool("windowsize", "--sync", window, 360, 600, "windowmove", "--sync", window, 200, 100);
    const placed = await geometry();
    assert.match(placed, /360x600/);
    await app.agent().open(site.page("page"));
    const processes = await processesBelow(app.pid);
    await display.xdotool("windowactivate", "--sync", window, "key", "alt+F4");
    // An agent is at work, so the window asks first.
    await (await personAt(display)).clickOn(UI.danger);
    await allEnded([app, ...processes]);
    assert.equal(await app.quit(), 0);

    await restart({ folders });
    await until(`the window at ${placed}`, async () => (await geometry()) === placed);

    await app.quit();
    await writeFile(join(app.dataDir, "window.json"), "{ cut");
    await restart({ folders });
    assert.match(await geometry(), /720x924/);
    const aside = (await readdir(app.dataDir)).find((name) => name.startsWith("window.damaged-"));
    assert.equal(await readFile(join(app.dataDir, aside), "utf8"), "{ cut");
  });

  it("draws on the processor after a run that died at its first page, and doctor says so", async () => {
    const folders = await makeHome();
    await mkdir(folders.dataDir, { recursive: true, mode: 0o700 });
    await writeFile(join(folders.dataDir, "safe-graphics.json"), '{"version":1}');
    await restart({ folders });
    await app.agent().open(site.page("<body bgcolor=blue>"));
    await display.paneShows([0, 0, 255]);
    const [pid] = await pageProcessesOf(app);
    assert.match(await readFile(`/proc/${pid}/environ`, "utf8"), /\0LIBGL_ALWAYS_SOFTWARE=1\0/);
    assert.match((await command(folders, ["doctor"])).stdout, /graphics: pages are drawn without the GPU/);
  });

  it("keeps no process of a session that has ended, and brings back its own view", async () => {
    await restart();
    const [ui] = await until(
      "the UI's process",
      async () => (await pageProcessesOf(app)).length > 0 && pageProcessesOf(app),
    );
    const webkit = async () => (await processesBelow(app.pid)).filter(({ name }) => name.startsWith("WebKit")).length;
    const alone = await webkit();
    const agent = app.agent();
    await agent.open(site.page("one"));
    await agent.open(site.page("two"));
    assert.ok((await webkit()) > alone);
    await agent.end();
    await until("the session's processes to end", async () => (await webkit()) === alone);

    process.kill(ui, "SIGKILL");
    const watcher = app.agent();
    await until("a new view", async () => (await pageProcessesOf(app)).some((pid) => pid !== ui));
    await watcher.open(site.page("three"));
    await until("the new view to watch", async () => (await watcher.status()).watching);
  });

  it("keeps a sign-in that rests on a session cookie, also through SIGKILL", async () => {
    const folders = await makeHome();
    await app?.stop();
    await restart({ folders });
    const signIn = site.page("", { headers: { "set-cookie": "user=mei; HttpOnly; SameSite=Strict" } });
    await app.agent({ session: "default" }).open(signIn);
    await app.quit("SIGKILL");
    await restart({ folders });
    const home = site.page("");
    await app.agent({ session: "default" }).open(home);
    assert.equal(site.hits(home)[0].headers.cookie, "user=mei");
    assert.equal(site.hits(home)[0].headers["accept-language"], "en-US");
  });

  it("leaves no process after SIGKILL, not even a hung page's", async () => {
    await restart();
    const agent = app.agent();
    const hanging = site.route((_, response) => response.end());
    await agent.open(site.page("page"));
    await agent.js(`void setTimeout(() => { navigator.sendBeacon("${hanging}"); for (;;); }, 50)`);
    await until("the hang", () => site.hits(hanging).length);
    const processes = await processesBelow(app.pid);
    await app.quit("SIGKILL");
    await allEnded(processes);
  });

  it("opens pages on an X server that has lost its socket file, and says that they have no sandbox", async (t) => {
    const bare = await startDisplay();
    await rm(bare.socket);
    const own = await startApp({ display: bare, engine: "native" });
    t.after(() => own.stop().finally(bare.stop));
    const agent = own.agent();
    await agent.open(site.page("<p>Oolong"));
    assert.match(await agent.snapshot(), /Oolong/);
    assert.match(own.output, /have no sandbox: the display has no socket/);
  });
});
