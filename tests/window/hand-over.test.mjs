// The agent meets a login wall, and the person signs in for it at the real window.

import assert from "node:assert/strict";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { filesHolding } from "../browser/support.mjs";
import { ENGINES, startApp, startDisplay, startSite } from "../rig/index.mjs";
import { decode } from "../rig/pictures.mjs";
import { personAt, UI } from "./person.mjs";
import { fitsPane } from "./sign-in-page.mjs";

const [FIELD, SHOWN_FIELD, SHOW, SUBMIT, ORDERS] = ["#ff00ff", "#00ffff", "#00ff00", "#ff0000", "#0000ff"];
const PASSWORDS = ["Oolong-7-wakes-owls", "Sencha-4-lulls-cats"];
const FIELD_BOX = { x: 0, y: 0, width: 300, height: 60 };

// Each button gets its colour when the page has had the input before it: in a busy WebKit view, keys and clicks overtake
// each other.
const LOGIN = `<title>Sign in</title>
  <style>body { margin: 0 } input, button { all: unset; display: block; width: 300px; height: 60px }</style>
  <form method=post action=/session>
    <input type=password name=password aria-label=Password style="background: ${FIELD}"
      onfocus="send.style.background = '${SUBMIT}'"
      oninput="if (value.length === ${PASSWORDS[0].length}) show.style.background = '${SHOW}'">
    <button type=button id=show
      onclick="password.type = 'text'; password.style.background = '${SHOWN_FIELD}'">Show</button>
    <button id=send>Sign in</button>
  </form>`;

/** Gives the address of a page that only those who are signed in can read. */
function serveShop(site) {
  site.page(LOGIN, { path: "/login" });
  site.route(({ body }, response) => {
    const known = PASSWORDS.includes(new URLSearchParams(String(body)).get("password"));
    const cookie = known ? { "set-cookie": "member=1; Max-Age=86400; HttpOnly" } : {};
    response.writeHead(303, { location: "/orders", ...cookie }).end();
  }, "/session");
  return site.route(({ headers }, response) => {
    if (headers.cookie !== "member=1") return response.writeHead(303, { location: "/login" }).end();
    response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
    response.end(`<title>Orders</title><body style="background: ${ORDERS}">Order 1042: two tins of tea`);
  }, "/orders");
}

for (const engine of ENGINES) {
  describe(`a login wall (${engine})`, { timeout: 240_000 }, () => {
    let display, site, app, person, orders, otherWorkspace;
    let logs = "";
    const results = [];
    const fieldPictures = [];

    const start = async (folders) => {
      app = await startApp({ display, engine, folders, settings: { theme: "light" } });
      person = await personAt(display);
    };
    const titleSeenBy = async (agent) => (await agent.ok("browser_open", { url: orders })).value.title;

    const ask = async (agent) => {
      const request = agent.ok("browser_request_human", { reason: "Please sign in to the shop" });
      await person.see(UI.personDock);
      await fitsPane(agent);
      return { request };
    };

    /** The person types the password, shows it, and hands back too early; the agent then looks as hard as it can. */
    async function typeAndShow(agent, password) {
      assert.equal(await titleSeenBy(agent), "Sign in");
      const { request } = await ask(agent);
      await agent.refused("human-control", "snapshot");
      await person.clickOn(FIELD);
      await person.see(SUBMIT);
      await person.type(password);
      await person.clickOn(SHOW);
      await person.see(SHOWN_FIELD);
      await person.press("ctrl+shift+h");
      assert.equal((await request).value.outcome, "released");
      await person.seeNo(UI.personDock);

      results.push(await request, await agent.page("snapshot"), await agent.ok("browser_read"));
      for (const mode of ["html", "attrs", "state"])
        results.push(await agent.page("read", { mode, selector: "input" }));
      results.push(await agent.refused("secret-present", "eval", { code: "document.forms[0].password.value" }));
      const { images } = await agent.page("screenshot", { clip: FIELD_BOX });
      fieldPictures.push(decode(images[0]).data);
    }

    async function submitAndHandBack(agent, { keepLogins }) {
      const { request } = await ask(agent);
      await person.clickOn(SUBMIT);
      await person.see(ORDERS);
      const done = await person.see(UI.person);
      if (keepLogins) await person.click(100, done.y - 20);
      await person.click(done.x + done.width - 10, done.y + done.height - 10);
      const { value } = await request;
      assert.deepEqual([value.outcome, value.url], ["released", orders]);
      const read = await agent.ok("browser_read");
      assert.match(read.text, /Order 1042/);
      results.push(await request, read, await agent.page("network"), await agent.page("console"));
    }

    before(async () => {
      [display, site] = await Promise.all([startDisplay(), startSite()]);
      orders = serveShop(site);
      await start();
      otherWorkspace = join(app.home, "other");
      await mkdir(otherWorkspace);
    });
    after(async () => {
      site?.stop();
      await app?.stop();
      display?.stop();
    });

    it("the person signs in and hands back, and the agent reads the private page", async () => {
      const agent = app.agent({ session: "first" });
      await typeAndShow(agent, PASSWORDS[0]);
      await submitAndHandBack(agent, { keepLogins: false });
      await agent.end();
    });

    it("a second agent in the workspace meets the wall, and the person keeps its login", async () => {
      const agent = app.agent({ session: "second" });
      await typeAndShow(agent, PASSWORDS[1]);
      await submitAndHandBack(agent, { keepLogins: true });
    });

    it("no result or screenshot holds a password", () => {
      for (const password of PASSWORDS) assert.ok(!JSON.stringify(results).includes(password), password);
      assert.equal(fieldPictures.length, 2);
      assert.ok(fieldPictures[0].equals(fieldPictures[1]), "two shown passwords look different in screenshots");
    });

    it("after a restart the first agent is signed in, and so is a new one, in the kept workspace only", async () => {
      await app.quit();
      logs += app.output;
      await start(app.folders);
      const expected = [
        [{ session: "first", workspace: otherWorkspace }, "Orders"],
        [{ session: "third" }, "Orders"],
        [{ session: "stranger", workspace: otherWorkspace }, "Sign in"],
      ];
      for (const [identity, title] of expected) {
        const agent = app.agent(identity);
        assert.equal(await titleSeenBy(agent), title, identity.session);
        await agent.end();
      }
    });

    it("no log or file holds a password", async () => {
      await app.quit();
      for (const password of PASSWORDS) {
        assert.ok(!(logs + app.output).includes(password), password);
        assert.deepEqual(await filesHolding(app.home, password), []);
      }
    });
  });
}
