// How often WebKit draws a page that no call waits for, and that its pictures are right all the same.

import assert from "node:assert/strict";
import { once } from "node:events";
import WebSocket from "ws";
import { held } from "../page/pages.mjs";
import { until } from "../rig/index.mjs";
import { countOf, RED } from "../rig/pictures.mjs";
import { onNative } from "./support.mjs";

const BLUE = [0, 0, 255];
const SPOT = `<div id=spot style="width:20px;height:20px;background:blue"></div>`;

onNative("frames", (test) => {
  test("a spinner that nobody sees is slowed, its timers are not, and a call gets every frame", async ({
    site,
    agent,
  }) => {
    const slowed = site.route((_, response) => response.end());
    const tabId = await agent.open(
      site.page(`${SPOT}<p id=spinner>/</p><script>
        let [ticks, turn] = [0, 0];
        setInterval(() => ticks++, 10);
        (function frame() {
          spinner.style.rotate = ++turn + "deg";
          if (ticks > 50) {
            spot.style.background = "red";
            fetch("${slowed}", { method: "POST", body: document.visibilityState });
          }
          ticks = 0;
          requestAnimationFrame(frame);
        })();
      </script>`),
    );
    await agent.open(site.page("front"));
    const { body } = await until("three frames with many timers between them", () => site.hits(slowed)[2]);
    assert.equal(String(body), "visible");
    assert.equal(countOf(RED, await agent.page("screenshot", { tabId })), 400);
    // At the slow pace, that is longer than `eval` may take.
    const code = "(async () => { for (let n = 0; n < 120; n++) await new Promise(requestAnimationFrame); return 7 })()";
    assert.equal((await agent.page("eval", { tabId, code })).value.result, "7");
  });

  test("a person who uses a page in a viewer gets every frame again", async ({ site, agent }) => {
    const [slowed, quick] = [0, 1].map(() => site.route((_, response) => response.end()));
    const tabId = await agent.open(
      site.page(`<p id=spinner>/</p><script>
        let [starts, sinceKey] = [[], -Infinity];
        onkeydown = () => (sinceKey = 0);
        (function frame(now) {
          spinner.style.rotate = now + "deg";
          starts = [...starts.slice(-5), now];
          // Five frames of a slowed page take at least 400 ms, and the first 60 after a rest are never slowed.
          const isQuick = now - starts[0] < 300;
          if (!isQuick && sinceKey < 0) fetch("${slowed}");
          if (++sinceKey > 70 && isQuick) fetch("${quick}");
          requestAnimationFrame(frame);
        })(0);
      </script>`),
    );
    const link = (await agent.app.link()).replace("http", "ws");
    const viewer = new WebSocket(`${link}mirror?tab=${tabId}`, { origin: agent.app.url });
    const send = (input) => viewer.send(JSON.stringify(input));
    try {
      await once(viewer, "open");
      send({ type: "resize", size: { width: 400, height: 300 }, pixelRatio: 1 });
      await until("the page to be slowed", () => site.hits(slowed).length > 5);
      const modifiers = { alt: false, ctrl: false, meta: false, shift: false };
      for (const down of [true, false])
        send({ type: "key", down, key: "a", code: "KeyA", keyCode: 65, repeat: false, text: "a", held: modifiers });
      await until("quick frames after the key", () => site.hits(quick).length);
    } finally {
      viewer.close();
    }
  });

  test("a picture of a page at rest has its own last change, and a call's that came after", async ({ site, agent }) => {
    const [news, rested] = [held(site, ""), site.route((_, response) => response.end())];
    await agent.open(
      site.page(`${SPOT}<script>fetch("${news.url}").then(() => {
        spot.style.background = "red";
        setInterval(fetch, 900, "${rested}");
      })</script>`),
    );
    const rest = (times) => until("the page to rest", () => site.hits(rested).length >= times);
    news.release();
    await rest(1);
    assert.equal(countOf(RED, await agent.page("screenshot")), 400);
    await rest(site.hits(rested).length + 2);
    await agent.page("eval", { code: "spot.style.background = 'blue'" });
    assert.equal(countOf(BLUE, await agent.page("screenshot")), 400);
  });
});
