// Systems that are not as the usual tests have them: a proxy, a dead bus, no sandbox, a process that dies.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { ENGINES, makeHome, processesBelow, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { filesHolding, viewerOf } from "./support.mjs";

async function startProxy(t) {
  const asked = [];
  const proxy = createServer(({ url, headers }, response) => {
    asked.push(url);
    if (headers["proxy-authorization"] !== `Basic ${btoa("mei:p@ss")}`) {
      return response.writeHead(407, { "proxy-authenticate": 'Basic realm="proxy"' }).end();
    }
    response.writeHead(200, { "content-type": "text/html" }).end(`<title>Proxied ${url}</title>`);
  });
  proxy.on("connect", (_, socket) => socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  return { asked, url: `http://mei:p%40ss@127.0.0.1:${proxy.address().port}` };
}

async function isNetworkProcess({ pid, name }) {
  const command = await readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => "");
  return name.startsWith("WebKitNetwork") || command.includes("network.mojom.NetworkService");
}

describe("other systems", { timeout: 300_000 }, () => {
  let display, site;
  before(async () => {
    [display, site] = await Promise.all([startDisplay(), startSite()]);
  });
  after(() => {
    site?.stop();
    display?.stop();
  });
  const start = async (t, options) => {
    const app = await startApp({ display, ...options });
    t.after(app.stop);
    return app;
  };

  for (const engine of ENGINES) {
    it(`a proxy gets its password, and nothing that is for loopback (${engine})`, async (t) => {
      const proxy = await startProxy(t);
      const app = await start(t, { engine, env: { http_proxy: proxy.url, https_proxy: proxy.url } });
      const agent = app.agent();
      const titleAt = async (url) => (await agent.browser("open", { url, waitUntil: "load" })).value.title;
      assert.equal(await titleAt("http://shop.test/"), "Proxied http://shop.test/");
      const refused = await agent.call("sidebar_browser", { action: "open", url: "https://shop.test/" });
      assert.equal(refused.error?.code, "navigation-failed", refused.text);
      assert.doesNotMatch(refused.text, /download/);
      for (const origin of [site.other, site]) {
        assert.equal(await titleAt(origin.page("<title>Direct</title><body bgcolor=blue>")), "Direct");
      }
      await display.paneShows([0, 0, 255]);
      assert.deepEqual(
        proxy.asked.filter((url) => /localhost|127\.0\.0\.1/.test(url)),
        [],
      );
    });

    it(`session cookies outlive the profile's network process (${engine})`, async (t) => {
      const app = await start(t, { engine });
      const agent = app.agent();
      const echo = site.route(({ headers }, response) => {
        response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
        response.end(`<title>${(headers.cookie ?? "").split("; ").sort()}</title>`);
      });
      for (const cookies of [["first=1"], ["first=1", "second=2"]]) {
        await agent.open(site.page("", { headers: { "set-cookie": `${cookies.at(-1)}; HttpOnly` } }));
        const name = cookies.at(-1).split("=")[0];
        const isKept = async () => (await filesHolding(join(app.dataDir, "profiles"), `"${name}"`)).length;
        if (engine === "native") await until("the cookie to be kept", isKept);
        let killed = 0;
        for (const each of await processesBelow(app.pid)) {
          const isTheWindows = engine === "chromium" && each.name.startsWith("WebKit");
          if (!isTheWindows && (await isNetworkProcess(each))) killed += process.kill(each.pid, "SIGKILL");
        }
        // Chromium has none that could die.
        assert.equal(killed > 0, engine === "native");
        await until("the cookies", async () => {
          const reply = await agent.call("sidebar_browser", { action: "navigate", url: echo, waitUntil: "load" });
          return reply.value?.title === cookies.join();
        });
      }
    });
  }

  it("the address of a bus that is not there does no harm", async (t) => {
    const address = "unix:path=/nonexistent/bus";
    const app = await start(t, { env: { AT_SPI_BUS_ADDRESS: address, DBUS_SESSION_BUS_ADDRESS: address } });
    const agent = app.agent();
    await agent.open(site.page("<title>Alive</title>"));
    assert.equal(await agent.js("document.title"), "Alive");
  });

  it("without a sandbox no native page opens until the person allows it", async (t) => {
    const folders = await makeHome();
    const programs = join(folders.home, "bin");
    await mkdir(programs);
    await writeFile(join(programs, "bwrap"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    const app = await start(t, {
      folders,
      env: { PATH: `${programs}:${process.env.PATH}` },
      settings: { allowUnsandboxed: undefined, chromiumArgs: ["--no-sandbox"] },
    });
    const [agent, viewer, url] = [app.agent(), await viewerOf(app), site.page("")];
    assert.match(
      (await agent.fails("engine-unavailable", "browser_open", { url })).text,
      /no sandbox.*user must allow/,
    );
    assert.equal(site.hits(url).length, 0);
    await viewer.sees("the question", (state) => state.app.asksAboutSandbox);
    await viewer.set("allowUnsandboxed", true);
    assert.equal(viewer.state.app.asksAboutSandbox, false);
    await agent.open(url);
    viewer.close();
  });

  it("eight agents and the person have a Chromium each by default", async (t) => {
    const app = await startApp();
    t.after(app.stop);
    for (const session of ["default", ..."abcdefgh"]) await app.agent({ session }).open(site.page(""));
    assert.equal((await app.agent().status()).runs.active, 9);
  });
});
