import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { after, before, describe, it } from "node:test";
import { ENGINES, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { makeCertificate, startTlsServer } from "../rig/tls.mjs";
import { startViewer } from "../rig/viewer.mjs";

/** It wants a password, and leads every host to the port that `portOf` gives. */
async function startTunnel(t, portOf) {
  const proxy = createServer().on("connect", ({ url, headers }, near) => {
    near.on("error", () => {});
    if (headers["proxy-authorization"] !== `Basic ${btoa("mei:tea")}`)
      return near.end(
        'HTTP/1.1 407 Sign in\r\nproxy-authenticate: Basic realm="proxy"\r\nconnection: close\r\ncontent-length: 0\r\n\r\n',
      );
    const far = connect(portOf(url), "127.0.0.1").on("error", () => near.destroy());
    near.write("HTTP/1.1 200 OK\r\n\r\n");
    near.pipe(far).pipe(near);
    // A connection that never began its handshake would keep the server for two minutes.
    near.on("close", () => far.destroy());
    t.after(() => near.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close().closeAllConnections());
  return `mei:tea@127.0.0.1:${proxy.address().port}`;
}

async function secureSite(t, host, authority) {
  const certificate = await makeCertificate(t, host, authority);
  const asked = [];
  const { port } = await startTlsServer(t, certificate, ({ url }, response) => {
    asked.push(url);
    response.writeHead(200, { "content-type": "text/html", "access-control-allow-origin": "*", connection: "close" });
    response.end("<title>Secure</title>");
  });
  return { port, asked };
}

describe("certificates", { timeout: 300_000 }, () => {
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
  const load = (agent, url) => agent.call("sidebar_browser", { action: "open", url, waitUntil: "load" });

  for (const engine of ENGINES) {
    it(`a self-signed one works on loopback, for a page and for its requests (${engine})`, async (t) => {
      const [page, api] = await Promise.all([secureSite(t, "localhost"), secureSite(t, "other.test")]);
      const agent = (await start(t, { engine })).agent();
      assert.equal((await load(agent, `https://localhost:${page.port}/`)).value?.title, "Secure");
      await agent.open(site.page(`<button onclick="fetch('https://127.0.0.1:${api.port}/orders')">Call</button>`));
      const first = await agent.page("click", { contains: "Call" });
      if (engine === "native") {
        assert.match(first.text, /accepted from now on/);
        await agent.page("click", { contains: "Call" });
      }
      assert.deepEqual(api.asked, ["/orders"]);
    });

    it(`elsewhere only the person accepts one, and only that one, here through the proxy setting (${engine})`, async (t) => {
      const [shop, other] = await Promise.all([secureSite(t, "shop.test"), secureSite(t, "shop.test")]);
      const proxy = await startTunnel(t, (authority) => (authority === "shop.test:443" ? shop : other).port);
      const app = await start(t, { engine, settings: { proxy } });
      const agent = app.agent();
      assert.match((await load(agent, "https://shop.test/")).text, /bad certificate.*only the user can accept it/);
      for (const action of [
        { action: "press", keys: [..."thisisunsafe"] },
        { action: "eval", code: "1" },
      ])
        await agent.fails("navigation-failed", "sidebar_page", action);
      assert.deepEqual(shop.asked, []);

      const viewer = await startViewer(app);
      t.after(viewer.stop);
      await (await viewer.open()).getByRole("button", { name: "Trust this certificate" }).click();
      await until("the page", async () => (await agent.status()).views[0].title === "Secure");
      assert.match(await agent.snapshot(), /Secure/);
      assert.match((await load(agent, "https://shop.test:8443/")).text, /bad certificate/);
      assert.deepEqual(other.asked, []);
    });
  }

  it("Chromium trusts what the system's store has", async (t) => {
    const authority = await makeCertificate(t);
    const shop = await secureSite(t, "shop.test", authority);
    const settings = { proxy: await startTunnel(t, () => shop.port) };
    const app = await start(t, { engine: "chromium", settings, env: { SSL_CERT_FILE: authority.file } });
    const reply = await load(app.agent(), "https://shop.test/");
    assert.equal(reply.value?.title, "Secure", reply.text);
  });
});
