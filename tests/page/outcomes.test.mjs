// An action's outcome is read once the page has settled, from the control that is there then.

import assert from "node:assert/strict";
import { transform } from "esbuild";
import { pageCases, visit } from "./pages.mjs";

const sent = (site, url) => site.hits(url).map(({ query }) => String(query));

pageCases("outcomes", (test) => {
  test("fill sends nothing if the page has undone a field", async (rig) => {
    const { agent, site } = rig;
    const done = site.page("Done");
    await visit(
      rig,
      `<form action="${done}"><label>Station <input name=at onblur="setTimeout(() => this.value = '', 100)"></label>
      <label>Price <input name=price onblur="value = Number(value).toFixed(2)"></label>
      <label>Town <select name=town><option><option>Ely</select></label>
      <label>Gift <input type=checkbox name=gift></label>
      <label>Country <input name=country oninput="town.value = ''; gift.checked = false"></label><button>Book</button></form>`,
    );
    const fields = { Station: "Leeds", Price: "5", Town: "Ely", Gift: true, Country: "UK" };
    const { text } = await agent.refused("unfulfilled", "fill", { fields, submit: true });
    assert.match(text, /3 of 5 fields could not be filled, so nothing was submitted/);
    for (const label of ["Station", "Town", "Gift"])
      assert.match(text, RegExp(`"${label}" NOT filled: the page undid`));
    assert.match(text, /"Price" holds "5.00" now/);
    assert.deepEqual(sent(site, done), []);
    await agent.page("fill", { fields: { Country: "FR", Price: "7", Town: "Ely" }, submit: true });
    assert.deepEqual(sent(site, done), ["at=&price=7.00&town=Ely&country=FR"]);
  });

  test("fill gives a search box any text, but not a box that wants a choice", async (rig) => {
    const { agent, site } = rig;
    const done = site.page("Done");
    await visit(
      rig,
      `<form action="${done}" oninput="list.innerHTML = '<li role=option>' + event.target.value + ' ice'">
      <input role=combobox aria-label=City aria-controls=list onblur="value = ''">
      <textarea name=q role=combobox aria-label=Search aria-controls=list onkeydown="event.key == 'Enter' && !form.submit() && event.preventDefault()"></textarea>
      <ul id=list role=listbox></ul></form>`,
    );
    assert.match((await agent.refused("unfulfilled", "fill", { fields: { City: "Ely" } })).text, /has no option "Ely"/);
    await agent.page("fill", { fields: { Search: "green tea" }, submit: true });
    assert.deepEqual(sent(site, done), ["q=green+tea"]);
  });

  test("fill goes on past a calendar that covers the next field", async (rig) => {
    await visit(
      rig,
      `<input aria-label=Day onfocus="days.hidden = false" onblur="days.hidden = true">
      <div id=days hidden style="position:absolute;width:400px;height:200px;background:white">March</div><p><input id=count aria-label=Count>`,
    );
    await rig.agent.page("fill", { fields: { Day: "2030-03-04", Count: "4" } });
    assert.equal(await rig.agent.js("count.value"), "4");
  });

  test("a list of links is chosen from, and a ticked one stays ticked", async (rig) => {
    await visit(
      rig,
      `<style>[aria-expanded=false] #m { display: none } #m a { display: block }</style>
      <div id=c role=combobox tabindex=0 aria-expanded=false aria-controls=m aria-owns=m><b>Labels</b><div id=m role=listbox><a href=#1>bug<p>Something fails</p></a><a href=#2>docs</a></div></div>
      <script>c.onclick = (event) => { event.preventDefault(); event.target.closest("a") ? event.target.closest("a").classList.toggle("checked") : c.ariaExpanded = c.ariaExpanded != "true" }</script>`,
    );
    await rig.agent.page("selectOption", { role: "combobox", label: "bug" });
    await rig.agent.page("fill", { fields: { Labels: "bug" } });
    assert.match((await rig.agent.page("click", { role: "link", contains: "docs" })).text, /"docs" checked/);
    assert.deepEqual(await rig.agent.js("[...m.children].map((link) => link.className)"), ["checked", "checked"]);
  });

  test("type at a phrase replaces that phrase alone, and a double click takes its word", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<div id=memo contenteditable><p>Dear team,</p><p>We move to <b>3 March</b> as the supplier is late, very late.</p></div>
      <textarea id=notes aria-label=Notes>Call Mei\nPay rent</textarea>`,
    );
    const { text } = await agent.page("type", { contains: "3 March", text: "10 April" });
    assert.match(text, /in place of "3 March"; it holds "[^"]*"$/m);
    await agent.page("type", { contains: "dear", text: "Hello" });
    await agent.page("type", { contains: "supplier", text: "s", clear: false });
    await agent.refused("ambiguous", "type", { contains: "late", text: "x" });
    await agent.page("type", { contains: "Mei", text: "Jo" });
    assert.deepEqual(await agent.js(`[memo.innerHTML.replaceAll("&nbsp;", " "), notes.value]`), [
      "<p>Hello team,</p><p>We move to <b>10 April</b> as the suppliers is late, very late.</p>",
      "Call Jo\nPay rent",
    ]);
    await agent.page("dblclick", { contains: "very" });
    assert.equal(await agent.js("String(getSelection()).trim()"), "very");
  });

  test("type replaces all of an editor that begins with something fixed", async (rig) => {
    const item = (content) => `<li><span class=bullet contenteditable=false></span>${content}`;
    for (const items of [["One", "Two"], ["<br>", "One", "<br>"], ["<br>"], ["One", "&#xfeff;"]]) {
      await visit(rig, `<div class=memo contenteditable><ol>${items.map(item).join("")}</ol></div>`);
      const { text, value } = await rig.agent.page("type", { selector: ".memo", text: "New" });
      assert.deepEqual(
        [value.value, await rig.agent.js("document.querySelector('.memo').textContent")],
        ["New", "New"],
      );
      assert.match(text, /textbox value="New" class="memo"/);
    }
  });

  test("a dialog that goes through several classes before it shows is in the result", async (rig) => {
    await visit(
      rig,
      `<style>[role=dialog]:not(.stage3) { visibility: hidden }</style><button id=b>Open</button><script>
      const frame = () => new Promise(requestAnimationFrame);
      b.onclick = async () => {
        document.body.insertAdjacentHTML("beforeend", "<div id=d role=dialog>Hello</div>");
        for (const stage of [1, 2, 3]) { await frame(); await frame(); d.className = "stage" + stage }
      }</script>`,
    );
    assert.match((await rig.agent.page("click", { contains: "Open" })).text, /Hello/);
  });

  test("the swatch with a ring is told from the others", async (rig) => {
    const swatch = (colour) =>
      `<p title=${colour} style="width:24px;height:24px;background:${colour}" onclick="style.border = '2px solid'"></p>`;
    await visit(rig, `<div>${["red", "teal", "blue"].map(swatch).join("")}</div>`);
    assert.match((await rig.agent.page("click", { contains: "teal" })).text, /"teal" highlighted/);
  });

  test("the fields of a presentational frame are there", async (rig) => {
    const card = rig.site.other.page(`<input aria-label="Card number" oninput="top.postMessage(value, '*')">`);
    const snapshot = await visit(
      rig,
      `<iframe role=presentation src="${card}"></iframe><script>onmessage = ({ data }) => log.push(data)</script>`,
    );
    assert.match(snapshot, /textbox "Card number"/);
    await rig.agent.page("fill", { fields: { "Card number": "4000" } });
    assert.match((await rig.agent.page("read")).text, /4000/);
  });

  test("an answer that is still streaming is not complete", async (rig) => {
    const stream = rig.site.route(({ query }, response) => {
      response.writeHead(200, { "content-type": "text/event-stream" });
      const timer = setInterval(() => response.write("event: word\ndata: tea\n\n"), query.get("ms") ?? 100);
      response.on("close", () => clearInterval(timer));
    });
    for (const start of [
      `new EventSource('${stream}').addEventListener('word', ({ data }) => out.append(data))`,
      ...[100, 7].map(
        (ms) =>
          `fetch('${stream}?ms=${ms}').then(async ({ body }) => { for (const reader = body.getReader(); await reader.read(); ) out.append('tea') })`,
      ),
    ]) {
      await visit(rig, `<button onclick="${start}">Ask</button><p id=out></p>`);
      assert.equal((await rig.agent.page("click", { contains: "Ask" })).value.observed.status, "partial", start);
    }
  });

  test("a 204 is neither a failed request nor a navigation", async (rig) => {
    const none = rig.site.route((_, response) => response.writeHead(204).end());
    await visit(rig, `<a href="${none}">Vote</a><form action="${none}" method=post><button>Like</button></form>`);
    for (const contains of ["Vote", "Like"]) {
      const { text } = await rig.agent.page("click", { contains });
      assert.match(text, /^clicked [^\n]*\nno visible change$/);
    }
    assert.equal(rig.site.hits(none).length, 2);
  });

  test("drag holds a card until it lifts, and an event by its first day", async (rig) => {
    const { agent } = rig;
    const days = [1, 2, 3, 4, 5, 6].map((day) => `<div id=d${day} style="width:80px;height:60px">${day}</div>`);
    await visit(
      rig,
      `<body style="user-select:none"><p id=card style="cursor:grab">Task</p><p id=done>Done</p>
      <div style="display:flex;position:relative">${days.join("")}<a id=bar style="position:absolute;top:30px;width:236px">Offsite</a></div>
      <script>let timer, lifted, from;
      card.onpointerdown = () => timer = setTimeout(() => lifted = true, 400);
      onpointermove = () => clearTimeout(timer);
      done.onpointerup = () => lifted && done.append(" Task");
      const day = ({ x }) => Math.floor((x - 8) / 80) + 1;
      bar.onpointerdown = (event) => from = day(event);
      onpointerup = (event) => bar.style.left = ((window.start = 1 + day(event) - from) - 1) * 80 + "px"</script>`,
    );
    assert.match((await agent.page("drag", { selector: "#card", toSelector: "#done" })).text, /give holdMs/);
    await agent.page("drag", { selector: "#card", toSelector: "#done", holdMs: 600 });
    assert.match((await agent.page("drag", { contains: "Offsite", toSelector: "#d4" })).text, /begins over "4"/);
    assert.deepEqual(await agent.js("[done.textContent, start]"), ["Done Task", 4]);
  });

  test("collect and scroll reach all of a grid that draws only some columns", async (rig) => {
    await visit(
      rig,
      `<div role=grid aria-colcount=12><div id=pane style="width:400px;height:100px;overflow:auto"><div id=rows style="width:1200px;height:240px;position:relative"></div></div></div>
      <script>(pane.onscroll = () => {
        const first = Math.min(Math.floor(pane.scrollLeft / 100), 7);
        const cell = (row, at) => "<div role=gridcell style='width:100px' aria-colindex=" + (at + 1) + ">" + row + "-" + at + "</div>";
        rows.innerHTML = [...Array(8).keys()].map((row) => "<div role=row style='position:absolute;display:flex;top:" + row * 30 + "px;left:" + first * 100 + "px'>" +
          [0, 1, 2, 3, 4].map((at) => cell(row, first + at)).join("") + "</div>").join("");
      })()</script>`,
    );
    const row = (_, at) => Array.from({ length: 12 }, (_, column) => `${at}-${column}`).join(" | ");
    assert.deepEqual((await rig.agent.page("collect", { role: "grid" })).value.items, Array.from({ length: 8 }, row));
    await rig.agent.page("scroll", { role: "grid", dy: 50 });
    assert.deepEqual(await rig.agent.js("[pane.scrollTop, pane.scrollLeft]"), [50, 0]);
  });

  test("collect finds a short list among a page's sections, and names the way to more", async (rig) => {
    const issue = (id) => `<div class=item><div><a href=#${id}>Issue ${id}</a></div><div>opened by Mei</div></div>`;
    await visit(
      rig,
      `<main><div><a href=#l>Labels</a> <a href=#m>Milestones</a></div><div><a href=#o>66 Open</a> <a href=#c>0 Closed</a></div>
      <div>${[3, 2, 1].map(issue).join("")}</div><div><a href=#p>Previous</a> <a href=#n>Next</a></div></main>`,
    );
    const { text, value } = await rig.agent.page("collect");
    assert.deepEqual(
      value.items,
      [3, 2, 1].map((id) => `Issue ${id} | opened by Mei`),
    );
    assert.match(text, /\[e\d+\] link "Next" may lead to more/);
  });

  test("a chat that grows upwards is read from its top", async (rig) => {
    const snapshot = await visit(
      rig,
      `<div id=chat role=log style="height:200px;overflow:auto;display:flex;flex-direction:column-reverse"></div>
      <script>let next = 60;
      const more = () => { for (let i = 0; i < 20 && next; i++) chat.insertAdjacentHTML("beforeend", "<div style='flex:0 0 30px'>Message " + next-- + "</div>") };
      more(); chat.onscroll = () => chat.scrollHeight + chat.scrollTop - chat.clientHeight < 20 && setTimeout(more, 50)</script>`,
    );
    assert.match(snapshot, /Message 59[\s\S]*Message 60/);
    const { items } = (await rig.agent.page("collect", { role: "log" })).value;
    assert.deepEqual(
      items,
      Array.from({ length: 60 }, (_, at) => `Message ${at + 1}`),
    );
  });

  test("scrolling to a target leaves an app's shell in place", async (rig) => {
    await visit(
      rig,
      `<div id=shell style="height:300px;overflow:hidden"><p>Toolbar</p>
      <div style="height:240px;overflow:auto"><p style="height:900px"></p><button id=last>Last</button></div><p style="height:900px"></p></div>`,
    );
    await rig.agent.page("click", { contains: "Last" });
    assert.deepEqual(await rig.agent.js("[log, shell.scrollTop]"), [["last"], 0]);
  });

  test("a page that is wider than its viewport says so", async (rig) => {
    await visit(rig, `<body style="margin:0"><p style="width:5000px">Total</p>`);
    assert.match((await rig.agent.page("snapshot")).text, /5000 px wide, and overflows its viewport of \d+ px/);
  });

  test("a stack has the line of the source, where the script carries its map", async (rig) => {
    const source = "// 1\ninterface Money {\n  cents: number\n}\nfunction boom(): void {\n  throw new Error('boom')\n}";
    const { code } = await transform(source, { loader: "ts", sourcemap: "inline", sourcefile: "money.ts" });
    const headers = { "content-type": "text/javascript" };
    const script = rig.site.page(Buffer.from(code), { path: "/src/money.ts", headers });
    await visit(rig, `<button onclick="boom()">Go</button><script src="${script}?t=1"></script>`);
    assert.match((await rig.agent.page("click", { contains: "Go" })).text, /boom \(\S+\/src\/money.ts:6:\d+\)/);
  });

  test.alone("console.error is kept from the start, and the action's result names it", async (rig) => {
    await visit(rig, `<button onclick="console.error('handled')">Go</button><script>console.error("at load")</script>`);
    assert.match((await rig.agent.page("click", { contains: "Go" })).text, /console.error "handled"/);
    assert.match((await rig.agent.page("console")).text, /error "at load"\n.*error "handled"/);
  });
});
