// The person's pointer moves over the page while the agent works there.

import assert from "node:assert/strict";
import { onEachEngine, until } from "../rig/index.mjs";

const STEPS = 12;
const PAGE = `<style>p { width: 100px; margin-bottom: 60px }</style>
  <body onmousemove="isOver = true">
  <button onclick="count++">Go</button><p draggable=true>Card</p>
  <p ondragover="return false" ondrop="count++; return false">Bin</p><div style="height: 200vh"></div>
  <script>count = 0, isOver = false</script>`;
const BACK_AND_FORTH = Array.from({ length: 100 }, (_, at) => [
  ...["mousemove_relative", "--", at % 2 ? 1 : -1, 0],
  ...["sleep", 0.002],
]).flat();

/** Gives the text of each result. */
async function repeatUnderMovingPointer({ agent, site, display }, action, args) {
  await agent.open(site.page(PAGE));
  await display.xdotool("mousemove", "--window", await display.appWindow(), 250, 450);
  const move = () => display.xdotool(...BACK_AND_FORTH);
  await until("the page under the pointer", () => move().then(() => agent.js("isOver")));
  const texts = [];
  while (texts.length < STEPS) {
    let isMoving = true;
    const moved = move().finally(() => {
      isMoving = false;
    });
    while (isMoving && texts.length < STEPS) texts.push((await agent.page(action, args)).text);
    await moved;
  }
  return texts;
}

onEachEngine(
  "the person's moving pointer",
  (test) => {
    test("a click is whole before it is judged", async (rig) => {
      for (const text of await repeatUnderMovingPointer(rig, "click", { contains: "Go" }))
        assert.match(text, /^clicked /);
      assert.equal(await rig.agent.js("count"), STEPS);
    });

    test("a drag arrives", async (rig) => {
      await repeatUnderMovingPointer(rig, "drag", { contains: "Card", toContains: "Bin" });
      assert.equal(await rig.agent.js("count"), STEPS);
    });
  },
  { session: "default" },
);
