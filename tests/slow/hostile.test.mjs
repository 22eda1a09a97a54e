// Pages that never stop, and pages that are huge. Each must leave the app small, and other tabs working.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { assertBounded, assertUsable, megabytesOf } from "../hostile/support.mjs";
import { onEachEngine, startSite, until } from "../rig/index.mjs";

const FLOOD_MS = 8000;
const MOST_GROWTH_MB = 100;

const FLOODS = {
  dialogs: `for (;;) alert("x".repeat(100000))`,
  "console lines": `for (;;) console.log("x".repeat(1000), {})`,
  "huge console lines": `for (const text = "x".repeat(1e7); ; await pause()) console.log(text)`,
  errors: `for (;;) reportError(new Error("x".repeat(1000)))`,
  requests: `for (;; await pause()) for (let n = 0; n < 50; n++) fetch("/none?" + "x".repeat(5000))`,
  titles: `for (;; await 0) document.title = Math.random()`,
  popups: "for (;; await pause()) open()",
  frames: `for (;; await pause()) document.body.innerHTML = "<iframe></iframe>".repeat(20)`,
  "permission prompts": "for (;; await pause()) for (let n = 0; n < 100; n++) Notification.requestPermission()",
};

onEachEngine("a hostile page", (test) => {
  for (const [name, flood] of Object.entries(FLOODS)) {
    test(`endless ${name} leave other tabs working, and end with a navigation`, async ({ agent, app }, context) => {
      // WebKit works off a flood's requests long after it, and the next case's to the same server would wait behind them.
      const site = await startSite();
      context.after(site.stop);
      const [go, begun] = [site.route((_, response) => held.push(response)), site.page("")];
      const held = [];
      const script = `const pause = () => new Promise((done) => setTimeout(done));
        await fetch("${go}"); await fetch("${begun}"); ${flood}`;
      const tabId = await agent.open(site.page(`<body><script>onload = async () => { ${script} }</script>`));
      await agent.page("console");
      const before = await megabytesOf(app);
      (await until("the page", () => held[0])).end();
      await until("the flood", () => site.hits(begun).length);
      await sleep(FLOOD_MS);
      await assertUsable(agent, site);
      const growth = (await megabytesOf(app)) - before;
      assert.ok(growth < MOST_GROWTH_MB, `the app grew by ${growth} MB`);
      assertBounded(
        await agent.browser("navigate", { tabId, url: site.page("Calm"), waitUntil: "load", timeoutMs: 20_000 }),
      );
      assert.match(await agent.snapshot({ tabId }), /Calm/);
    });
  }

  test("a million nodes give a snapshot that is cut, and take a click", async ({ agent, site }) => {
    const rows = `<div style="content-visibility: auto; height: 20px">${"<i>x</i>".repeat(500)}</div>`.repeat(1000);
    await agent.open(site.page(`<button onclick="textContent = 'Clicked'">Ready</button>${rows}`));
    const { text, truncated } = assertBounded(await agent.page("snapshot")).value;
    assert.ok(truncated && text.includes('button "Ready"'), text.slice(0, 300));
    assert.match(assertBounded(await agent.page("click", { selector: "button" })).text, /Clicked/);
    assertBounded(await agent.page("read"));
  });

  test("a 50 MB attribute is cut wherever it would show", async ({ agent, app, site }) => {
    const names = ["aria-label", "title", "href", "data-x", "class"];
    await agent.open(
      site.page(`<a onclick="return false">Link</a><script>const huge = "x".repeat(5e7);
        for (const name of ${JSON.stringify(names)}) document.querySelector("a").setAttribute(name, huge)</script>`),
    );
    const before = await megabytesOf(app);
    assert.match(assertBounded(await agent.page("snapshot")).text, /link "xxx/);
    assertBounded(await agent.page("click", { selector: "a" }));
    assertBounded(await agent.page("find", { role: "link" }));
    for (const mode of ["attrs", "state", "html", "markdown", "interactive"]) {
      assertBounded(await agent.page("read", { selector: mode === "interactive" ? "body" : "a", mode }));
    }
    assertBounded(await agent.page("eval", { code: "huge" }));
    // WebKit keeps the title and the address of what is under the pointer in our process.
    await agent.page("hover", { x: 300, y: 300 });
    const growth = (await megabytesOf(app)) - before;
    assert.ok(growth < MOST_GROWTH_MB, `the app grew by ${growth} MB`);
  });
});
