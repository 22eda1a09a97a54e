import assert from "node:assert/strict";
import { test } from "node:test";
import { inPage } from "./harness.mjs";

const lines = () => sb.takeSnapshot({ budget: 5000 }).lines.map(({ item }) => `${item.role} ${item.name}`);

test("a snapshot has what is visible, through open shadow roots", async () => {
  const html = `<h1>Tea</h1><p hidden>a</p><p style="visibility:hidden">b</p><details><summary>More</summary>c</details>
    <div><template shadowrootmode=open><button><slot></slot></button></template>Buy</div>`;
  assert.deepEqual(await inPage(html, lines), ["heading Tea", "button More", "button Buy"]);
});

test("a control's name does not hide a member of its form", async () => {
  const html = "<form><input name=children aria-label=Kids><input name=nodeType aria-label=Kind></form>";
  assert.deepEqual(await inPage(html, lines), ["form ", "textbox Kids", "textbox Kind"]);
});

test("a ref goes stale when its element is reused for another item", async () => {
  const code = await inPage("<ul><li>Tea <button>Delete</button></li></ul>", async () => {
    const { node } = sb.takeSnapshot({ budget: 5000 }).lines.find(({ item }) => item.role === "button");
    sb.verify(node);
    document.querySelector("li").firstChild.data = "Rent ";
    await sb.nextTask();
    try {
      sb.verify(node);
    } catch (refusal) {
      return refusal.code;
    }
  });
  assert.equal(code, "stale-ref");
});

test("a password stays secret after the page shows it", async () => {
  const state = await inPage("<input type=password value=hunter22>", () => {
    sb.watchToggles(document);
    document.querySelector("input").type = "text";
    return sb.nextTask().then(() => sb.takeSnapshot({ budget: 5000 }).lines[0].item.state);
  });
  assert.doesNotMatch(state, /hunter22/);
  assert.notEqual(state, "");
});

test("markdown keeps headings and lists, and escapes the page's own marks", async () => {
  const text = await inPage("<h2>Tea</h2><ol start=3><li>a*b*</ol>", () => sb.readParts(document.body, true).join(""));
  assert.equal(text.trim(), "## Tea\n\n3. a\\*b\\*");
});

test("a transparent input that only carries a widget's value is left out", async () => {
  const input = (style) => `<input aria-hidden=true tabindex=-1 style="position: relative; opacity: 0; ${style}">`;
  const html = input("pointer-events: none") + input("z-index: -1") + input("");
  assert.equal(await inPage(html, () => sb.takeSnapshot({ budget: 1000 }).lines.length), 1);
});
