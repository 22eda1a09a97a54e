// The UI in an ordinary browser. It is not in index.mjs, because Playwright is slow to load.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "playwright-core";
import { CHROMIUM, OFFLINE } from "./app.mjs";

/** Another port that leads to the same server, as an SSH tunnel does. */
export async function forward(portNow) {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: portNow(), host: "127.0.0.1", noDelay: true });
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** A person's own browser, which reaches the app through a forwarded port. */
export async function startViewer(app) {
  const link = new URL(await app.link());
  let port = Number(link.port);
  const tunnel = await forward(() => port);
  link.host = `localhost:${tunnel.address().port}`;
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  return {
    browser,
    link: link.href,
    /** Leads the tunnel to an app that has started again, on another free port. */
    follow(restarted) {
      port = Number(new URL(restarted.url).port);
    },
    async open(options) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const ui = await browser.newPage({ viewport: { width: 700, height: 700 }, permissions, ...options });
      await ui.goto(link.href);
      return ui;
    },
    async stop() {
      await browser.close();
      tunnel.close();
    },
  };
}
