// Calls as models write them for other browser tools, and actions that the page undoes. None may get a false "ok".

import assert from "node:assert/strict";
import { refOf, until } from "../rig/index.mjs";
import { pageCases, visit } from "./pages.mjs";

pageCases("what a call means", (test) => {
  test("another action's parameter is obeyed or refused", async (context) => {
    const { agent } = context;
    const text = await visit(
      context,
      `<button id=save oncontextmenu="log.push('menu')">Save</button><button id=drop>Drop</button><a href=#>Save</a>
      <p class=state>Busy</p><input type=checkbox checked aria-label=News><div style="height: 3000px"></div>`,
    );
    await agent.page("click", { selector: refOf(text, 'button "Save"'), button: "right" });
    await agent.page("click", { selector: "button", text: "Drop" });
    await agent.page("click", { role: "button", name: "Save" });
    assert.deepEqual(await agent.js("log"), ["menu", "drop", "save"]);
    assert.equal((await agent.page("find", { role: "button", name: "Save" })).value.total, 1);

    const matched = async (args) => (await agent.page("wait", { timeoutMs: 100, ...args })).value.matched;
    assert.equal(await matched({ selector: ".state", state: "hidden" }), false);
    assert.equal(await matched({ selector: ".state", text: "Done" }), false);
    await agent.js(`document.querySelector(".state").textContent = "Done"`);
    assert.equal(await matched({ selector: ".state", text: "Done" }), true);
    assert.equal(await matched({ contains: "Busy", state: "hidden" }), true);

    await agent.page("check", { contains: "News", value: "false" });
    assert.equal(await agent.js(`document.querySelector("input").checked`), false);
    assert.match((await agent.refused("bad-args", "scroll", { x: 0, y: 500 })).text, /give dy or dx/);
  });

  test("eval calls a function, and a star in an address is a glob", async ({ agent, site }) => {
    await agent.open(site.page("<title>Tea</title>", { path: "/deep/f" }));
    for (const code of [
      "() => document.title",
      "async () => { return document.title };",
      "function () { return document.title } // the title",
      "(() => document.title)()",
    ]) {
      assert.equal((await agent.page("eval", { code })).value.result, '"Tea"', code);
    }
    assert.equal((await agent.page("waitForURL", { url: "**/f", timeoutMs: 100 })).value.matched, true);
    assert.equal((await agent.page("waitForURL", { url: "**/deep", timeoutMs: 100 })).value.matched, false);
  });

  test("a scroll is told as the page left it", async (context) => {
    const { agent } = context;
    await visit(
      context,
      `<div style="height: 5000px"></div><p>End</p>
      <script>let most = 0; onscroll = () => scrollY > most && scrollTo(0, most)</script>`,
    );
    assert.match((await agent.refused("unfulfilled", "scroll", { dy: 500 })).text, /scrolled back/);
    await agent.refused("unfulfilled", "scrollIntoView", { contains: "End" });
    await agent.js("most = 200");
    assert.deepEqual((await agent.page("scroll", { dy: 500 })).value.moved, { x: 0, y: 200 });
  });

  test("a click at a point under a scrollbar says ok only if it arrived", async (context) => {
    const { agent } = context;
    await visit(
      context,
      `<body style="margin: 0"><div style="width: 200px; height: 100px; overflow: auto !important">
      <div id=row style="height: 900px">Row</div></div>`,
    );
    const edge = await agent.js("row.clientWidth - 3");
    const reply = await agent.call("sidebar_page", { action: "click", x: edge, y: 60 });
    assert.deepEqual(await agent.js("log"), reply.ok ? ["row"] : [], reply.text);
  });

  test("a drag follows a destination that is drawn anew, and drops nowhere if it has gone", async (context) => {
    const { agent } = context;
    const board = (atStart) => `<div ondragover="event.preventDefault()" ondrop="log.push('at source')">
      <p draggable=true ondragstart="${atStart}" style="padding: 30px">Card</p></div><div style="height: 3000px"></div>
      <div id=holder><h2 ondragover="event.preventDefault()" ondrop="log.push('done')">Done</h2></div>`;
    const text = await visit(context, board("holder.innerHTML = ''"));
    const gone = await agent.refused("unfulfilled", "drag", { contains: "Card", toRef: refOf(text, "Done") });
    assert.match(gone.text, /nothing was dropped/);
    assert.deepEqual(await agent.js("log"), []);

    await visit(context, board("holder.innerHTML += ''"));
    await agent.page("drag", { contains: "Card", toSelector: "h2" });
    assert.deepEqual(await agent.js("log"), ["done"]);
  });

  test("details without a summary can be opened", async (context) => {
    const text = await visit(context, "<details><p>Small print</p></details>");
    assert.match(text, /button "Details" collapsed/);
    assert.match((await context.agent.page("click", { ref: refOf(text, "Details") })).text, /Small print/);
  });

  test.alone("page errors are told without a call to console", async (context) => {
    const { agent } = context;
    await visit(
      context,
      `<button onclick="throw new Error('no stock')">Buy</button>
      <button id=pay>Pay</button><script>pay.onclick = async () => { throw new TypeError("no card") }</script>`,
    );
    assert.match((await agent.page("click", { contains: "Buy" })).text, /page error: .*no stock/);
    await agent.page("click", { contains: "Pay" });
    await until("the rejection", async () => /TypeError: no card/.test((await agent.page("console")).text));
  });
});
