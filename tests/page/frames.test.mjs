import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { refOf } from "../rig/index.mjs";
import { outline, pageCases, visit } from "./pages.mjs";

/** Controls that tell the top page what they got. */
const controls = (name) =>
  `<script>tell = (what) => top.postMessage("${name} " + what, "*")</script>
  <button onclick="tell(event.isTrusted); this.after('done ${name}')">Press ${name}</button>
  <input aria-label="Field ${name}" onkeydown="event.key === 'Enter' && tell(value)">`;
const LISTENER = "<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>";

pageCases("frames", (test) => {
  test("a page in an object is read and used as one in a frame, without the object's fallback", async (rig) => {
    const inner = rig.site.other.page(`<button onclick="textContent = 'Paid'">Pay</button>`);
    const snapshot = await visit(rig, `<object data="${inner}">Fallback</object><object data=/missing>Spare</object>`);
    assert.doesNotMatch(snapshot, /Fallback/);
    assert.match(snapshot, /Spare/);
    assert.match((await rig.agent.page("click", { ref: refOf(snapshot, "Pay") })).text, /"Paid"/);
  });

  test("a frame whose scripts are off is scrolled in and used", async (rig) => {
    const inner = `<p style="height: 900px"></p><label><input type=checkbox>Far</label>`;
    for (const site of [rig.site, rig.site.other]) {
      await visit(rig, `<iframe sandbox src="${site.page(inner)}"></iframe>`);
      const { status, changes } = (await rig.agent.page("check", { selector: "input" })).value.observed;
      assert.deepEqual([status, /"Far" checked/.test(changes)], ["complete", true]);
    }
  });

  test("of any origin, nested and scrolled, are in the snapshot, and input hits the right point", async (rig) => {
    const { agent, site } = rig;
    const nested = site.page(`<div style="height:500px"></div>${controls("nested")}`);
    const foreign = site.other.page(
      `${controls("foreign")}<div style="height:400px"></div><iframe src="${nested}" style="border:7px solid;padding:9px;width:200px"></iframe>`,
    );
    const snapshot = await visit(
      rig,
      `${LISTENER}<iframe title=Same src="${site.page(controls("same"))}" style="transform:scale(.7)"></iframe>
      <iframe srcdoc="${controls("srcdoc").replaceAll('"', "&quot;")}"></iframe>
      <div style="height:1500px"></div><iframe src="${foreign}"></iframe><iframe hidden src="${site.page("Unseen")}"></iframe>`,
    );
    assert.match(outline(snapshot), /^- \[e\] iframe "Same"\n {2}- \[e\] button "Press same"/);
    assert.doesNotMatch(snapshot, /Unseen/);
    const names = ["same", "srcdoc", "foreign", "nested"];
    for (const name of names) {
      assert.match(
        (await agent.page("click", { ref: refOf(snapshot, `Press ${name}`) })).text,
        new RegExp(`\\+ text "done ${name}"`),
      );
      await agent.page("type", { contains: `Field ${name}`, text: "茶", submit: true });
    }
    await agent.page("type", { text: "more", clear: false, submit: true });
    const { box } = (await agent.page("read", { mode: "box", selector: "button", index: 3 })).value;
    assert.match((await agent.page("click", { x: box.x + 5, y: box.y + 5 })).text, /button "Press nested"/);
    assert.deepEqual(await agent.js("heard"), [
      ...names.flatMap((name) => [`${name} true`, `${name} 茶`]),
      "nested 茶more",
      "nested true",
    ]);
  });

  test("a cover over a frame is seen, and a frame's navigation makes its refs stale", async (rig) => {
    const { agent, site } = rig;
    const second = site.other.page("<button>Second</button>");
    const first = site.other.page(`<a href="${second}">Onward</a>`);
    const snapshot = await visit(
      rig,
      `<iframe src="${first}"></iframe><div id=veil style="position:fixed;inset:0">Veil</div>`,
    );
    assert.match((await agent.refused("covered", "click", { ref: refOf(snapshot, "Onward") })).text, /"Veil"/);
    await agent.js("veil.remove()");
    assert.match((await agent.page("click", { ref: refOf(snapshot, "Onward") })).text, /\+ \[e\d+\] button "Second"/);
    await agent.refused("stale-ref", "click", { ref: refOf(snapshot, "Onward") });
  });

  test("every action works under a strict CSP, in a page that has replaced the built-ins", async ({
    agent,
    site,
    app,
  }) => {
    const script = site.page(
      Buffer.from(`window.log = [];
      for (const type of ["click", "change"]) addEventListener(type, (event) => { log[log.length] = type + " " + event.target.id });
      const broken = () => { throw new Error("replaced") };
      JSON.stringify = JSON.parse = Array.prototype.map = Array.prototype.join = Object.keys = String.prototype.replace = broken;
      window.Promise = window.getComputedStyle = window.eval = window.Function = window.MutationObserver = broken;
      for (const name of ["getBoundingClientRect", "getAttribute", "querySelectorAll", "scrollIntoView"]) Element.prototype[name] = broken;
      Document.prototype.elementFromPoint = Document.prototype.querySelectorAll = HTMLElement.prototype.click = HTMLElement.prototype.focus = broken;`),
      { headers: { "content-type": "text/javascript" } },
    );
    const file = site.page(Buffer.from("content"), { headers: { "content-type": "text/plain" } });
    const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";
    const html = `<script src="${script}"></script><input id=text><input id=file type=file><button id=go>Go</button>`;
    await agent.open(site.page(html, { headers: { "content-security-policy": policy } }));
    await writeFile(join(app.workspace, "a.txt"), "a");
    await agent.page("type", { selector: "#text", text: "tea" });
    await agent.page("click", { ref: refOf(await agent.snapshot(), "Go") });
    await agent.page("upload", { selector: "#file", paths: ["a.txt"] });
    assert.equal((await agent.page("download", { url: file })).value.bytes, 7);
    assert.equal((await agent.page("screenshot")).images.length, 1);
    const { result } = (
      await agent.page("eval", { code: "const later = async () => ({ log, text: text.value }); later()" })
    ).value;
    assert.deepEqual(JSON.parse(result), { log: ["change text", "click go", "change file"], text: "tea" });
  });
});
