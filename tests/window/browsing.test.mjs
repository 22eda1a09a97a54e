// The window as a browser, worked by real keys and clicks.

import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { ENGINES, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { personAt, UI } from "./person.mjs";

const [RED, GREEN, BLUE] = ["#ff0000", "#00ff00", "#0000ff"];

const coloured = (site, colour, body = "") =>
  site.page(`<title>${colour}</title><html style="background: ${colour}; height: 100%">${body}`);

const tabsBecome = (agent, urls) =>
  until(`the tabs ${urls}`, async () => {
    const { views } = await agent.status();
    return isDeepStrictEqual(
      views.map((view) => view.url),
      urls,
    );
  });

/** The address bar is grey until it has the keyboard. */
async function intoAddressBar(person, keys = "ctrl+l") {
  await person.see(UI.well);
  await person.press(keys);
  await person.seeNo(UI.well);
}

for (const engine of ENGINES) {
  describe(`the window (${engine})`, { timeout: 300_000 }, () => {
    let display, site, app, person, agent;

    before(async () => {
      [display, site] = await Promise.all([startDisplay(), startSite()]);
      app = await startApp({ display, engine, settings: { theme: "light", agentLayout: "pane" } });
      person = await personAt(display);
      // The window does not follow another session while the person is busy in it, as they are here throughout.
      agent = app.agent({ session: "default" });
    });
    afterEach(async () => {
      for (const { viewId } of (await agent.status()).views) await agent.browser("close", { tabId: viewId });
      await person.seeNo(RED);
    });
    after(async () => {
      site?.stop();
      await app?.stop();
      display?.stop();
    });

    /** A bar above the page has a blue button. */
    const barShows = async () => (await person.look(UI.accent)).y < 300;

    const isPicking = async () => (await person.look(UI.agentDock, { above: 100 })).width > 200;

    /** The agent opens a red page, and the person clicks in it. */
    async function shareRedPage(body = "") {
      const clicked = site.page("");
      const url = coloured(site, RED, `<script>onclick = () => fetch("${clicked}")</script>${body}`);
      await agent.open(url);
      await person.clickOn(RED);
      await until("the end of the click, which keys could overtake", () => site.hits(clicked).length);
      return url;
    }

    it("Ctrl+Shift+H takes control and hands it back, from a page that swallows every key", async () => {
      await shareRedPage("<script>onkeydown = (event) => event.preventDefault()</script>");
      await person.see(UI.agentDock);
      await person.press("ctrl+shift+h");
      await person.see(UI.personDock);
      await agent.refused("human-control", "snapshot");
      await person.press("ctrl+shift+h");
      await person.seeNo(UI.personDock);
      await agent.snapshot();
    });

    it("the address bar takes a bare host, and keeps what is typed while the page moves on", async () => {
      await shareRedPage();
      const [green, blue] = [coloured(site, GREEN), coloured(site, BLUE)];
      const typed = blue.replace("http://", "");
      await intoAddressBar(person);
      await person.type(typed.slice(0, 6));
      await agent.browser("navigate", { url: green });
      await person.see(GREEN);
      await person.type(`${typed.slice(6)}\n`);
      await person.see(BLUE);
      await tabsBecome(agent, [blue]);
      await person.press("alt+Left");
      await person.see(GREEN);
    });

    it("tabs open, switch, move, close and reopen", async () => {
      const red = await shareRedPage();
      const green = coloured(site, GREEN);
      await intoAddressBar(person, "ctrl+t");
      await person.seeNo(RED);
      await person.type(`${green}\n`);
      await person.see(GREEN);
      await person.press("ctrl+Tab");
      await person.see(RED);

      await person.move(60, 20);
      await display.xdotool("mousedown", 1);
      await person.move(200, 20);
      await person.move(360, 20);
      await tabsBecome(agent, [green, red]);
      await display.xdotool("mouseup", 1);

      await person.press("ctrl+w");
      await person.see(GREEN);
      await tabsBecome(agent, [green]);
      await person.press("ctrl+shift+t");
      await person.see(RED);
      await tabsBecome(agent, [green, red]);
    });

    it("a dialog that the person causes waits for their answer", async () => {
      const answers = site.page("");
      const ask = `fetch("${answers}?name=" + prompt("Name the list", "Untitled"))`;
      await agent.open(coloured(site, RED, `<script>onclick = () => ${ask}</script>`));
      await person.clickOn(RED);
      await until("the dialog's OK button, above the page", barShows);
      await person.type("Tea <b>\n");
      const answer = await until("the page to get the answer", () => site.hits(answers)[0]);
      assert.equal(answer.query.get("name"), "Tea <b>");
    });

    it("a key that closes a bar does not reach the page, and the next key does", async () => {
      await shareRedPage("<script>keys = []; onkeydown = (event) => event.ctrlKey || keys.push(event.key)</script>");
      // The key went astray only when it lost a race, so once is not enough.
      for (const letter of "abc") {
        await person.press("ctrl+shift+c");
        await until("the bar", isPicking);
        await person.press("Escape");
        await until("the bar to close", async () => !(await isPicking()));
        await person.press(letter);
      }
      await until("the last key", () => agent.js("keys.includes('c')"));
      assert.deepEqual(await agent.js("keys"), ["a", "b", "c"]);
    });

    it("the agent gets the element that the person points at, with the note", async () => {
      const pay = `<button style="background: ${GREEN}; padding: 40px" onclick="document.title = 'paid'">Pay</button>`;
      await shareRedPage(pay);
      await person.press("ctrl+shift+c");
      await until("the hint to click", isPicking);
      await person.type("this one");
      await person.clickOn(GREEN);
      const picked = await until("the pick", async () => (await agent.page("picked")).text.match(/Pay/));
      assert.match(picked.input, /this one/);
      assert.equal(await agent.js("document.title"), RED);
    });

    it("the page keeps its size while the agent works, and fills the room between the bars", async () => {
      await agent.open(coloured(site, RED, "<style>html { overflow: hidden }</style><button>Pay</button>"));
      await until("the page to fill the pane", async () => {
        const [page, dock] = [await person.look(RED), await person.look(UI.agentDock)];
        return Math.abs(dock.y - page.y - page.height) <= 6 && Math.abs(dock.width - page.width) <= 2;
      });
      await agent.js("(sizes = [], onresize = () => sizes.push(innerHeight), 0)");
      await agent.page("click", { contains: "Pay" });
      await agent.refused("no-match", "click", { contains: "Refund" });
      const other = app.agent();
      await other.browser("status");
      await agent.page("screenshot");
      await other.end();
      await person.press("ctrl+comma");
      await person.seeNo(RED);
      await agent.snapshot();
      await person.press("Escape");
      await person.see(RED);
      assert.deepEqual(await agent.js("sizes"), []);
    });
  });
}
