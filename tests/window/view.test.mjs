// What the person sees of an agent's page under default settings, and the menus that lie over it.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { withViewer } from "../browser/support.mjs";
import { onEachEngine, until } from "../rig/index.mjs";
import { personAt, UI } from "./person.mjs";
import { fitsPane } from "./sign-in-page.mjs";

const [LEFT, RIGHT, MATCH, PAGE] = ["#00ffff", "#ff00ff", "#ff9632", "#00ff00"];
/** The first size of the window on the tests' screen, and the middle of its last buttons. */
const WIDTH = 720;
const MENU_BUTTON = [WIDTH - 18, 53];

const box = (id, colour, left) =>
  `<button id=${id} onclick="presses.push(id)"
    style="all: unset; position: absolute; left: ${left}px; top: 300px; width: 100px; height: 100px; background: ${colour}">${id}</button>`;
const WIDE = `<body style="background: ${PAGE}"><script>presses = []; onmousedown = () => presses.push("page")</script>
  ${box("west", LEFT, 20)}${box("east", RIGHT, 1160)}`;

onEachEngine(
  "an agent's page in the pane",
  (plain) => {
    const test = withViewer(plain);
    const open = async ({ agent, site, display, viewer }, html) => {
      const tab = await agent.open(site.page(html));
      viewer.send("showSession", { session: agent.session });
      return { tab, person: await personAt(display) };
    };
    const isSide = async (person, colour, side) => Math.abs((await person.look(colour)).width - side) <= 4;

    test("is at full size, follows the agent, and shows whole on request", async (rig) => {
      const { agent, app } = rig;
      const { person } = await open(rig, WIDE);
      await until("the page at full size", () => isSide(person, LEFT, 100));
      const { width, height } = await person.look(PAGE);
      assert.ok(width > WIDTH - 14 && height > 780, `the page takes ${width}x${height}`);

      await agent.page("click", { selector: "#east" });
      await until(
        "the view at the page's right edge",
        async () => (await person.look(RIGHT)).x >= WIDTH - 122 && isSide(person, RIGHT, 100),
      );
      await person.clickOn(RIGHT);
      await until("the person's click", () => agent.js("presses.join() === 'page,east,page,east'"));
      assert.deepEqual(await agent.js("[innerWidth, innerHeight, scrollX]"), [1280, 800, 0]);

      const config = () => readFile(join(app.dataDir, "config.toml"), "utf8");
      await person.press("ctrl+shift+f");
      await until("both ends", async () => (await isSide(person, LEFT, 56)) && isSide(person, RIGHT, 56));
      await until("the choice in the settings", async () => (await config()).includes('agentView = "whole"'));
      await person.press("ctrl+shift+f");
      await until("the close view again", () => isSide(person, RIGHT, 100));
    });

    test("moves to a dialog, also one without a role", async (rig) => {
      const dialog = `<div id=cover hidden style="position: fixed; inset: 0; background: #0008">
        <div style="margin: 300px auto; width: 400px; height: 200px; background: ${MATCH}">Delete it?</div></div>`;
      const { person } = await open(
        rig,
        `${WIDE}${dialog}<script>west.onclick = () => (cover.hidden = false)</script>`,
      );
      await rig.agent.page("click", { selector: "#west" });
      await until("all of the dialog", () => isSide(person, MATCH, 400));
    });

    test("fills the pane while the person has control", async (rig) => {
      const { person } = await open(rig, `<body style="background: ${PAGE}">${box("west", LEFT, 20)}`);
      await until("the page at full size", () => isSide(person, LEFT, 100));
      await rig.viewer.take(rig.agent);
      await fitsPane(rig.agent);
      await until("the page from edge to edge", () => isSide(person, PAGE, WIDTH));
    });

    test("has the menu over it, which moves nothing and takes the clicks", async (rig) => {
      const { agent, viewer } = rig;
      const { person } = await open(rig, WIDE);
      await until("the page at full size", () => isSide(person, LEFT, 100));
      const before = await person.look(LEFT);
      await person.click(...MENU_BUTTON);
      const at = (x, y) => rig.display.colourAt(person.window, x, y);
      await until("the menu", async () => (await at(WIDTH - 294, 300)) === "ffffff");
      assert.deepEqual(await person.look(LEFT), before);
      // The last button of its row for the zoom.
      await person.click(WIDTH - 26, 162);
      await viewer.sees("the zoom", ({ tabs }) => tabs[0].zoom === 1.1);
      await person.press("Escape");
      await until("the page again", async () => (await at(WIDTH - 294, 300)) !== "ffffff");
      assert.deepEqual(await agent.js("presses"), []);
    });

    test("shows the current match of a search, which counts only what can be seen", async (rig) => {
      const hidden = `<p style="opacity: 0">tea<p style="position: absolute; left: -9999px">tea</p>
        <div style="height: 0; overflow: hidden">tea</div><details><summary>More</summary>tea</details>`;
      const { tab, person } = await open(
        rig,
        `${WIDE}<h1>Shop</h1>${hidden}<p style="position: absolute; left: 1050px; font-size: 80px">tea`,
      );
      await until("the page at full size", () => isSide(person, LEFT, 100));
      await person.click(300, 600);
      await person.press("ctrl+f");
      await person.see(UI.well);
      await person.type("tea");
      await person.see(MATCH);
      rig.viewer.send("find", { tab, text: "tea", step: "stay" });
      assert.deepEqual(await until("the count", () => rig.viewer.found), { matches: 1, current: 1 });
      await person.press("Escape");
    });

    test("saves a link where the person says", async (rig) => {
      const { app, site, display } = rig;
      const file = site.page(Buffer.from("a,b"), { path: "/prices.csv", headers: { "content-type": "text/csv" } });
      const { person } = await open(
        rig,
        `<a href=${file} style="display: block; height: 100px; background: ${LEFT}"></a>`,
      );
      await person.see(LEFT);
      await person.click(100, 120, 3);
      await until("the menu", async () => `#${await display.colourAt(person.window, 200, 160)}` !== LEFT);
      await person.press("Down", "Down", "Return");
      const dialog = await until("the dialog", () =>
        display.xdotool("search", "--onlyvisible", "--name", "^sidebar-browser$").catch(() => ""),
      );
      await display.xdotool("windowactivate", "--sync", dialog);
      const path = join(app.home, "mine.csv");
      await person.press("ctrl+a");
      await person.type(`${path}\n`);
      assert.equal(await until("the file", () => readFile(path, "utf8").catch(() => "")), "a,b");
      assert.deepEqual(
        (await readdir(app.downloads)).filter((name) => name.endsWith(".csv")),
        [],
      );
    });
  },
  { settings: { theme: "light" } },
);
