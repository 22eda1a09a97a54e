import assert from "node:assert/strict";
import { onEachEngine, refOf } from "../rig/index.mjs";
import { visit } from "./pages.mjs";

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

onEachEngine("fill", (test) => {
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
