// An action waits for what it caused and for nothing else, and a message that came and went is not lost.

import assert from "node:assert/strict";
import { until } from "../rig/index.mjs";
import { held, pageCases, slow, visit } from "./pages.mjs";

const button = (script) => `<button id=go>Go</button><p id=out></p>
  <script>const say = (text) => { out.textContent = text }; ${script}</script>`;
const go = (agent) => agent.page("click", { selector: "#go" });

pageCases("caused work", (test) => {
  for (const [what, script] of [
    ["a chain of timers", `go.onclick = () => setTimeout(() => setTimeout(say, 120, "Arrived"), 120)`],
    [
      "an interval that ends",
      `go.onclick = () => { let n = 0; const id = setInterval(() => ++n === 4 && (clearInterval(id), say("Arrived")), 60) }`,
    ],
    [
      "a timer after a request after a timer",
      `go.onclick = () => setTimeout(() => fetch(location).then((r) => r.text()).then(() => setTimeout(say, 100, "Arrived")), 100)`,
    ],
    [
      "a worker's answer",
      `const worker = new Worker(URL.createObjectURL(new Blob(["onmessage = () => setTimeout(() => postMessage('Arrived'), 150)"])));
       worker.onmessage = ({ data }) => say(data); go.onclick = () => worker.postMessage(1)`,
    ],
  ]) {
    test(`the result has what comes of ${what}`, async (rig) => {
      await visit(rig, button(script));
      assert.match((await go(rig.agent)).text, /\+ text "Arrived"/);
    });
  }

  /** The page's script moves `#box` a step in each frame, and then says so. */
  const sliding = (box, step, frames) =>
    `${button(`go.onclick = () => {
      let n = 0;
      (function frame() { const { style } = box; ${step}; ++n < ${frames} ? requestAnimationFrame(frame) : say("Ended") })();
    }`)}${box}`;

  for (const [what, box, step] of [
    [
      "content that slides in",
      "<div id=box style='overflow: hidden; height: 0'>Tea</div>",
      "style.height = 3 * n + 'px'",
    ],
    ["content that slides out", "<div id=box style='overflow: hidden'>Tea</div>", "style.height = 57 - 3 * n + 'px'"],
    ["content that grows", "<div id=box>Tea</div>", "style.height = 20 + 3 * n + 'px'"],
    ["a bar that fills", "<div id=box style='height: 0; background: red'></div>", "style.height = 3 * n + 'px'"],
  ]) {
    test(`${what} is waited for`, async (rig) => {
      await visit(rig, sliding(box, step, 8));
      assert.match((await go(rig.agent)).text, /\+ text "Ended"/);
    });
  }

  test("what the pointer rests on once its target is hidden has shown its hover controls", async (rig) => {
    await visit(
      rig,
      `<style>#row a { opacity: 0; transition: opacity 50ms } #row:hover a { opacity: 1 }</style>
      <button style="position: absolute; width: 200px; height: 50px" onclick="style.display = 'none'">Close</button>
      <div id=row style="height: 60px; text-align: right">Mail <a href=#star>Star</a></div>`,
    );
    assert.match((await rig.agent.page("click", { contains: "Close" })).text, /\+ \[e\d+\] link "Star"/);
  });

  test("an icon button that fades out has gone in the result", async (rig) => {
    const icon = `<p id=tools style="transition: opacity 200ms"><button title=Delete style="padding: 9px"></button>`;
    await visit(rig, `${button("go.onclick = () => tools.style.opacity = 0")}${icon}`);
    assert.match((await go(rig.agent)).text, /- button "Delete"/);
  });

  test("a row that is scrolled under the pointer has shown its hover controls", async (rig) => {
    const row = (name) =>
      `<p style="height: 300px; margin: 0; text-align: right">${name} <a href=#star>Star ${name}</a>`;
    await visit(
      rig,
      `<style>p:not(:hover) a { display: none }</style>${["Mei", "Li", "Wu", "Yan", "Bo"].map(row).join("")}`,
    );
    await rig.agent.page("hover", { x: 100, y: 100 });
    assert.match((await rig.agent.page("scroll", { dy: 300 })).text, /\+ \[e\d+\] link "Star Li"/);
  });

  test("so has one in a page that is slow to handle the pointer's moves", async (rig) => {
    const row = (name) => `<p style="height: 300px; margin: 0">${name} <a href=#star>Star ${name}</a>`;
    await visit(
      rig,
      `<style>p:not(:hover) a { display: none }</style>${["Mei", "Li", "Wu", "Yan", "Bo"].map(row).join("")}
      <script>onmousemove = () => { for (const end = Date.now() + 20; Date.now() < end; ); }</script>`,
    );
    await rig.agent.page("hover", { x: 100, y: 100 });
    assert.match((await rig.agent.page("scroll", { dy: 300 })).text, /link "Star Li"/);
  });

  test("so has one under a closed dialog, in a slow page that lays itself out once more", async (rig) => {
    await visit(
      rig,
      `<style>#row:not(:hover) a { display: none }</style>
      <button style="position: absolute; width: 200px; height: 50px"
        onclick="style.display = 'none'; setTimeout(() => (row.style.width = '500px'), 200)">Close</button>
      <div id=row style="height: 60px; text-align: right">Mail <a href=#star>Star</a></div>
      <script>onmousemove = () => { for (const end = Date.now() + 20; Date.now() < end; ); }</script>`,
    );
    assert.match((await rig.agent.page("click", { contains: "Close" })).text, /\+ \[e\d+\] link "Star"/);
  });

  test("so has one that is scrolled there after a click has drawn the list again", async (rig) => {
    const row = (name) =>
      `<p style="height: 300px; margin: 0"><button id=${name}>Read</button> <a href=#star>Star ${name}</a>`;
    await visit(
      rig,
      `<style>p:not(:hover) a { display: none }</style>
      <div id=list onclick="innerHTML += ''">${["Mei", "Li", "Wu", "Yan", "Bo"].map(row).join("")}</div>`,
    );
    await rig.agent.page("click", { selector: "#Mei" });
    assert.match((await rig.agent.page("scroll", { dy: 300 })).text, /link "Star Li"/);
  });

  test("an icon button that grows from nothing under the pointer is in the result", async (rig) => {
    await visit(
      rig,
      `<style>#tool { width: 0; overflow: hidden; transition: width 500ms ease-in } #row:hover #tool { width: 24px }</style>
      <div id=row>Mail<div id=tool><button title=Copy style="padding: 9px"></button></div></div>`,
    );
    assert.match((await rig.agent.page("hover", { selector: "#row" })).text, /\+ \[e\d+\] button "Copy"/);
  });

  test("a pane that the page scrolls back to lines that were given is a visible change", async (rig) => {
    const rows = Array.from({ length: 30 }, (_, at) => `<p><button>Row ${at}</button>`).join("");
    await visit(
      rig,
      `${button("go.onclick = () => (pane.scrollTop = pane.scrollTop ? 0 : 600)")}
      <div id=pane style="height: 200px; overflow: auto">${rows}</div>`,
    );
    for (let presses = 0; presses < 2; presses++) {
      const { text, value } = await go(rig.agent);
      assert.doesNotMatch(text, /no visible change/);
      assert.equal(value.observed.scrollChanged, true);
    }
  });

  test("a form that the browser turns down a second time says so again", async (rig) => {
    await visit(rig, "<form><label>Email <input required></label><button>Order</button></form>");
    const order = async () => (await rig.agent.page("click", { contains: "Order" })).text;
    assert.doesNotMatch(await order(), /rejects|no visible change/);
    const again = await order();
    assert.match(again, /the browser rejects the field with the focus: ".+"/);
    assert.doesNotMatch(again, /no visible change/);
  });

  test("clocks, polls and idle timers are not waited for", async (rig) => {
    const never = held(rig.site, "");
    const script = `setInterval(() => fetch("${never.url}", { signal: AbortSignal.timeout(300) }).catch(() => {}), 100);
      (function tick() { setTimeout(tick, 20) })();
      (function poll() { fetch("${slow(rig.site, 10, "")}").then(() => setTimeout(poll, 10)) })();
      go.onclick = () => { setTimeout(say, 600000, "Idle"); say("Done") }`;
    await visit(rig, button(script));
    await until("the first poll", () => rig.site.hits(never.url).length);
    assert.equal((await go(rig.agent)).value.observed.status, "complete");
    never.release();
  });

  test("a request from a framework's own task is waited for beside a running clock", async (rig) => {
    const script = `(function tick() { setTimeout(tick) })(); const { port1, port2 } = new MessageChannel(); let hops = 0;
      port1.onmessage = () => ++hops < 5 ? port2.postMessage(0) : fetch("${slow(rig.site, 200, "")}").then(() => say("Arrived"));
      go.onclick = () => port2.postMessage(0)`;
    await visit(rig, button(script));
    assert.match((await go(rig.agent)).text, /Arrived/);
  });

  test("a timer that is due after the limit is named", async (rig) => {
    await visit(rig, button(`go.onclick = () => setTimeout(say, 4500, "Late")`));
    const { text, value } = await go(rig.agent);
    assert.equal(value.observed.status, "partial");
    assert.match(text, /a timer that this set is due in \d\.\d s/);
  });

  test("a toast's timer is not work, and its going is not news, unlike another timer beside it", async (rig) => {
    const toast = `const toast = document.createElement("div"); toast.style = "position: fixed; bottom: 0";
      document.body.append(toast); toast.append("Saved"); const timer = setTimeout(() => toast.remove(), 4000);
      window.expire = () => { clearTimeout(timer); toast.remove() }`;
    await visit(rig, button(`go.onclick = () => { ${toast}; if (window.saves) setTimeout(say, 4500, "Late") }`));
    const { text, value } = await go(rig.agent);
    assert.deepEqual([value.observed.status, text.split("changes:\n")[1]], ["complete", '+ text "Saved"']);
    await rig.agent.js("(expire(), saves = true)");
    const next = await go(rig.agent);
    assert.equal(next.value.observed.status, "partial");
    assert.doesNotMatch(next.text, /- text "Saved"/);
  });

  test("a batch waits for a timer of an earlier step", async (rig) => {
    const script = `a.oninput = () => setTimeout(say, 400, "Checked")`;
    await visit(rig, `<input id=a><input id=b>${button(script)}`);
    const batch = ["#a", "#b"].map((selector) => ({ action: "type", selector, text: "x" }));
    assert.match((await rig.agent.page("batch", { batch })).text, /Checked/);
  });

  test("a checkbox that the page sets late is clicked once", async (rig) => {
    const script = "box.onclick = (event) => { event.preventDefault(); setTimeout(() => { box.checked ^= 1 }, 300) }";
    await visit(rig, `<input type=checkbox id=box><script>${script}</script>`);
    await rig.agent.page("check", { selector: "#box" });
    assert.deepEqual(await rig.agent.js("[log, box.checked]"), [["box"], true]);
  });

  test("a tab that opens after a request and a timer is reported", async (rig) => {
    const other = rig.site.page("Pay here");
    await visit(rig, button(`go.onclick = () => fetch(location).then(() => setTimeout(() => open("${other}"), 200))`));
    assert.equal((await go(rig.agent)).value.observed.newTabs.length, 1);
  });

  test("the wrapped functions behave as the native ones, under a strict CSP", async (rig) => {
    const headers = { "content-security-policy": "default-src 'none'; script-src 'unsafe-inline'" };
    await visit(rig, button(`go.onclick = () => setTimeout(say, 100, "Arrived")`), { headers });
    assert.match((await go(rig.agent)).text, /Arrived/);
    const seen = await rig.agent.js(`new Promise((done) => setTimeout(function (given) {
      let thrown; try { requestAnimationFrame(1) } catch (error) { thrown = error.name }
      done([this === window, given, setTimeout.name, setTimeout.length, /native code/.test(setTimeout), thrown]);
    }, 0, 7))`);
    assert.deepEqual(seen, [true, 7, "setTimeout", 1, true, "TypeError"]);
  });

  for (const [what, show, hide] of [
    [
      "toast",
      `document.body.insertAdjacentHTML("beforeend", "<div id=t style='position:fixed;top:0'>No stock</div>")`,
      "t.remove()",
    ],
    ["status message", `out.role = "status"; say("No stock")`, `say("")`],
  ]) {
    test(`a ${what} that came and went is in the next result, once`, async (rig) => {
      const [begin, end] = [held(rig.site, ""), rig.site.page("")];
      const script = `fetch("${begin.url}").then(() => { ${show}; setTimeout(() => { ${hide}; setTimeout(() => fetch("${end}"), 400) }, 800) })`;
      await visit(rig, button(script));
      begin.release();
      await until("the message to go", () => rig.site.hits(end).length);
      assert.match((await rig.agent.page("snapshot")).text, /showed "No stock", and took it away/);
      assert.doesNotMatch((await rig.agent.page("snapshot")).text, /No stock/);
    });
  }
});
