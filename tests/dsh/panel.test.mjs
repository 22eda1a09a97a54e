// The browser inside the real DSH's page, with a scripted model and a person in a real web browser.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { promisify } from "node:util";
import { WebSocket } from "ws";
import { ENGINES, environment, refOf, startDisplay, startSite, until } from "../rig/index.mjs";
import { placeOf } from "../rig/mirror.mjs";
import { forward } from "../rig/viewer.mjs";
import { command, quitStarted } from "../server/support.mjs";
import { FIELD_STYLE, SECRET } from "../window/sign-in-page.mjs";
import { runWebTask, VISION, withPlugin } from "./harness.mjs";
import { openDsh, panelIn } from "./page.mjs";

const PASSWORD = "Oolong-7-wakes-owls";
const ACCOUNT =
  "<title>Account</title><form method=post action=/cancel>Order 1042 <button>Cancel order</button></form>";

let site, account, cancel;
before(async () => {
  site = await startSite();
  site.page(
    `<title>Sign in</title>${FIELD_STYLE}<form method=post action=/session><input type=password name=password autofocus>`,
    { path: "/login" },
  );
  site.route(({ body }, response) => {
    const cookie = String(body) === `password=${PASSWORD}` ? { "set-cookie": "member=1" } : {};
    response.writeHead(303, { location: "/account", ...cookie }).end();
  }, "/session");
  account = site.route(({ headers }, response) => {
    if (headers.cookie !== "member=1") return response.writeHead(303, { location: "/login" }).end();
    response.writeHead(200, { "content-type": "text/html" }).end(ACCOUNT);
  }, "/account");
  cancel = site.page("<title>Account</title>Cancelled", { path: "/cancel" });
});
after(() => site.stop());

/** A promise, with the function that fulfils it as `open`. */
function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return Object.assign(opened, { open });
}

const keyOf = async (folders) => (await command(folders, ["pair"])).stdout.trim();
const button = (within, name) => within.getByRole("button", { name, exact: true });

async function pair(panel, key) {
  await panel.getByLabel("Key").fill(key);
  await button(panel, "Pair").click();
}

describe("the panel in DSH's page", { timeout: 400_000 }, () => {
  for (const engine of ENGINES) {
    it(`the person signs in for the agent through a tunnel to DSH's port (${engine})`, async (t) => {
      const folders = await withPlugin(t, "web");
      const display = engine === "native" ? await startDisplay() : undefined;
      t.after(() => display?.stop());
      const [watching, closed, finished] = [gate(), gate(), gate()];
      const scripts = {
        async *"Read my orders."(model) {
          await watching;
          assert.match(yield ["browser_open", { url: account }], /Sign in/);
          assert.match(yield ["sidebar_browser", { action: "status" }], new RegExp(engine));
          yield ["browser_screenshot"];
          await closed;
          assert.match(yield ["browser_request_human", { reason: "Please sign in <b>now</b>" }], /^released/);
          assert.match(yield ["browser_snapshot"], /Order 1042/);
          assert.match(yield ["sidebar_page", { action: "click", contains: "Cancel order" }], /Cancelled/);
          assert.ok(!JSON.stringify(model.request).includes(PASSWORD));
          finished.open();
        },
      };
      const options = display ? { env: { DISPLAY: display.name }, rows: [VISION] } : {};
      const during = async (_, { url }) => {
        const tunnel = await forward(() => Number(new URL(url).port));
        t.after(() => tunnel.close());
        const page = await openDsh(t, `http://localhost:${tunnel.address().port}`);
        await button(page, "Browser").waitFor();
        assert.equal(await page.locator(".sb-column").count(), 0);
        watching.open();
        await pair(await panelIn(page), "0".repeat(32));
        await (await panelIn(page)).getByText("That is not the key").waitFor();
        await pair(await panelIn(page), ` ${await keyOf(folders)} `);
        await (await panelIn(page)).getByRole("tab", { name: "Sign in" }).waitFor();
        await page.locator(".sb-card summary", { hasText: /^Open .*\/account/ }).waitFor();
        await until("the card's picture", () =>
          page.getByAltText("Screenshot").evaluate((image) => image.naturalWidth === 1280),
        );

        await button(page, "Browser").click();
        await page.locator(".sb-column").waitFor({ state: "detached" });
        closed.open();
        await page.locator(".sb-request").getByText("Please sign in <b>now</b>").waitFor();
        await button(await panelIn(page), "Done — hand back").waitFor();
        await button(page, "Browser").click();
        await button(page, "Open the browser").click();
        await page.reload();

        const panel = await panelIn(page);
        await button(panel, "Done — hand back").waitFor();
        const corner = await page.locator(".sb-column iframe").boundingBox();
        // The field has the page's focus, and the keyboard is outside the panel.
        await panel.getByText("Click the page to type in it").waitFor();
        const { x, y } = await placeOf(panel, SECRET);
        await page.mouse.click(corner.x + x, corner.y + y, { delay: 100 });
        await placeOf(panel, "#00ff00");
        await panel.getByText("Click the page to type in it").waitFor({ state: "detached" });
        await page.keyboard.type(`${PASSWORD}\n`);
        await panel.getByRole("tab", { name: "Account" }).waitFor();
        await button(panel, "Done — hand back").click();
        const cancelled = site.hits(cancel).length;
        await panel.getByText("Allow the agent to delete something?").waitFor();
        assert.equal(site.hits(cancel).length, cancelled);
        await button(panel, "Allow once").click();
        await page.locator(".sb-request").getByText("You handed back").waitFor();
        await finished;
      };
      await runWebTask(folders, scripts, during, options);
    });
  }

  it("makes room for itself, follows DSH's look, has the settings, and comes back after either restarts", async (t) => {
    const folders = await withPlugin(t, "web");
    const config = () => readFile(join(folders.dataDir, "config.toml"), "utf8").catch(() => "");
    const scripts = {
      async *"Look at tea."() {
        yield ["browser_open", { url: site.page("<title>Tea</title>") }];
      },
    };
    let page, panel, port;
    await runWebTask(folders, scripts, async (_, { url }) => {
      port = new URL(url).port;
      page = await openDsh(t, url);
      panel = await panelIn(page);
      await panel.getByLabel("Key").waitFor();
      const link = await page.context().newPage();
      await link.goto(`${url}/.sidebar-browser/#key=${await keyOf(folders)}`);
      await link.waitForURL(`${url}/`);
      await link.close();
      await panel.getByRole("tab", { name: "Tea" }).waitFor();

      const column = () => page.locator(".sb-column").boundingBox();
      const composerIsClear = async () => {
        const [mine, send] = [await column(), await button(page, "Send message").boundingBox()];
        return send.x + send.width <= mine.x;
      };
      await page.mouse.move((await column()).x, 400);
      await page.mouse.down();
      await page.mouse.move(1100, 400, { steps: 4 });
      await page.mouse.up();
      assert.equal((await column()).width, 600);
      await page.setViewportSize({ width: 700, height: 850 });
      await until("the panel in the conversation's place", async () => (await column()).width === 700);
      await button(page, "← Back to the conversation").click();
      await button(page, "Browser").click();
      panel = await panelIn(page);
      for (const width of [900, 1700]) {
        await page.setViewportSize({ width, height: 850 });
        await until(`the composer beside the panel at ${width} px`, composerIsClear);
      }
      await page.emulateMedia({ colorScheme: "dark" });
      await panel.locator("html[data-theme=dark]").waitFor();

      await button(page, "Settings").click();
      await page.getByText("Plugins", { exact: true }).click();
      await page.getByRole("tab", { name: "Browser" }).click();
      const settings = page.frameLocator(".sb-settings iframe");
      await settings.locator("#setting-allowEval").click();
      await until("the setting in config.toml", async () => (await config()).includes("allowEval = false"));
      await settings.locator(".setting:has(#setting-allowEval) button").click();
      await until("its default", async () => !(await config()).includes("allowEval"));
      await button(settings.locator(".profile").first(), "Clear").click();
      await button(settings, "Delete its logins?").click();
      await page.getByText("General", { exact: true }).click();
      await page.getByRole("button", { name: "English" }).click();
      await page.getByText("中文").click();
      await panel.locator("html[lang^=zh]").waitFor();
      await page.keyboard.press("Escape");
      await button(page, "浏览器").waitFor();

      await quitStarted(folders);
      await button(panel, "现在启动").click();
      await panel.locator("#address").waitFor();
    });
    await panel.getByText("无法连接 DSH").waitFor();
    await runWebTask(folders, {}, async () => (await panelIn(page)).getByRole("tab", { name: "Tea" }).waitFor(), {
      port,
    });
  });

  it("the person opens a page first, points into the composer, and hears of a request elsewhere", async (t) => {
    const folders = await withPlugin(t, "web");
    const [opened, pointed, finished] = [gate(), gate(), gate()];
    const file = site.page(Buffer.from("a,b"), { headers: { "content-disposition": "attachment; filename=tea.csv" } });
    const shop = site.page(
      `<title>Shop</title><button style="width: 200px; height: 80px; background: #00ffff">Buy "tea"</button>`,
    );
    const browser = (action) => ["sidebar_browser", { action }];
    const scripts = {
      async *"Wait for me."() {
        await opened;
        assert.match(yield browser("list"), /"Shop"/);
        assert.match(yield browser("hide"), /^The panel is closed/);
        assert.match(yield browser("show"), /^The panel is open, and shows this session/);
        yield ["sidebar_page", { action: "download", url: file }];
        await pointed;
        assert.match(yield ["sidebar_page", { action: "picked" }], /button "Buy/);
      },
      async *"Ask from elsewhere."() {
        assert.match(yield browser("show"), /^The panel has not opened/);
        assert.match(yield ["browser_request_human", { reason: "Solve the puzzle" }], /^released/);
        finished.open();
      },
    };
    const during = async (_, { url, ask }) => {
      const page = await openDsh(t, url);
      const panel = page.frameLocator(".sb-column iframe");
      await button(page, "Browser").click();
      const pairing = await panel.getByText(/ pair\b/).textContent();
      const { stdout: key } = await promisify(exec)(pairing, { env: environment(folders.home) });
      await pair(panel, key);
      await button(panel, "Start it now").click();
      await panel.locator("#address").fill(shop);
      await page.keyboard.press("Enter");
      await panel.getByRole("tab", { name: "Shop" }).waitFor();
      opened.open();

      await page.locator(".sb-card summary", { hasText: /^Download/ }).waitFor();
      await button(panel, "Downloads").click();
      const fetched = page.waitForEvent("download");
      await panel.locator(".downloads").getByLabel("Save a copy here").click();
      assert.equal(await readFile(await (await fetched).path(), "utf8"), "a,b");

      await button(panel, "Point at element").click();
      await panel.getByLabel("Note for the agent (optional)").fill("Is it green?");
      await panel.locator("[aria-label='Point at element'][aria-pressed=true]").waitFor();
      const corner = await page.locator(".sb-column iframe").boundingBox();
      const { x, y } = await placeOf(await panelIn(page), "#00ffff");
      await page.mouse.click(corner.x + x, corner.y + y, { delay: 100 });
      const draft = /^Is it green\?\n\(I pointed at "Buy \\"tea\\"" in browser tab t\d+;/;
      await until("the message", async () => draft.test(await page.locator("textarea").inputValue()));
      await page.getByAltText("element.png").waitFor();
      pointed.open();

      const { sessionId } = await ask("session.create", { cwd: folders.workspace });
      await ask("session.prompt", {
        sessionId,
        mode: "queue",
        content: [{ type: "text", text: "Ask from elsewhere." }],
      });
      await button(page.locator(".sb-elsewhere"), "Show").click();
      await panel.getByText("Solve the puzzle").waitFor();
      await button(panel, "Done — hand back").click();
      await finished;
      await panel.locator(".dock-session").click();
      await panel.getByRole("button", { name: /^My tabs/ }).click();
      await panel.getByText("No agent in this session").waitFor();
    };
    await runWebTask(folders, scripts, during, { rows: [VISION] });
  });

  it("gives the key to nobody, and keeps the agent's tabs out of the panel", async (t) => {
    const folders = await withPlugin(t, "web");
    const [address, finished] = [gate(), gate()];
    const scripts = {
      async *"Look at DSH."() {
        const url = await address;
        assert.match(yield ["browser_open", { url: `${url}/.sidebar-browser/?session=default` }], /\[denied\].*panel/);
        yield ["browser_open", { url }];
        const code = `new Promise((done) => {
          const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src: "/.sidebar-browser/" }));
          frame.onload = () => done("title: " + frame.contentDocument?.title);
          setTimeout(done, 2000, "title: none");
        })`;
        assert.doesNotMatch(yield ["sidebar_page", { action: "eval", code }], /title: Sidebar Browser/);
        finished.open();
      },
    };
    await runWebTask(folders, scripts, async (_, { url, sessionId }) => {
      address.open(url);
      await finished;
      const [base, key] = [`${url}/.sidebar-browser`, await keyOf(folders)];
      for (const route of ["/", "/main.js", "/main.css", `/attention?session=${sessionId}`]) {
        const response = await fetch(base + route);
        assert.ok(response.ok && !(await response.text()).includes(key), route);
        assert.match(response.headers.get("content-security-policy"), /frame-ancestors 'self'$/);
      }
      for (const route of ["/check", "/start", "/image?path=x", "/download?id=1"])
        assert.equal((await fetch(base + route)).status, 403);
      const status = (agentId) => fetch(`${url}/api/dsh-browser/status?agentId=${agentId}`).then((it) => it.json());
      assert.equal((await status(sessionId)).views.at(-1).url, `${url}/`);
      await command(folders, ["open", url]);
      for (const stranger of ["default", ""]) assert.deepEqual((await status(stranger)).views, []);
      const [rebound] = await once(
        get(`${url}/api/dsh-browser/status`, { headers: { host: "shop.example" } }),
        "response",
      );
      assert.equal(rebound.resume().statusCode, 403);
      const other = join(folders.home, "page.png");
      await writeFile(other, "private");
      assert.equal((await fetch(`${base}/image?path=${other}`, { headers: { "x-viewer-key": key } })).status, 404);
      for (const route of ["/ws", "/ws?key=", `/mirror?key=${key}x`]) {
        const [error] = await once(new WebSocket(base.replace("http", "ws") + route), "error");
        assert.match(error.message, /403/);
      }
    });
  });

  it("a fork starts with logins of its own, and a subagent's request shows in its parent's panel", async (t) => {
    const folders = await withPlugin(t, "web");
    const [login, home] = [
      site.page("<button>Tea</button>", { headers: { "set-cookie": "user=mei" } }),
      site.page("Home"),
    ];
    const [writing, parentDone, forkDone] = [gate(), gate(), gate()];
    const scripts = {
      async *"Sign in."() {
        yield ["browser_open", { url: login }];
        assert.match(yield ["browser_click", { ref: refOf(yield ["browser_snapshot"], "Tea") }], /clicked/);
        yield ["sidebar_page", { action: "press", contains: "Tea", key: "Escape" }];
        yield ["sidebar_page", { action: "wait", contains: "Coffee", timeoutMs: 50 }];
        yield ["sidebar_page", { action: "batch", batch: [{ action: "click", ref: "e999" }] }];
        yield ["sidebar_page", { action: "click", selector: "::" }];
        await writing;
        yield ["subagent", { description: "Help", prompt: "Ask for help.", run_in_background: false }];
        parentDone.open();
      },
      async *"Ask for help."() {
        assert.match(yield ["browser_request_human", { reason: "Solve the puzzle" }], /^released/);
      },
      async *"Go home."() {
        yield ["browser_open", { url: home }];
        forkDone.open();
      },
    };
    await runWebTask(folders, scripts, async (_, { url, ask, sessionId }) => {
      const page = await openDsh(t, url);
      const panel = page.frameLocator(".sb-column iframe");
      await page.locator(".sb-card summary", { hasText: /^Click .*Tea/ }).waitFor();
      for (const hasText of [
        /^Press .*Escape/,
        /^Wait for .*Coffee.*Nothing matched$/,
        /^Run several stepsThe element had changed$/,
        /^Click .*The selector was not valid$/,
      ])
        await page.locator(".sb-card summary", { hasText }).waitFor();
      await page.evaluate((key) => localStorage.setItem("sidebar-browser.key", key), await keyOf(folders));
      await panel.locator("#address").click({ delay: 100 });
      writing.open();
      await page.locator(".sb-waiting").waitFor();
      await page.keyboard.type("tea");
      assert.equal(await panel.locator("#address").inputValue(), "tea");
      await button(page, "Show").click();
      await panel.getByText("Solve the puzzle").waitFor();
      await button(panel, "Done — hand back").click();
      await parentDone;
      const fork = await until("the fork", () => ask("session.fork", { sessionId }).catch(() => false));
      await ask("session.prompt", { ...fork, mode: "queue", content: [{ type: "text", text: "Go home." }] });
      await forkDone;
      assert.equal(site.hits(home)[0].headers.cookie, undefined);
    });
  });
});
