// Finding, starting and ending Chromium, and what its profile keeps.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { createServer as createTlsServer } from "node:tls";
import { account, filesHolding, viewerOf } from "../browser/support.mjs";
import { startDebuggable } from "../rig/debuggable.mjs";
import {
  CHROMIUM,
  childrenOf,
  environment,
  makeHome,
  OFFLINE,
  processesWith,
  startApp,
  startDisplay,
  startSite,
  until,
} from "../rig/index.mjs";
import { makeCertificate } from "../rig/tls.mjs";
import { chromiumsOf } from "./support.mjs";

const OPEN = { action: "open", url: "about:blank" };

async function script(path, body) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return path;
}

const folderOf = ({ command }) => command.match(/--user-data-dir=(\S+)/)[1];

describe("Chromium's process", { timeout: 300_000 }, () => {
  let site;
  before(async () => {
    site = await startSite();
  });
  after(() => site.stop());

  async function start(test, options) {
    const app = await startApp({ engine: "chromium", ...options });
    test.after(() => app.stop());
    return app;
  }

  it("is looked for in the setting, the environment, Playwright's cache and PATH, in that order", async (test) => {
    const folders = await makeHome();
    const tried = join(folders.home, "tried");
    const fake = (path, name) => script(join(folders.home, path), `echo ${name} | tee -a "${tried}" >&2; exit 1`);
    const cached = (revision) => `.cache/ms-playwright/chromium-${revision}/chrome-linux64/chrome`;
    const executablePath = await fake("setting/browser", "from-setting");
    const DSH_BROWSER_EXECUTABLE = await fake("variable/browser", "from-variable");
    const PATH = `${dirname(await fake("bin/chromium", "from-path"))}:${process.env.PATH}`;
    await Promise.all([fake(cached(999), "older"), fake(cached(1200), "from-cache")]);
    const says = async (words, options) => {
      const app = await startApp({ folders, ...options });
      const { text } = await app.agent().call("sidebar_browser", OPEN);
      await app.quit();
      assert.match(text, /^\[engine-unavailable\]/);
      assert.ok(text.includes(words), text);
    };
    test.after(() => rm(folders.home, { recursive: true }));

    await says("from-setting", { settings: { executablePath }, env: { DSH_BROWSER_EXECUTABLE, PATH } });
    await says("from-variable", { env: { DSH_BROWSER_EXECUTABLE, PATH } });

    // Of those that nobody named, the first that starts is used from then on.
    const app = await startApp({ folders, env: { PATH } });
    try {
      for (const agent of [app.agent(), app.agent()]) await agent.open("about:blank");
    } finally {
      await app.quit();
    }
    const order = ["from-setting", "from-variable", "from-cache", "older", "from-path"];
    assert.deepEqual((await readFile(tried, "utf8")).trim().split("\n"), order);
  });

  it("starts on first need, once for each profile, with its settings; a missing one is named", async (test) => {
    const folders = await makeHome();
    const executablePath = join(folders.home, "installed-later");
    const chromiumArgs = [...OFFLINE, "--accept-lang=fr", "--disable-features=Ours"];
    const settings = { executablePath, chromiumArgs, width: 901, height: 502, maxSessions: 1 };
    const app = await start(test, { folders, settings });
    const [first, sharing, other] = [{ profile: "a" }, { profile: "a" }, { profile: "b" }].map(app.agent);
    assert.match(
      (await first.fails("engine-unavailable", "sidebar_browser", OPEN)).text,
      /executablePath.*installed-later/,
    );
    await script(executablePath, `exec ${CHROMIUM} "$@"`);
    assert.deepEqual(chromiumsOf(app), []);

    await Promise.all([first.open(site.page("a")), sharing.open(site.page("b"))]);
    const [browser, ...more] = chromiumsOf(app, "browser");
    assert.deepEqual(more, []);
    assert.match(browser.command, /--remote-debugging-pipe .*--disable-features=\S+,Ours/);
    assert.doesNotMatch(browser.command, /--remote-debugging-port/);
    assert.deepEqual(await first.js("[innerWidth, innerHeight, navigator.language]"), [901, 502, "fr"]);
    assert.deepEqual((await first.status()).runs, { active: 1, max: 1 });
    assert.match((await other.fails("limit", "sidebar_browser", OPEN)).text, /maxSessions/);

    await first.end();
    assert.equal(chromiumsOf(app, "browser")[0].pid, browser.pid);
    await sharing.end();
    await other.open("about:blank");
    assert.notEqual(chromiumsOf(app, "browser")[0].pid, browser.pid);
  });

  it("keeps logins through a quit and a SIGKILL, outlives neither, and keeps typed text out of the profile", async (test) => {
    const form = site.page(`<form method=post action=${site.page("in")}>
      <input name=user><input name=password type=password><button>Go</button></form>`);
    let app = await startApp({ engine: "chromium" });
    test.after(() => app.stop());
    const restart = async (signal) => {
      await app.quit(signal);
      if (signal === "SIGTERM") assert.deepEqual(chromiumsOf(app, "browser"), []);
      await until("Chromium to end", () => chromiumsOf(app).length === 0);
      assert.deepEqual(await filesHolding(app.dataDir, "zebra-password"), []);
      assert.deepEqual(await filesHolding(app.dataDir, "zebra"), ["activity.jsonl"]);
      app = await startApp({ engine: "chromium", folders: app.folders });
      const agent = app.agent({ profile: "kept" });
      await agent.open(form);
      return agent;
    };

    let agent = app.agent({ profile: "kept" });
    await agent.open(form);
    await agent.js(`(document.cookie = "lasting=1; max-age=9999", document.cookie = "session=1", localStorage.a = 1)`);
    await agent.page("type", { selector: "[name=user]", text: "zebra-name" });
    await agent.page("type", { selector: "[name=password]", text: "zebra-password", submit: true });
    await agent.page("wait", { contains: "in" });
    agent = await restart("SIGTERM");
    assert.deepEqual(await agent.js("[document.cookie, localStorage.a]"), ["lasting=1; session=1", "1"]);

    await agent.js(`document.cookie = "late=1"`);
    agent = await restart("SIGKILL");
    assert.equal(await agent.js("document.cookie"), "lasting=1; session=1; late=1");
  });

  it("a profile goes if it stored nothing, and else loses only its caches", async (test) => {
    const app = await start(test);
    const afterSession = async (code) => {
      const agent = app.agent();
      await agent.open(site.page("", { headers: { "cache-control": "max-age=999" } }));
      await agent.js(code);
      const folder = folderOf(chromiumsOf(app, "browser")[0]);
      await agent.end();
      return readdir(join(folder, "Default")).catch(() => undefined);
    };
    assert.equal(await afterSession("sessionStorage.a = localStorage.length"), undefined);
    const database = "new Promise((done) => { indexedDB.open('a').onsuccess = () => done(1) })";
    for (const code of [`document.cookie = "a=1"`, "localStorage.a = 1", database]) {
      const left = await afterSession(code);
      assert.ok(left?.includes("Preferences") && !left.includes("Cache"), `${code}: ${left}`);
    }
  });

  it("without persistentProfile nothing reaches the disk", async (test) => {
    const folders = await makeHome();
    const app = await start(test, { folders, settings: { persistentProfile: false }, env: { TMPDIR: folders.home } });
    const agent = app.agent({ profile: "a" });
    await agent.open(site.page("okapi", { headers: { "set-cookie": "okapi=1; max-age=999" } }));
    assert.equal(await agent.js(`(localStorage.okapi = 1, document.cookie)`), "okapi=1");
    const [scratch] = processesWith(`--user-data-dir=${folders.home}`).map(folderOf);
    assert.deepEqual(await filesHolding(folders.home, "okapi"), []);
    await agent.end();
    await assert.rejects(readdir(scratch));
  });

  const partsIn = async (home) => (await readdir(home, { recursive: true })).filter((name) => /crdownload/.test(name));

  /** Begins a download that never ends, and waits until a part of it is on disk. */
  async function beginDownload(app, agent) {
    const url = site.route((_, response) => response.writeHead(200, { "content-length": 1e7 }).write("x".repeat(1e5)));
    await agent.open(site.page(""));
    const ended = agent.page("download", { url }).catch(() => {});
    await until("a part of the file", async () => (await partsIn(app.home)).length);
    return { ended };
  }

  for (const persistentProfile of [true, false]) {
    it(`a start removes what a killed app left, with persistentProfile ${persistentProfile}`, async (test) => {
      const folders = await makeHome();
      const TMPDIR = join(folders.home, "tmp");
      await mkdir(join(TMPDIR, "sidebar-browser-others"), { recursive: true });
      const options = { folders, settings: { persistentProfile }, env: { TMPDIR } };
      const killed = await startApp({ engine: "chromium", ...options });
      test.after(() => killed.quit());
      const { ended } = await beginDownload(killed, killed.agent({ profile: "a" }));
      // As in a power cut: a Chromium that quits by itself removes its part.
      const [browser] = await childrenOf(killed.pid);
      process.kill(killed.pid, "SIGSTOP");
      process.kill(-browser, "SIGKILL");
      await killed.quit("SIGKILL");
      await ended;
      assert.equal((await partsIn(folders.home)).length, 1);

      const app = await start(test, options);
      await until("the notes to go", async () => (await readdir(join(app.dataDir, "chromium-scratch"))).length === 0);
      assert.deepEqual(await partsIn(folders.home), []);
      const ours = (await readdir(TMPDIR)).filter((name) => name.startsWith("sidebar-browser-"));
      assert.deepEqual([ours, await childrenOf(app.pid)], [["sidebar-browser-others"], []]);
    });
  }

  it("a killed one leaves no part of its download", async (test) => {
    const app = await start(test);
    const { ended } = await beginDownload(app, app.agent({ profile: "a" }));
    process.kill(-chromiumsOf(app, "browser")[0].pid, "SIGKILL");
    await ended;
    await until("the part to go", async () => (await partsIn(app.home)).length === 0);
  });

  it("stops when idle, and its tab comes back signed in", async (test) => {
    const app = await start(test, { settings: { idleTimeoutMs: 1000 } });
    const agent = app.agent();
    await agent.open(site.page("<script>document.write('had:' + document.cookie); document.cookie = 'a=1'</script>"));
    await until("Chromium to stop", () => chromiumsOf(app).length === 0);
    assert.match(await agent.snapshot(), /had:a=1/);
  });

  it("a killed or locked one gives a clear error, and the next call recovers", async (test) => {
    const app = await start(test);
    const agent = app.agent({ profile: "a" });
    await agent.open(site.page("<script>localStorage.a = 1</script>alive"));
    const folder = folderOf(chromiumsOf(app, "browser")[0]);
    for (const signal of ["SIGKILL", "SIGTERM"]) {
      process.kill(chromiumsOf(app, "browser")[0].pid, signal);
      await until("the app to notice", async () => (await agent.status()).runs.active === 0);
      await agent.refused("page-crashed", "snapshot");
      await agent.browser("reload", { waitUntil: "load" });
      assert.match(await agent.snapshot(), /alive/);
    }

    await agent.end();
    const flags = ["--headless", "--no-sandbox", "--remote-debugging-pipe", `--user-data-dir=${folder}`, ...OFFLINE];
    const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
    const squatter = spawn(CHROMIUM, flags, { stdio, env: environment(app.home) });
    test.after(() => squatter.kill());
    squatter.stdio[3].write(`${JSON.stringify({ id: 1, method: "Browser.getVersion" })}\0`);
    await once(squatter.stdio[4], "data");
    assert.match((await agent.fails("engine-unavailable", "sidebar_browser", OPEN)).text, /locked the profile/);
    squatter.kill("SIGKILL");
    await agent.open("about:blank");
  });

  it("only pages use the network", async (test) => {
    const asked = [];
    const proxy = createServer((socket) =>
      socket
        .on("error", () => {})
        .once("data", (head) => {
          asked.push(String(head).split(" ")[1]);
          socket.destroy();
        }),
    );
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    test.after(() => proxy.close());
    const chromiumArgs = [...OFFLINE, `--proxy-server=127.0.0.1:${proxy.address().port}`];
    const agent = (await start(test, { settings: { chromiumArgs } })).agent();
    await agent.open(site.page("<form><input name=email><input type=password></form>"));
    await agent.fails("navigation-failed", "browser_open", { url: "http://page.test/" });
    await agent.end();
    assert.deepEqual([...new Set(asked)], ["http://page.test/"]);
  });

  it("headed shows Chromium's own window", async (test) => {
    const display = await startDisplay();
    const app = await start(test, { settings: { headed: true }, env: { DISPLAY: display.name } });
    test.after(() => display.stop());
    const agent = app.agent();
    await agent.open(site.page("<title>Headed page</title><button onclick='this.remove()'>Go</button>"));
    await until("its window", () => display.xdotool("search", "--name", "Headed page").catch(() => false));
    await agent.page("click", { selector: "button" });
    assert.equal(await agent.js("document.querySelector('button')"), null);
  });

  it("cdpEndpoint works in a context of its own, and leaves the rest as it was", async (test) => {
    const folders = await makeHome();
    const { context: theirs, port } = await startDebuggable(test, join(folders.home, "theirs"));
    const page = await theirs.newPage();
    await page.goto(site.page("<script>document.cookie = 'theirs=1'</script>"));
    const settings = { cdpEndpoint: `http://127.0.0.1:${port}`, allowedHosts: ["127.0.0.1"] };
    const app = await start(test, { folders, settings });

    const agent = app.agent();
    const [outside, file] = [site.other.page(""), site.page("file")];
    await agent.open(site.page(`<a href=${site.page("popup")} target=_blank>Open</a><iframe src=${outside}></iframe>`));
    assert.equal(await agent.js("document.cookie"), "");
    assert.equal((await agent.page("click", { selector: "a" })).value.observed.newTabs.length, 1);
    assert.match(await readFile((await agent.page("download", { url: file })).value.path, "utf8"), /file/);
    assert.deepEqual([site.other.hits(outside), chromiumsOf(app)], [[], []]);
    const later = await theirs.newPage();
    await later.goto(outside);
    assert.equal((await agent.browser("list")).value.tabs.length, 2);

    await app.quit();
    const devtools = await theirs.newCDPSession(page);
    const { targetInfos } = await devtools.send("Target.getTargets");
    const left = targetInfos.filter(({ type, url }) => type === "page" && url !== "about:blank").map(({ url }) => url);
    assert.deepEqual(left.sort(), [page.url(), outside].sort());
    assert.equal(await page.evaluate("document.cookie"), "theirs=1");
  });

  it("cdpEndpoint reaches a grid over TLS, if its certificate is trusted", async (test) => {
    const folders = await makeHome();
    const theirs = await startDebuggable(test, join(folders.home, "theirs"));
    const authority = await makeCertificate(test);
    const grid = createTlsServer(await makeCertificate(test, "localhost", authority), (near) => {
      const far = connect(theirs.port, "127.0.0.1").on("error", () => near.destroy());
      near
        .on("error", () => far.destroy())
        .pipe(far)
        .pipe(near);
    });
    await once(grid.listen(0, "127.0.0.1"), "listening");
    test.after(() => grid.close());
    const address = `localhost:${grid.address().port}`;
    for (const cdpEndpoint of [`wss://${address}${theirs.path}?token=t`, `https://${address}`]) {
      const app = await start(test, { settings: { cdpEndpoint }, env: { SSL_CERT_FILE: authority.file } });
      const agent = app.agent();
      await agent.open(site.page("<title>Far</title>"));
      assert.equal(await agent.js("document.title"), "Far");
      const untrusting = await start(test, { settings: { cdpEndpoint } });
      assert.match((await untrusting.agent().fails("engine-unavailable", "sidebar_browser", OPEN)).text, /certificate/);
    }
    test.after(() => rm(folders.home, { recursive: true, force: true, maxRetries: 5 }));
  });

  it("a snap keeps its profile in its own folder, and a Flatpak is given ours", async (test) => {
    const folders = await makeHome();
    const script = async (path, text) => {
      await mkdir(join(folders.home, path, ".."), { recursive: true });
      await writeFile(join(folders.home, path), `#!/bin/bash\n${text}\n`, { mode: 0o755 });
      return join(folders.home, path);
    };
    const folderIs = (pattern) => `[[ $1 == --user-data-dir=${pattern} ]] && exec ${CHROMIUM} "$@"`;
    const snap = await script("snap/bin/chromium", folderIs("$HOME/snap/chromium/common/*"));
    const flatpak = await script("flatpak/exports/bin/org.chromium.Chromium", "exit 1");
    await script("bin/flatpak", `given=\${2#--filesystem=}; shift 3; ${folderIs("$given")}`);
    const env = { PATH: `${join(folders.home, "bin")}:${process.env.PATH}` };
    const { signIn, who } = account(site);
    let app;
    for (const executablePath of [CHROMIUM, snap, flatpak, snap]) {
      await app?.quit();
      app = await startApp({ folders, env, settings: { executablePath } });
      if (executablePath === CHROMIUM) await app.agent({ session: "a" }).open(signIn);
      assert.equal(await who(app.agent({ session: "a" })), "mei", executablePath);
    }
    test.after(app.stop);
    const viewer = await viewerOf(app);
    test.after(viewer.close);
    const profile = viewer.state.profiles.find(({ name }) => name === "a").id;
    await app.agent({ session: "a" }).end();
    viewer.send("clearProfile", { profile });
    await until(
      "the profile to go",
      async () => (await readdir(join(folders.home, "snap/chromium/common"))).length === 0,
    );
  });

  it("a cdpEndpoint that is no Chromium is named", async (test) => {
    const app = await start(test, { settings: { cdpEndpoint: site.origin } });
    const { text } = await app.agent().fails("engine-unavailable", "sidebar_browser", OPEN);
    assert.match(text, /cdpEndpoint.*not a Chromium/);
  });
});
