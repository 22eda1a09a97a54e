// The native engine on X11 and on Wayland, at one and at two device pixels for each CSS pixel.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { ENGINES, startApp, startDisplay, startSite, until } from "../rig/index.mjs";
import { countOf, decode, RED } from "../rig/pictures.mjs";
import { startWayland } from "../rig/wayland.mjs";
import { personAt, UI } from "../window/person.mjs";

const [GREEN, BLUE] = ["#00ff00", "#0000ff"];
const FORM = `<style>body { margin: 0 } input, select { all: unset; display: block; width: 300px; height: 80px }
  input:focus { background: #ff00ff !important }</style>
  <input id=tea style="background: ${GREEN}"><select id=cup style="background: ${BLUE}"><option>Small<option>Large</select>
  <i style="position: fixed; right: 0; bottom: 0; width: 40px; height: 40px; background: red"></i>`;

/** Stripes of one device pixel, which any stretching turns grey. */
const STRIPES = `<body style="margin: 0; background: ${GREEN}"><canvas id=stripes style="width: 100px; height: 100px"></canvas><script>
  (onresize = () => {
    const side = (stripes.width = stripes.height = 100 * devicePixelRatio);
    const paint = stripes.getContext("2d");
    for (let x = 0; x < side; x++) (paint.fillStyle = x % 2 ? "red" : "blue"), paint.fillRect(x, 0, 1, side);
  })()</script>`;

for (const [system, scale] of ENGINES.includes("native")
  ? ["X11", "Wayland"].flatMap((name) => [1, 2].map((n) => [name, n]))
  : []) {
  describe(`${system} at scale ${scale}`, { timeout: 180_000 }, () => {
    let display, site, app, person, agent;
    const pageSays = (code) => until(code, () => agent.js(code));
    before(async () => {
      [display, site] = await Promise.all([system === "X11" ? startDisplay() : startWayland(scale), startSite()]);
      const env = system === "X11" ? { GDK_SCALE: String(scale) } : {};
      app = await startApp({
        display,
        engine: "native",
        env,
        settings: { theme: "light", width: 960, height: 600, agentView: "whole" },
      });
      person = await personAt(display);
      await person.see(UI.well);
      agent = app.agent({ session: "default" });
    });
    after(async () => {
      site?.stop();
      await app?.stop();
      display?.stop();
    });

    it("an agent clicks, types, chooses and captures, in front and behind", async () => {
      const tabs = [await agent.open(site.page(FORM)), await agent.open(site.page(FORM))];
      for (const tabId of tabs) {
        await agent.page("click", { tabId, x: 150, y: 40 });
        await agent.page("type", { tabId, text: "Oolong" });
        await agent.page("selectOption", { tabId, selector: "select", label: "Large" });
        assert.deepEqual(await agent.js("[tea.value, cup.value, devicePixelRatio]"), ["Oolong", "Large", scale]);
        const shot = await agent.page("screenshot", { tabId });
        const { width, height, data } = decode(shot.images[0]);
        assert.deepEqual([width, height, [...data.subarray(-4, -1)]], [960 * scale, 600 * scale, RED]);
        assert.equal(countOf(RED, shot), (40 * scale) ** 2);
        await agent.browser("close", { tabId });
      }
    });

    for (const [layout, viewport] of [
      ["scaled", { width: 1600, height: 900 }],
      ["whole", { width: 320, height: 300 }],
    ]) {
      it(`the person clicks, types and chooses in a ${layout} page`, async () => {
        await agent.open(site.page(FORM));
        await agent.browser("viewport", viewport);
        const room = system === "X11" ? Math.max(720, 520 * scale) : 1200;
        const wanted = 300 * Math.min(scale, room / viewport.width);
        await until(
          "the page's size",
          async () =>
            Math.abs((await person.look(GREEN)).width - wanted) < 40 ||
            (layout === "scaled" && (await person.look(GREEN)).width < wanted),
        );
        await person.clickOn(GREEN);
        await person.see("#ff00ff");
        await person.type("Sencha");
        await pageSays("tea.value === 'Sencha'");
        const before = await person.capture("ppm:-");
        await person.clickOn(BLUE);
        await until(
          "the list",
          async () => !(await person.look("#ff00ff")) && !before.equals(await person.capture("ppm:-")),
        );
        await until("the choice", async () => {
          await person.press("Down", "Return");
          return agent.js("cup.value === 'Large'");
        });
        await agent.browser("close");
        await person.seeNo(BLUE);
      });
    }

    it("a page is as sharp as the screen, in the window and in a screenshot", async () => {
      await agent.open(site.page(STRIPES));
      await agent.browser("viewport", { width: 320, height: 300 });
      const red = (100 * scale) ** 2 / 2;
      assert.equal(countOf(RED, await agent.page("screenshot")), red);
      const onScreen = async () =>
        countOf(RED, { images: [{ data: (await person.capture("png:-")).toString("base64") }] });
      await until("the stripes on the screen", async () => (await onScreen()) === red);
      assert.doesNotMatch(app.output, /CRITICAL/);
    });
  });
}
