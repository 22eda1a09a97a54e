// A form's controls hide its members of the same name from every script, ours too.

import assert from "node:assert/strict";
import { pageCases } from "./pages.mjs";

/** Forms as a pane, a row, a list, an editor and a part of a name. `controls` go into each. */
const formsWith = (controls) => `<!doctype html><title>Booking</title><script>log = []</script>
  <style>form { margin: 0 } .fancy::before { content: "Note: " }</style>
  <form id=form aria-label=Stay tabindex=0 onsubmit="return false" style="height: 150px; overflow: auto">Rooms ${controls}
    <label>Guest <input id=guest></label> <input type=password value=hunter2secret aria-label=Code>
    <select id=size><option>One<option>Two</select>
    <div style="height: 400px"></div>
    <button id=book onclick="this.before('Booked')">Book</button>
  </form>
  <div><form class=fancy ondragover="return false" ondrop="log.push('drop'); return false">Tea <button type=button>Remove</button>${controls}</form><form>Rice <button type=button>Remove</button>${controls}</form></div>
  <ol><form><li>First<li>Second${controls}</form></ol>
  <div role=button>Pay <form style="display: inline">now${controls}</form></div>
  <form id=editor contenteditable style="zoom: 1.5">Draft${controls}</form>
  <form id=card onclick="log.push('card')" draggable=true style="cursor: pointer">Card${controls}</form>
  <details><form>Shut${controls}</form></details>
  ${`<form style="height: 300px">${"Far below. ".repeat(20)}${controls}</form>`.repeat(3)}`;

const STEPS = [
  ["snapshot", { includeHidden: true }],
  ["snapshot", { scope: "#form" }],
  ["snapshot", { maxChars: 200 }],
  ["find", { contains: "Remove" }],
  ["find", { contains: "Rooms" }],
  ["find", { role: "form" }],
  ["read", { mode: "markdown" }],
  ...["text", "attrs", "state", "box", "interactive"].map((mode) => ["read", { selector: "#form", mode }]),
  ["type", { selector: "#guest", text: "Mei" }],
  ["selectOption", { selector: "#size", label: "Two" }],
  ["scroll", { selector: "#form", dy: 50 }],
  ["click", { selector: "#book" }],
  ["focus", { selector: "#form" }],
  ["focus", { selector: "body" }],
  ["click", { selector: "#card" }],
  ["drag", { selector: "#card", toSelector: ".fancy" }],
  ["press", { selector: "#editor", key: "x" }],
  ["scrollIntoView", { selector: "body > form:last-child" }],
  ["screenshot", { annotate: true }],
  ["eval", { code: "[window.form, log]" }],
  ["snapshot", {}],
];

pageCases("a form whose controls are named after its members", (test) => {
  test("reads and acts as it does with other names", async ({ agent, site }) => {
    await agent.open("about:blank");
    const members = await agent.js(`(() => {
      const names = [];
      for (const name in document.createElement("form")) names.push(name);
      return names;
    })()`);
    assert.ok(members.includes("parentNode"));

    const transcript = async (suffix) => {
      const controls = members.map((name) => `<input type=hidden name=${name}${suffix}>`).join("");
      await agent.open(site.page(formsWith(controls)));
      const texts = [await agent.snapshot()];
      for (const [action, args] of STEPS) texts.push((await agent.page(action, args)).text);
      const { html } = (await agent.page("read", { selector: "#form", mode: "html" })).value;
      assert.match(html, /^<form id="form"/);
      assert.doesNotMatch(html, /hunter2/);
      return texts.map((text) => text.replace(/http:\S+|\b[et]\d+\b|gen=\d+|cursor\S+|\d+ bytes/g, ""));
    };
    const expected = await transcript("_");
    assert.match(expected.at(-1), /Booked/);
    assert.deepEqual(await transcript(""), expected);
  });
});
