// What only a compositor draws right. videos/ has one second of plain blue, in H.264 and in VP9.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { until } from "../rig/index.mjs";
import { countOf, decode, RED } from "../rig/pictures.mjs";
import { pageCases, visit } from "./pages.mjs";

const BLUE = [0, 0, 255];
const face = (colour, turn) =>
  `<div style="position: absolute; inset: 0; backface-visibility: hidden; background: ${colour}; transform: rotateY(${turn}deg)"></div>`;
const card = (turn) =>
  `<div style="perspective: 600px"><div style="position: relative; width: 100px; height: 100px; transform-style: preserve-3d;
    transform: rotateY(${turn}deg)">${face("red", 0)}${face("blue", 180)}</div></div>`;
const INVERTED = `<div style="width: 100px; height: 100px; background: cyan"><div style="height: 50px; backdrop-filter: invert(1)"></div></div>`;

pageCases(
  "compositing",
  (test) => {
    test("a flip card shows the face that is turned to us, and a backdrop filter works, in every kind of picture", async (rig) => {
      const { agent, site } = rig;
      for (const [html, wanted] of [
        [card(0), [10_000, 0]],
        [card(180), [0, 10_000]],
        [INVERTED, [5000, 0]],
      ]) {
        const tabId = await agent.open(site.page(`${html}<p style="height: 1500px">`));
        await agent.open("about:blank");
        for (const kind of [{}, { fullPage: true }, { clip: { x: 0, y: 0, width: 200, height: 200 } }]) {
          const shot = await agent.page("screenshot", { tabId, ...kind });
          assert.deepEqual([countOf(RED, shot), countOf(BLUE, shot)], wanted, `${JSON.stringify(kind)} of ${html}`);
        }
      }
    });

    test("a view transition runs to its end", async (rig) => {
      await visit(
        rig,
        `<button onclick="document.startViewTransition(() => this.append('ed')).finished.then(() => log.push('ended'))">Start</button>`,
      );
      assert.match((await rig.agent.page("click", { selector: "button" })).text, /Started/);
      await until("its end", () => rig.agent.js("log.includes('ended')"));
    });

    test("the caret blinks once the person has clicked the field", async (rig) => {
      await visit(
        rig,
        `<input style="position: fixed; inset: 0; width: 100%; height: 100%; background: lime; caret-color: red; font-size: 60px">`,
      );
      await rig.display.paneShows([0, 255, 0]);
      await rig.display.xdotool("mousemove", "--window", await rig.display.appWindow(), 250, 450, "click", 1);
      for (const isShown of [true, false, true])
        await until(
          `the caret, ${isShown}`,
          async () => countOf(RED, await rig.agent.page("screenshot")) > 0 === isShown,
        );
    });

    for (const format of ["mp4", "webm"]) {
      test(`${format} video plays from a server that has no ranges`, async ({ agent, site }) => {
        const film = await readFile(new URL(`videos/blue.${format}`, import.meta.url));
        const source = site.page(film, {
          headers: { "content-type": `video/${format}`, "content-length": film.length },
        });
        await agent.open(site.page(`<video id=film muted autoplay src="${source}" width=320></video>`));
        await until("it to play", () => agent.js("film.currentTime > 0.2"));
      });

      test(`${format} video plays`, async ({ agent, site }) => {
        const film = await readFile(new URL(`videos/blue.${format}`, import.meta.url));
        const source = site.route(({ headers }, response) => {
          const from = Number(headers.range?.match(/\d+/)?.[0] ?? 0);
          const part = {
            "content-range": `bytes ${from}-${film.length - 1}/${film.length}`,
            "content-length": film.length - from,
          };
          response.writeHead(206, { "content-type": `video/${format}`, ...part }).end(film.subarray(from));
        });
        await agent.open(site.page(`<video id=film muted loop src="${source}" onclick="play()" width=320></video>`));
        await until("its first frame", () => agent.js("film.readyState > 1"));
        await agent.page("click", { selector: "video" });
        await until("it to play", () => agent.js("film.currentTime > 0.2"));
        const isBlue = ([red, green, blue]) => red < 30 && green < 40 && blue > 220;
        await until("its picture", async () => {
          const { images } = await agent.page("screenshot", { clip: { x: 100, y: 100, width: 4, height: 4 } });
          return isBlue(decode(images[0]).data);
        });
      });
    }
  },
  { nobodyWatches: false },
);
