import assert from "node:assert/strict";
import { test } from "node:test";
import { inPage } from "./harness.mjs";

async function check() {
  try {
    const { x, y } = await sb.checkActionability(sb.idOf(document.querySelector("button")), "pointer");
    return document.elementFromPoint(x, y).localName;
  } catch (refusal) {
    return refusal.code;
  }
}

for (const [what, html, expected] of [
  ["far down is scrolled to", `<div style="height:3000px"></div><button>Go</button>`, "button"],
  ["under an overlay is refused", `<button>Go</button><div style="position:fixed;inset:0">Cookies</div>`, "covered"],
  ["in a disabled fieldset is refused", "<fieldset disabled><button>Go</button></fieldset>", "disabled"],
]) {
  test(`a button ${what}`, async () => assert.equal(await inPage(html, check), expected));
}

test("a box is measured in the viewport's pixels under CSS zoom", async () => {
  const html = `<body style="margin:0"><div style="zoom:2;width:50px;height:10px"></div>`;
  const box = await inPage(html, () => sb.boundsOf(document.querySelector("div")));
  assert.deepEqual(box, { x: 0, y: 0, width: 100, height: 20 });
});
