import assert from "node:assert/strict";
import { refOf, until } from "../rig/index.mjs";
import { held, pageCases, slow, visit } from "./pages.mjs";

pageCases("observed", (test) => {
  test("has the lines that appeared, changed and went, with refs that work", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<p id=count>0 items</p><p id=empty>Nothing yet</p><button id=idle>Idle</button>
      <button id=add onclick="count.textContent = '1 item'; empty.remove(); insertAdjacentHTML('afterend', '<button id=undo>Undo</button>')">Add</button>`,
    );
    const idle = await agent.page("click", { selector: "#idle" });
    assert.deepEqual([idle.value.observed.changed, idle.value.observed.status], [false, "complete"]);
    const { text, value } = await agent.page("click", { selector: "#add" });
    assert.equal(
      value.observed.changes.replace(/e\d+/, "e"),
      '~ text "1 item"\n+ [e] button "Undo"\n- text "Nothing yet"',
    );
    assert.deepEqual(value.observed.mutations, { added: 2, removed: 2, attributes: 0, characterData: 0 });
    await agent.page("click", { ref: refOf(text, "Undo") });
    assert.deepEqual(await agent.js("log"), ["idle", "add", "undo"]);
  });

  test("has what only CSS revealed, after its transition", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      "<style>ul { visibility: hidden; opacity: 0; transition: .2s .1s } nav:hover ul { visibility: visible; opacity: 1 }</style><nav><span>Menu</span><ul><li><a id=item href=#>Item</a></ul></nav>",
    );
    await agent.page("click", { ref: refOf((await agent.page("hover", { contains: "Menu" })).text, "Item") });
    assert.deepEqual(await agent.js("log"), ["item"]);
  });

  test("has the browser's reason for not sending a form", async (rig) => {
    await visit(rig, "<form><input required aria-label=Email><button>Send</button></form>");
    const { changes } = (await rig.agent.page("click", { contains: "Send" })).value.observed;
    assert.match(changes, /^~ \[e\d+\] textbox "Email" required invalid=".+"$/);
  });

  test("has the outcome of a fetch, a hash change and a navigation", async (rig) => {
    const { agent, site } = rig;
    const data = slow(site, 400, "Fetched", "text/plain");
    const next = slow(
      site,
      200,
      `<title>Next</title><p id=late></p><script>fetch("${data}").then((it) => it.text()).then((it) => late.textContent = it)</script>`,
    );
    await visit(
      rig,
      `<button onclick="fetch('${data}').then((it) => it.text()).then((it) => out.textContent = it)">Load</button><p id=out></p>
      <a href="#two">Hash</a><a href="${next}">Leave</a><script>onhashchange = () => out.textContent = location.hash</script>`,
    );
    const observe = async (contains) => (await agent.page("click", { contains })).value.observed;
    assert.equal((await observe("Load")).changes, '+ text "Fetched"');
    const hashed = await observe("Hash");
    assert.deepEqual([hashed.changes, hashed.urlChanged, hashed.navigated], ['~ text "#two"', true, undefined]);
    const left = await observe("Leave");
    assert.deepEqual([left.navigated, left.url, left.title, left.changes], [true, next, "Next", '+ text "Fetched"']);
    assert.equal((await agent.page("waitForNavigation")).value.matched, true);
    assert.equal((await agent.page("waitForNavigation", { timeoutMs: 100 })).value.matched, false);
  });

  test("has what the page draws in the frame after a quick answer, or after it was parsed", async (rig) => {
    const { agent, site } = rig;
    const inAFrame = (text) => `requestAnimationFrame(() => out.textContent = ${text})`;
    const fetching = (text) => `fetch('${site.page("")}').then(() => ${inAFrame(text)})`;
    const arrivals = [
      inAFrame("'Drawn'"),
      fetching("'Drawn'"),
      `addEventListener('DOMContentLoaded', () => ${inAFrame("'Drawn'")})`,
    ].map((script) => site.page(`<p id=out></p><script>${script}</script>`));
    const observe = async (contains) => (await agent.page("click", { contains })).value.observed.changes;
    for (const next of arrivals) {
      await visit(
        rig,
        `<button onclick="${fetching("++presses")}">Load</button><p id=out>0</p><a href="${next}">Leave</a>`,
      );
      await agent.js("(presses = 0)");
      for (let press = 1; press <= 10; press++) assert.equal(await observe("Load"), `~ text "${press}"`);
      assert.equal(await observe("Leave"), '+ text "Drawn"');
    }
  });

  test("has what the page puts off by messages, frames and timers of no delay", async (rig) => {
    const chains = ["message", "timer frame", "message frame", "frame frame", "frame message", "timer frame frame"];
    await visit(
      rig,
      `${chains.map((chain) => `<button onclick="run('${chain}'.split(' '))">Go</button>`).join("")}
      <button onclick="(function tick() { requestAnimationFrame(tick) })()">Tick</button><p id=out>0</p>
      <script>
        const message = (then) => { const { port1, port2 } = new MessageChannel(); port1.onmessage = then; port2.postMessage(0) };
        const defer = { message, timer: (then) => setTimeout(then), frame: (then) => requestAnimationFrame(then) };
        const run = ([first, ...rest]) => first ? defer[first](() => run(rest)) : out.textContent++;
      </script>`,
    );
    const observe = async (index) => (await rig.agent.page("click", { selector: "button", index })).value.observed;
    for (let press = 0; press < 4 * chains.length; press++) {
      const index = press % chains.length;
      assert.equal((await observe(index)).changes, `~ text "${press + 1}"`, chains[index]);
    }
    assert.equal((await observe(chains.length)).status, "complete");
  });

  test("has where a smooth scroll ends", async ({ agent, site }) => {
    const link = `<a href=#far>Down</a><p style="height: 3000px"><p id=far>Far<p style="height: 3000px">`;
    await agent.open(site.page(`<html style="scroll-behavior: smooth">${link}`));
    assert.equal((await agent.page("click", { contains: "Down" })).value.observed.changes, '+ text "Far"');
  });

  test("has what a view transition brings, within a page and to the next", async (rig) => {
    const { agent, site } = rig;
    const style = "<style>@view-transition { navigation: auto }</style>";
    const next = site.page(`${style}<button onclick="textContent = 'Arrived'">Next</button>`);
    await visit(
      rig,
      `${style}<button onclick="document.startViewTransition?.(show) ?? show()">Show</button><p id=out></p><a href="${next}">Leave</a>
      <script>const show = () => out.textContent = "Shown"</script>`,
    );
    assert.match((await agent.page("click", { contains: "Show" })).text, /\+ text "Shown"/);
    assert.match((await agent.page("click", { contains: "Leave" })).text, /button "Next"/);
    assert.match((await agent.page("click", { contains: "Next" })).text, /Arrived/);
  });

  test("has what follows a spinner, and is complete beside one that stays", async (rig) => {
    const signs = [
      "out.innerHTML = '<p class=spin>⟳</p>'",
      "out.innerHTML = '<svg><circle r=9><animateTransform attributeName=transform type=rotate to=360 dur=1s repeatCount=indefinite /></circle></svg>'",
      "out.innerHTML = '<progress></progress>'",
      "out.setAttribute('aria-busy', true)",
    ];
    const finish = (index) => `setTimeout(() => { out.ariaBusy = null; out.textContent = 'Done ${index}' }, 200)`;
    await visit(
      rig,
      `<style>@keyframes spin { to { transform: rotate(360deg) } } .spin { width: 1em; animation: spin 1s infinite }</style>
      ${signs.map((sign, index) => `<button id=b${index} onclick="${sign}; ${finish(index)}">Go</button>`).join("")}
      <button id=stays onclick="${signs[0]}">Go</button><div id=out></div>`,
    );
    const observe = async (selector) => (await rig.agent.page("click", { selector })).value.observed;
    for (const index of signs.keys()) assert.match((await observe(`#b${index}`)).changes, new RegExp(`Done ${index}`));
    assert.equal((await observe("#stays")).status, "complete");
  });

  test("says so when a navigation is slow or fails", async (rig) => {
    const { agent, site } = rig;
    const broken = site.route((_, response) => response.destroy());
    const next = held(site, `<a href="${broken}">Broken</a>`);
    await visit(rig, `<a href="${next.url}">Slow</a>`);
    const { observed } = (await agent.page("click", { contains: "Slow" })).value;
    assert.deepEqual([observed.navigating, observed.status], [true, "partial"]);
    const waiting = agent.page("wait", { contains: "Broken", timeoutMs: 20_000 });
    next.release();
    const { text } = await waiting;
    const failed = await agent.page("click", { ref: refOf(text, 'link "Broken"') });
    assert.match(failed.value.observed.navigationError, /^\[navigation-failed\]/);
  });

  test("reports what came late with the next result, apart from that action's own", async (rig) => {
    const { agent, site } = rig;
    const late = held(site, "Arrived");
    await visit(
      rig,
      `<button id=go onclick="fetch('${late.url}').then((it) => it.text()).then((it) => out.textContent = it)">Go</button><button id=idle>Idle</button><p id=out>`,
    );
    assert.equal((await agent.page("click", { selector: "#go" })).value.observed.status, "partial");
    late.release();
    await until("the text", () => agent.js("out.textContent"));
    const { text, value } = await agent.page("click", { selector: "#idle" });
    assert.match(text, /before this action, the page had changed:\n\+ text "Arrived"/);
    assert.equal(value.observed.changed, false);
  });

  for (const [what, change, line] of [
    ["text", "out.append('New')", /\+ text "New"/],
    ["text in an empty shadow tree", "host.shadowRoot.append('New')", /\+ text "New"/],
    ["a field's value", "field.value = 'New'", /~ \[e\d+\] textbox "Name" value="New"/],
    ["a tick", "tick.checked = true", /~ \[e\d+\] checkbox "Gift" checked/],
    ["a choice", "size.selectedIndex = 1", /~ \[e\d+\] combobox "Size" value="Large"/],
  ]) {
    test(`does not lay to an action what changed just before it: ${what}`, async (rig) => {
      const { agent, site } = rig;
      const [signal, done] = [held(site, ""), site.page("")];
      await visit(
        rig,
        `<button id=idle>Idle</button><p id=out></p><div id=host></div><input id=field aria-label=Name>
        <input id=tick type=checkbox aria-label=Gift><select id=size aria-label=Size><option>Small<option>Large</select>
        <script>host.attachShadow({ mode: "open" }); fetch("${signal.url}").then(() => { ${change}; fetch("${done}") })</script>`,
      );
      signal.release();
      await until("the change", () => site.hits(done).length);
      const { text, value } = await agent.page("click", { selector: "#idle" });
      assert.match(text.split("before this action")[1], line);
      assert.equal(value.observed.changed, false);
    });
  }

  test("does not lay to an action what a style sheet took off a long page's screen a while before", async (rig) => {
    const { agent, site } = rig;
    const [signal, done] = [held(site, ""), site.page("")];
    // The timer outlasts the time for which a result is taken on trust.
    await visit(
      rig,
      `<style></style><button id=idle>Idle</button><b>Old</b>${"<p>A line of a long page</p>".repeat(2000)}
      <script>fetch("${signal.url}").then(() => setTimeout(() => {
        document.styleSheets[0].insertRule("b { visibility: hidden }");
        fetch("${done}");
      }, 300))</script>`,
    );
    await agent.page("click", { selector: "#idle" });
    signal.release();
    await until("the change", () => site.hits(done).length);
    const { text } = await agent.page("click", { selector: "#idle" });
    assert.match(text, /before this action, the page had changed:\n- text "Old"\nno visible change/);
  });

  test("does not lay to an action what the caller's own code changed", async (rig) => {
    await visit(rig, "<style></style><button id=idle>Idle</button><p>Old</p>");
    const code = "document.styleSheets[0].insertRule('p { display: none }')";
    const batch = [
      { action: "eval", code },
      { action: "click", selector: "#idle" },
    ];
    const { text } = await rig.agent.page("batch", { batch });
    assert.match(text, /before this action, the page had changed:\n- text "Old"\nno visible change/);
  });

  test("is complete beside an image that never loads, an event stream and ticking clocks", async ({ agent, site }) => {
    const never = held(site, "");
    const stream = site.route((_, response) =>
      response.writeHead(200, { "content-type": "text/event-stream" }).write(":\n\n"),
    );
    const url = site.page(
      `<img src="${never.url}"><div id=clocks>${"<div>0</div>".repeat(200)}</div>
      <button onclick="new EventSource('${stream}'); out.innerHTML = 'Done <img src=${never.url}?2>'">Go</button><p id=out></p>
      <script>setInterval(() => { for (const clock of clocks.children) clock.textContent = performance.now() }, 10)</script>`,
    );
    assert.equal((await agent.browser("open", { url })).value.loading, true);
    await agent.snapshot();
    const { observed } = (await agent.page("click", { contains: "Go" })).value;
    assert.equal(observed.status, "complete");
    assert.match(observed.changes, /\+ text "Done"/);
    assert.ok(observed.changes.split("\n").length < 10, observed.changes);
    assert.equal((await agent.page("waitForLoadState", { timeoutMs: 100 })).value.matched, false);
  });

  test("finds a change far from the viewport of a long page", async (rig) => {
    const filler = Array.from({ length: 2000 }, (_, row) => `<p>Paragraph number ${row}</p>`).join("");
    await visit(rig, `<button onclick="far.textContent = 'Changed'">Go</button>${filler}<p id=far>Far</p>`);
    assert.equal(
      (await rig.agent.page("click", { contains: "Go" })).value.observed.changes,
      '+ text "Changed" [offscreen]',
    );
  });

  test("waits match each state, and outlive a navigation", async (rig) => {
    const { agent, site } = rig;
    const next = site.page("<p id=there>There</p><p id=unseen hidden>");
    await visit(rig, `<p id=here>Here</p>`);
    await agent.page("eval", { code: `void setTimeout(() => location = "${next}", 100)` });
    const matched = async (action, args) => (await agent.page(action, args)).value.matched;
    assert.equal(await matched("waitForSelector", { selector: "#there" }), true);
    assert.equal(await matched("waitForURL", { url: `**${new URL(next).pathname}`, match: "glob" }), true);
    const states = ["visible", "attached", "hidden", "detached"];
    for (const state of states)
      assert.equal(
        await matched("waitForSelector", { selector: "#unseen", state, timeoutMs: 100 }),
        /attached|hidden/.test(state),
      );
    assert.equal(await matched("wait", { selector: "#there", contains: "Elsewhere", timeoutMs: 100 }), false);
    await agent.refused("bad-selector", "wait", { selector: "#" });
  });

  test.alone("dialogs are answered by the policy and reported, also during load", async ({ agent, site }) => {
    const url = site.page(
      `<script>log = []; alert("Welcome")</script><iframe srcdoc="<script>parent.log.push(confirm('Framed'))</script>"></iframe>
      <button onclick="setTimeout(() => log.push(confirm('Sure?'), prompt('Name?', 'Mei')))">Ask</button>`,
    );
    assert.match(
      (await agent.browser("open", { url, waitUntil: "load" })).text,
      /alert "Welcome"[\s\S]*confirm "Framed" dismissed/,
    );
    assert.match((await agent.page("click", { contains: "Ask" })).text, /confirm "Sure\?" dismissed.*onDialog/);
    await agent.page("click", { contains: "Ask", onDialog: "accept" });
    await agent.page("dialog", { policy: "answer", text: "Li" });
    assert.deepEqual(
      (await agent.page("click", { contains: "Ask" })).value.observed.dialogs.map(({ kind }) => kind),
      ["confirm", "prompt"],
    );
    assert.deepEqual(await agent.js("log"), [false, false, null, true, "Mei", false, "Li"]);
    assert.equal((await agent.page("dialog")).value.count, 8);
    assert.equal((await agent.page("dialog", { clear: true })).value.count, 0);
  });

  test("a refused unload is reported as not navigated", async (rig) => {
    const { agent, site } = rig;
    const url = site.page("Elsewhere");
    await visit(
      rig,
      `<a href="${url}">Leave</a><script>onbeforeunload = (event) => { event.preventDefault(); return "unsaved" }</script>`,
    );
    const { text, value } = await agent.page("click", { contains: "Leave" });
    assert.match(text, /beforeunload dismissed, so the page was not left/);
    assert.deepEqual([value.observed.navigated, value.observed.navigating], [undefined, undefined]);
    await agent.fails("unfulfilled", "sidebar_browser", { action: "navigate", url });
    assert.equal(site.hits(url).length, 0);
    assert.equal((await agent.browser("navigate", { url, onDialog: "accept" })).value.url, url);
  });

  test.alone("a popup is a tab that keeps its opener, and goes when it closes", async (rig) => {
    const { agent, site } = rig;
    const signIn = site.other.page(
      `<title>Sign in</title><button onclick="opener.postMessage('token', '*'); window.close()">Allow</button>`,
    );
    const plain = site.page("<title>Plain</title>");
    await visit(
      rig,
      `<button onclick="window.open('${signIn}', 'sign', 'width=400')">Sign in</button><a target=_blank href="${plain}">Blank</a><script>onmessage = ({ data }) => document.body.append(data)</script>`,
    );
    const { tabId, observed } = (await agent.page("click", { contains: "Sign in" })).value;
    assert.deepEqual(
      observed.newTabs.map(({ url, title }) => [url, title]),
      [[signIn, "Sign in"]],
    );
    await agent.page("click", { tabId: observed.newTabs[0].tabId, contains: "Allow" });
    assert.equal((await agent.page("wait", { tabId, contains: "token" })).value.matched, true);
    await until("the popup to go", async () => (await agent.browser("list")).value.tabs.length === 1);
    assert.equal((await agent.page("click", { tabId, contains: "Blank" })).value.observed.newTabs[0].url, plain);
  });
});
