// An everyday browser's features, in a viewer, with the tab on each engine.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, before, describe, it } from "node:test";
import { ENGINES, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { clickOn, placeOf } from "../rig/mirror.mjs";
import { countOf } from "../rig/pictures.mjs";
import { startViewer } from "../rig/viewer.mjs";

const [RED, GREEN, BLUE] = ["#ff0000", "#00ff00", "#0000ff"];
const block = (colour) => `style="display: block; width: 200px; height: 60px; background: ${colour}; appearance: none"`;
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="blue"/></svg>`;

for (const engine of ENGINES) {
  describe(`browsing in a viewer (${engine})`, { timeout: 300_000 }, () => {
    let display, site, app, viewer, ui, agent, search, icon;
    const item = (name) => ui.getByRole("menuitem", { name, exact: true });
    const urls = async () => (await agent.status()).views.map(({ url }) => url);
    const pageSays = (code) => until(code, () => agent.js(code));
    const go = async (text) => {
      await ui.locator("#address").fill(text);
      await ui.keyboard.press("Enter");
    };
    /** The person opens it, so it is laid out at the viewer's size. */
    const visit = async (title, body = "") => {
      const url = site.page(`<title>${title}</title>${body}`);
      await go(url);
      await ui.getByRole("tab", { name: title }).waitFor();
      return url;
    };

    before(async () => {
      [display, site] = await Promise.all([startDisplay(), startSite()]);
      search = site.page("<title>Results</title>");
      icon = site.page(Buffer.from(ICON), { path: "/icon.svg", headers: { "content-type": "image/svg+xml" } });
      app = await startApp({ display, engine, settings: { searchUrl: `${search}?q=%s`, theme: "dark" } });
      agent = app.agent({ session: "default" });
      await display.appWindow();
      await agent.browser("hide");
      viewer = await startViewer(app);
      ui = await viewer.open({ locale: "en-GB", hasTouch: true });
    });
    afterEach(async () => {
      for (const { viewId } of (await agent.status()).views) await agent.browser("close", { tabId: viewId });
      await ui.locator(".tab").first().waitFor({ state: "detached" });
    });
    after(async () => {
      site?.stop();
      await viewer?.stop();
      await app?.stop();
      display?.stop();
    });

    it("words are searched for, and history and bookmarks are suggested until they are cleared", async () => {
      await go("green tea & 茶");
      assert.equal((await until("the search", () => site.hits(search)[0])).query.get("q"), "green tea & 茶");
      const oolong = await visit("Oolong shop");
      await ui.getByRole("button", { name: "Bookmark this page" }).click();
      await visit("Oolong recipes");
      await agent.open(site.page("<title>Oolong by an agent</title>"));
      const suggests = async (titles) => {
        await ui.locator("#address").fill("");
        await ui.locator("#address").fill("OOLONG");
        const seen = () => ui.locator("#suggestions [role=option] > span").allTextContents();
        await until(`the suggestions ${titles}`, async () => String(await seen()) === String(titles));
      };
      await suggests(["Oolong shop", "Oolong recipes"]);
      for (const key of ["ArrowDown", "Enter"]) await ui.keyboard.press(key);
      await until("the bookmark's page", async () => (await urls()).includes(oolong));

      const clear = async (name, question) => {
        await ui.keyboard.press("Control+,");
        await ui.locator(".settings .row", { hasText: name }).getByRole("button").click();
        await ui.getByRole("button", { name: question }).click();
        await ui.keyboard.press("Control+,");
      };
      await clear("Pages that you visited", "Forget them all?");
      await suggests(["Oolong shop"]);
      await clear("Bookmarks", "Delete them all?");
      const stored = () => readFile(join(app.dataDir, "places.json"), "utf8");
      await until("the file to forget", async () => !(await stored()).includes("Oolong"));
    });

    it("the history lists visits, finds them, goes to one and forgets one", async () => {
      const [sencha] = [await visit("Sencha farm"), await visit("Matcha farm")];
      await ui.keyboard.press("Control+H");
      await ui.getByLabel("Search the history").fill("FARM");
      const titles = () => ui.locator(".visit span.clipped").allTextContents();
      await until("both visits", async () => String(await titles()) === "Matcha farm,Sencha farm");
      await ui.getByLabel("Remove from the history").first().click();
      await until("one visit", async () => String(await titles()) === "Sencha farm");
      await ui.locator(".visit").click();
      await until("its page", async () => (await urls())[0] === sencha);
      await ui.locator(".drawer-head").getByLabel("Close").click();
    });

    it("a plain http server that is opened as https is not blamed for a certificate, and is offered as http", async () => {
      await go(site.page("<title>Plain</title>").replace("http:", "https:"));
      await ui.getByText("This page could not be loaded").waitFor();
      await ui.getByRole("button", { name: "Try it with http" }).click();
      await ui.getByRole("tab", { name: "Plain" }).waitFor();
    });

    it("the first click in a second viewer lands, and the page then takes its size", async () => {
      const style = `position: fixed; right: 0; bottom: 0; width: 90px; height: 90px; background: ${RED}`;
      await visit("Corner", `<div style="${style}" onclick="window.isPressed = true"></div>`);
      const small = await viewer.open({ viewport: { width: 400, height: 500 } });
      await pageSays("innerWidth === 400");
      await until(
        "the small page in the first viewer",
        async () => (await ui.locator(".mirror canvas").boundingBox()).width === 400,
      );
      await clickOn(ui, RED, { delay: 400 });
      await pageSays("window.isPressed && innerWidth === 700");
      await small.close();
    });

    if (engine === "native") {
      it("a video that does not play is offered on Chromium", async () => {
        await visit("Film", `<video width=320><source src="${site.page("no film")}"></video>`);
        await ui
          .locator(".notice", { hasText: "did not play" })
          .getByRole("button", { name: "Reopen on Chromium" })
          .waitFor();
      });
    }

    it("a link shows its address and tooltip, opens behind and beside, and has a menu", async () => {
      const [target, last] = [site.page("<title>Target</title>"), site.page("<title>Last</title>")];
      const first = await visit(
        "Links",
        `<a href="${target}" title="A tip" ${block(RED)}></a><img src="${icon}" width=90>`,
      );
      await agent.open(last);
      await ui.getByRole("tab", { name: "Links" }).click();
      const { x, y } = await placeOf(ui, RED);
      await ui.mouse.move(x, y, { steps: 3 });
      await ui.locator(".dock .link", { hasText: target.replace("http://", "") }).waitFor();
      await ui.locator(`.mirror canvas[title="A tip"]`).waitFor();
      await clickOn(ui, RED, { button: "middle" });
      await until("the tab beside its opener", async () => String(await urls()) === String([first, target, last]));
      await ui.getByRole("tab", { name: "Links", selected: true }).waitFor();

      await clickOn(ui, RED, { button: "right" });
      await item("Copy link address").click();
      await until("the address", async () => (await ui.evaluate(() => navigator.clipboard.readText())) === target);
      await clickOn(ui, RED, { button: "right" });
      await item("Open link in new tab").click();
      await until("one more tab", async () => (await urls()).length === 4);
      await clickOn(ui, BLUE, { button: "right" });
      await item("Save image").click();
      await ui.getByText("Saved icon.svg").waitFor();
      assert.equal(await readFile(join(app.downloads, "icon.svg"), "utf8"), ICON);
    });

    it("a field takes keys, an input method's text, a paste and a suggestion, and a select opens", async () => {
      await visit(
        "Form",
        `<input id=tea list=teas ${block(RED)}><datalist id=teas><option>Oolong<option>Sencha</datalist>
         <textarea id=note ${block(GREEN)}></textarea><select id=cup ${block(BLUE)}><option>Small<option>Large</select>`,
      );
      await clickOn(ui, RED);
      await ui.keyboard.type("se");
      await until("one suggestion", async () => (await ui.locator(".mirror option").count()) === 1);
      await ui.getByRole("option", { name: "Sencha" }).click();
      await pageSays("tea.value === 'Sencha'");
      await clickOn(ui, GREEN);
      await ui.keyboard.type("Hot ");
      const devtools = await ui.context().newCDPSession(ui);
      await devtools.send("Input.imeSetComposition", { text: "cha", selectionStart: 3, selectionEnd: 3 });
      await devtools.send("Input.insertText", { text: "茶" });
      await ui.evaluate(() => navigator.clipboard.writeText(", please"));
      await clickOn(ui, GREEN, { button: "right" });
      await item("Paste").click();
      await pageSays("note.value === 'Hot 茶, please'");
      await clickOn(ui, BLUE);
      await ui.getByRole("option", { name: "Large" }).click();
      await pageSays("cup.value === 'Large'");
    });

    it("a finger scrolls, Ctrl and the wheel zoom, and the page is dark", async () => {
      await visit("Long", `<p ${block(RED)}></p><p style="height: 4000px">`);
      await placeOf(ui, RED);
      await pageSays("matchMedia('(prefers-color-scheme: dark)').matches");
      const devtools = await ui.context().newCDPSession(ui);
      const touch = (type, y) =>
        devtools.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 300, y }] : [] });
      await touch("touchStart", 500);
      for (const y of [450, 400, 300]) await touch("touchMove", y);
      await touch("touchEnd");
      await pageSays("scrollY > 100");
      await ui.mouse.move(300, 300);
      await ui.keyboard.down("Control");
      await ui.mouse.wheel(0, -100);
      await ui.keyboard.up("Control");
      await ui.locator(".chip", { hasText: "110%" }).click();
    });

    it("find counts, steps, selects the old query and counts again after a navigation", async () => {
      await visit("Teas", "<p>Tea".repeat(83));
      const count = (text) => ui.locator(".find output").getByText(text, { exact: true }).waitFor();
      await ui.keyboard.press("Control+f");
      await ui.locator(".find input:focus").fill("tea");
      await count("1 of 83");
      await ui.keyboard.type("\n\n");
      await count("3 of 83");
      await agent.browser("navigate", { url: site.page("<p>Tea, tea and milk") });
      await count("1 of 2");
      await ui.keyboard.press("Escape");
      await ui.keyboard.press("Control+f");
      await ui.locator(".find input:focus").waitFor();
      await ui.keyboard.type("milk");
      await count("1 of 1");
      await ui.keyboard.press("Escape");
    });

    it("a page is saved as a PDF, with a notice", async () => {
      await visit("Receipt", "<h1>Two tins</h1>");
      await ui.keyboard.press("F10");
      await item("Save as PDF").click();
      await ui.getByText("Saved Receipt.pdf").waitFor();
      assert.ok((await readdir(app.downloads)).includes("Receipt.pdf"));
      assert.match(await readFile(join(app.downloads, "Receipt.pdf"), "latin1"), /^%PDF-/);
    });

    it("an agent's click is marked for the person, and not in the page or its screenshot", async () => {
      await agent.open(
        site.page(`<button ${block(RED)}></button><script>changes = 0;
        new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, attributes: true })</script>`),
      );
      const place = await placeOf(ui, RED);
      await agent.js("changes = 0");
      const marked = ui.locator(".mirror .marker").boundingBox();
      await agent.page("click", { selector: "button" });
      const shot = await agent.page("screenshot");
      const ring = await marked;
      assert.ok(Math.hypot(ring.x + ring.width / 2 - place.x, ring.y + ring.height / 2 - place.y) < 6);
      assert.deepEqual([countOf([49, 87, 213], shot), await agent.js("changes")], [0, 0]);
    });

    it("fifteen tabs keep their icons and can all be reached at 360 px", async () => {
      await ui.setViewportSize({ width: 360, height: 700 });
      for (let n = 1; n <= 15; n++)
        await agent.open(site.page(`<title>Tea ${n}</title><link rel=icon href="${icon}">`));
      await ui.getByRole("button", { name: "All tabs" }).click();
      await ui.getByRole("menuitem", { name: /^Tea 2 / }).click();
      const tab = ui.getByRole("tab", { name: "Tea 2", selected: true });
      await until("its icon", () => tab.locator("img").evaluate((image) => image.naturalWidth > 0));
      const { x, width } = await tab.boundingBox();
      assert.ok(x >= 0 && x + width <= 360 && width >= 80, `at ${x}, ${width} wide`);
      assert.match(await tab.getAttribute("title"), new RegExp(`${engine} engine`, "i"));
    });
  });
}
