import assert from "node:assert/strict";
import { refOf } from "../rig/index.mjs";
import { pageCases, visit } from "./pages.mjs";

const form = (action) => `<form action="${action}"><h1>Name your order</h1>
  <label>Username <input name=user></label><label>Name: * <input name=name></label><input name=city placeholder=City>
  <label>Password <input name=pw type=password></label><label>Day <input name=day type=date></label>
  <label>Size <select name=size onchange="setTimeout(() => more.hidden = false, 100)"><option>Small<option>Large</select></label>
  <label id=more hidden>Cups <input name=cups type=number></label>
  <label>Extras <select name=extra multiple><option>Milk<option>Ice<option>Honey</select></label>
  <label><input name=gift type=checkbox style="position:absolute;opacity:0;width:0;height:0">Gift wrap</label>
  <label><input name=news type=checkbox checked>News</label>
  <fieldset><legend>Hot</legend><label><input type=radio name=hot value=y checked>Yes</label><label><input type=radio name=hot value=n>No</label></fieldset>
  <label>Tea <input name=tea list=teas></label><datalist id=teas><option>Oolong</datalist>
  <label>Note <textarea name=note></textarea></label><label>Code <input name=code readonly></label>
  <label>Phone <input name=a></label><label>Phone <input name=b></label><button>Order</button></form>`;

pageCases("fill", (test) => {
  test("takes a selector for a field that no label names", async (t) => {
    await visit(
      t,
      `<input id=a><input id=b name=town><label>#a <input id=c></label><select class=size id=d><option>S<option>L</select>`,
    );
    await t.agent.page("fill", { fields: { "input#a": "Mei", "[name=town]": "Leeds", "#a": "7", ".size": "L" } });
    assert.deepEqual(await t.agent.js("[a.value, b.value, c.value, d.value]"), ["Mei", "Leeds", "7", "L"]);
  });

  test("works fields by the words beside them, and dropdowns that have no roles", async (t) => {
    await visit(
      t,
      `<style>.pick, dd { cursor: pointer }</style><div><p>Town</p><input id=town></div>
      <div><label>Size</label><div class=dropdown><div class=pick id=size onclick="sizes.hidden = !sizes.hidden">S</div>
        <dl id=sizes hidden onclick="size.textContent = event.target.textContent; sizes.hidden = true; size.outerHTML += ''"><dd>S<dd>L</dl></div></div>
      <label for=brand>品牌</label><select id=brand hidden><option>甲<option>乙</select>
      <div><input class=pick id=shown readonly placeholder=请选择 onclick="brands.hidden = false">
        <dl id=brands hidden onclick="shown.value = brand.value = event.target.textContent; brands.hidden = true"><dd>甲<dd>乙</dl></div>`,
    );
    await t.agent.page("fill", { fields: { Town: "Leeds", Size: "L", 品牌: "乙" } });
    assert.deepEqual(await t.agent.js("[town.value, size.textContent, brand.value]"), ["Leeds", "L", "乙"]);
    await t.agent.page("selectOption", { contains: "Size", label: "S" });
    assert.equal(await t.agent.js("size.textContent"), "S");
    assert.match(
      (await t.agent.refused("no-match", "selectOption", { contains: "Size", label: "XL" })).text,
      /"S","L"/,
    );
  });

  test("a label may leave out an option's remark, but no word of its name", async (t) => {
    const labels = ["Mei (nurse)", "Li (day)", "Li (night)", "Extra large"];
    await visit(t, `<select id=staff><option>Nobody${labels.map((label) => `<option>${label}`).join("")}</select>`);
    await t.agent.page("selectOption", { selector: "#staff", label: "mei" });
    assert.equal(await t.agent.js("staff.value"), "Mei (nurse)");
    await t.agent.refused("no-match", "selectOption", { selector: "#staff", label: "Li" });
    await t.agent.refused("no-match", "selectOption", { selector: "#staff", label: "Extra" });
  });

  test("a brief batch tells a message that came and went, but no dialog that it worked in", async (t) => {
    await visit(
      t,
      `<button onclick="document.body.append(editor.content.cloneNode(true))">Edit</button><p role=status id=note></p>
      <template id=editor><div style="position: fixed; inset: 40px; background: white"><h2>Edit tea</h2>
        <button onclick="parentNode.remove(); note.textContent = 'Saved'">Save</button></div></template>
      <button onclick="note.textContent = ''">Dismiss</button>`,
    );
    const click = (contains) => ({ action: "click", contains, holdMs: 300 });
    const { text } = await t.agent.page("batch", { brief: true, batch: ["Edit", "Save", "Dismiss"].map(click) });
    assert.match(text, /the page showed "Saved"/);
    assert.doesNotMatch(text, /Edit tea/);
    assert.match(text, /after all steps, no visible change/);
  });

  test("words choose the whole name, the row, and the place in a card that is its own", async (t) => {
    const row = (name) => `<li>${name} <input type=checkbox id=${name}Box><button id=${name}>Remove</button>`;
    await visit(
      t,
      `<button id=save>Save</button><p role=alert>Could not save</p><ul>${row("Tea")}${row("Cups")}</ul>
      <table><tr><td><input type=checkbox id=potBox><td><span onclick=0>Pot</span></table>
      <div id=card onclick=0 style="padding: 40px 0"><div id=star onclick=0 style="height: 40px; margin: 0 20%">☆</div></div>`,
    );
    await t.agent.page("click", { contains: "Save" });
    await t.agent.refused("ambiguous", "click", { contains: "Remove" });
    await t.agent.page("click", { contains: "Remove", within: "Cups" });
    await t.agent.page("check", { contains: "Tea" });
    await t.agent.page("check", { contains: "Pot" });
    await t.agent.page("click", { selector: "#card" });
    assert.deepEqual(await t.agent.js("log"), ["save", "Cups", "TeaBox", "potBox", "card"]);
  });

  test("one call fills each kind of field by its label, and submits", async (t) => {
    const action = t.site.page("<h1>Thanks");
    const snapshot = await visit(t, form(action));
    const fields = {
      name: "Mei",
      City: "杭州",
      Password: "hunter2-moon",
      Day: "2026-12-31",
      Size: "large",
      Cups: 2,
      Extras: ["Milk", "Honey"],
      "Gift wrap": true,
      News: false,
      Hot: "No",
      [refOf(snapshot, "Phone")]: "5",
      Tea: "Pu'er",
      Note: "two\nlines",
    };
    const { text } = await t.agent.page("fill", { fields, submit: true });
    assert.match(text, /^filled 13 fields\n[\s\S]*heading "Thanks"/);
    const sent =
      "user=&name=Mei&city=杭州&pw=hunter2-moon&day=2026-12-31&size=Large&cups=2&extra=Milk&extra=Honey&gift=on&hot=n&tea=Pu'er&note=two\r\nlines&code=&a=5&b=";
    assert.equal([...t.site.hits(action)[0].query].map((pair) => pair.join("=")).join("&"), sent);
  });

  test("each field that fails is named, the rest are filled, and nothing is sent", async (t) => {
    const action = t.site.page("");
    await visit(t, form(action));
    const fields = [
      { label: "Phone", value: "1" },
      { label: "Fax", value: "2" },
      { label: "Size", value: "Huge" },
      { label: "Hot", value: "Maybe" },
      { label: "Name", value: "Mei" },
    ];
    const { text } = await t.agent.refused("unfulfilled", "fill", { fields, submit: true });
    assert.match(
      text,
      /4 of 5 fields could not be filled, so nothing was submitted\n"Phone" NOT filled: \[ambiguous\][\s\S]*"Fax" NOT filled[\s\S]*"Size" NOT filled[\s\S]*"Hot" NOT filled/,
    );
    assert.deepEqual([await t.agent.js("document.forms[0].elements.name.value"), t.site.hits(action)], ["Mei", []]);
    const batch = [
      { action: "fill", fields: { News: "perhaps" } },
      { action: "click", contains: "Order", role: "button" },
    ];
    assert.equal((await t.agent.page("batch", { batch })).value.stoppedAt, 1);
  });
});
