import assert from "node:assert/strict";
import { refOf } from "../rig/index.mjs";
import { bundled, pageCases, visit } from "./pages.mjs";

pageCases("typing", (test) => {
  test("React's state gets the value of each kind of input", async (rig) => {
    const { agent, site } = rig;
    const values = {
      text: "tea",
      email: "mei@tea.test",
      number: "12.5",
      date: "2026-03-04",
      range: "70",
      color: "#ff8800",
    };
    const script = await bundled(
      site,
      `import React from "react"; import { createRoot } from "react-dom/client"; import { flushSync } from "react-dom";
      function Form() {
        const [state, setState] = React.useState({ text: "old", size: "S", fixed: "set" });
        window.state = state;
        const bind = (key) => ({ id: key, value: state[key] ?? "", onChange: ({ target }) => setState({ ...state, [key]: target.value }) });
        return <>{${JSON.stringify(Object.keys(values))}.map((type) => <input type={type} {...bind(type)} />)}
          <select {...bind("size")}><option>S</option><option value="l">Large</option></select>
          <input {...bind("fixed")} onChange={() => {}} /></>;
      }
      flushSync(() => createRoot(document.getElementById("app")).render(<Form />));`,
    );
    await visit(rig, `<div id=app></div>${script}`);
    for (const [type, text] of Object.entries(values))
      assert.equal((await agent.page("type", { selector: `#${type}`, text })).value.value, text);
    await agent.page("selectOption", { selector: "#size", label: "large", optionIndex: 0 });
    await agent.page("type", { selector: "#email", text: ".cn", clear: false });
    await agent.page("clear", { selector: "#text" });
    await agent.refused("unfulfilled", "type", { selector: "#fixed", text: "other" });
    assert.match(
      (await agent.refused("bad-args", "type", { selector: "#date", text: "4 March" })).text,
      /like 2026-12-31/,
    );
    await agent.refused("bad-args", "type", { selector: "#number", text: "twelve" });
    assert.deepEqual(await agent.js("state"), {
      ...values,
      text: "",
      email: "mei@tea.test.cn",
      size: "l",
      fixed: "set",
    });
  });

  test("the result says what a masked or limited field holds", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<input id=phone><input id=short maxlength=3><script src="/npm/imask/dist/imask.js"></script>
      <script>mask = IMask(phone, { mask: "(000) 000" })</script>`,
    );
    for (const inputMode of ["fill", "keyboard"]) {
      const text = inputMode === "fill" ? "555123" : "777456";
      assert.match(
        (await agent.page("type", { selector: "#phone", text, inputMode })).text,
        /holds "\(\d{3}\) \d{3}", which differs/,
      );
      assert.equal(await agent.js("mask.unmaskedValue"), text);
    }
    assert.match((await agent.page("type", { selector: "#short", text: "abcdef" })).text, /holds "abc", which differs/);
  });

  test("text that the page leads into another field is not called typed", async (rig) => {
    await visit(rig, `<input id=asked onkeydown="other.focus()"><input id=other>`);
    await rig.agent.refused("unfulfilled", "type", { selector: "#asked", text: "tea", inputMode: "keyboard" });
    assert.equal(await rig.agent.js("asked.value"), "");
  });

  test("old text is replaced while another tab keeps selecting its own", async (rig) => {
    const { agent } = rig;
    const rival =
      "<input id=own value=mine><script>setInterval(() => { own.setSelectionRange(0, 0); own.select() })</script>";
    await visit(rig, rival);
    await agent.page("focus", { selector: "#own" });
    await visit(rig, `<input id=field value=old oninput="seen.push(value)"><script>seen = []</script>`);
    const texts = [..."abcdefghij"];
    for (const [turn, text] of texts.entries())
      await agent.page("type", { selector: "#field", text, inputMode: turn % 2 ? "keyboard" : "fill" });
    await agent.page("clear", { selector: "#field" });
    assert.deepEqual(await agent.js("seen"), [...texts, ""]);
  });

  test("what cannot be changed is refused, and stays", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<input id=fixed readonly value=a><fieldset disabled><input id=off value=b></fieldset><input id=radio type=radio checked>
      <div id=plain>Plain</div><input id=stuck type=checkbox onclick="return false">
      <select id=list><option>One<option disabled>Two</select>`,
    );
    await agent.refused("bad-target", "type", { text: "x" });
    await agent.refused("read-only", "type", { selector: "#fixed", text: "x" });
    await agent.refused("disabled", "clear", { selector: "#off" });
    await agent.refused("bad-target", "uncheck", { selector: "#radio" });
    await agent.refused("bad-target", "check", { selector: "#plain" });
    await agent.refused("bad-target", "type", { selector: "#plain", text: "x" });
    await agent.refused("disabled", "selectOption", { selector: "#list", label: "Two" });
    await agent.refused("bad-index", "selectOption", { selector: "#list", optionIndex: 2 });
    assert.deepEqual(await agent.js("[fixed.value, off.value, radio.checked, list.value, log]"), [
      "a",
      "b",
      true,
      "One",
      [],
    ]);
    await agent.refused("unfulfilled", "check", { selector: "#stuck" });
    await agent.refused("unfulfilled", "focus", { selector: "#plain" });
  });

  test("check is idempotent, on native, hidden and ARIA controls", async (rig) => {
    const { agent } = rig;
    const snapshot = await visit(
      rig,
      `<input id=drawn type=checkbox hidden><label id=label for=drawn>Drawn</label>
      <button id=aria role=switch aria-checked=false onclick="ariaChecked = ariaChecked !== 'true'">Wifi</button>
      <select id=many multiple><option value=a>A<option value=b selected>B<option value=c>C</select>`,
    );
    for (const name of ['checkbox "Drawn"', 'checkbox "Drawn"', "Wifi", "Wifi"])
      await agent.page("check", { ref: refOf(snapshot, name) });
    assert.equal((await agent.page("uncheck", { selector: "#aria" })).value.checked, false);
    await agent.page("selectOption", { selector: "#many", values: ["a", "C"] });
    assert.deepEqual(await agent.js("[drawn.checked, log, [...many.selectedOptions].map((one) => one.value)]"), [
      true,
      ["label", "drawn", "aria", "aria"],
      ["a", "c"],
    ]);
  });

  test("an editor's own model has the text once, without added indents", async (rig) => {
    const { agent, site } = rig;
    const script = await bundled(
      site,
      `import { EditorView, basicSetup } from "codemirror"; import { javascript } from "@codemirror/lang-javascript";
      import { EditorState } from "prosemirror-state"; import * as Prose from "prosemirror-view"; import { schema } from "prosemirror-schema-basic";
      import { keymap } from "prosemirror-keymap"; import { baseKeymap } from "prosemirror-commands";
      const code = new EditorView({ doc: "old()", extensions: [basicSetup, javascript()], parent: document.getElementById("code") });
      const prose = new Prose.EditorView(document.getElementById("prose"), { state: EditorState.create({ schema, plugins: [keymap(baseKeymap)] }) });
      window.models = { code: () => code.state.doc.toString(), prose: () => prose.state.doc.textBetween(0, prose.state.doc.content.size, "\\n") };`,
    );
    await visit(
      rig,
      `<style>.ProseMirror { white-space: pre-wrap }</style><div id=code></div><div id=prose></div>${script}`,
    );
    for (const [id, text] of Object.entries({ code: "if (a) {\n  b();\n}", prose: "First 茶\nSecond" })) {
      const selector = `#${id}`;
      await agent.page("type", { selector, text: "draft" });
      assert.equal(await agent.js(`models.${id}()`), "draft");
      await agent.page("type", { selector, text });
      await agent.page("press", { selector, key: "Ctrl+Home" });
      assert.equal((await agent.page("type", { selector, text: " more", clear: false })).value.value, `${text} more`);
      assert.equal(await agent.js(`models.${id}()`), `${text} more`);
      await agent.page("clear", { selector });
      assert.equal(await agent.js(`models.${id}()`), "");
    }
  });

  test("paragraphs in a plain editor are read back as they were typed", async (rig) => {
    await visit(rig, "<div id=mail contenteditable>Old</div>");
    const text = "Dear Mei,\n\nThe tea is ready.\n\nLi";
    assert.equal((await rig.agent.page("type", { selector: "#mail", text })).value.value, text);
  });

  test("an editor that reads the selection late is cleared", async (rig) => {
    await visit(
      rig,
      `<div id=memo contenteditable>Old</div><script>let selected = "";
      memo.onkeydown = (event) => {
        if (event.key === "a") setTimeout(() => (selected = String(getSelection())), 100);
        if (event.key === "Backspace" && !selected) event.preventDefault();
      }</script>`,
    );
    await rig.agent.page("clear", { selector: "#memo" });
    assert.equal(await rig.agent.js("memo.textContent"), "");
  });

  test("an editor's value has a line for each block, and no placeholder", async (rig) => {
    const hint = `<span contenteditable=false style="position: absolute; pointer-events: none">Write here</span>`;
    const values = [
      ["<h2>Shop</h2><ul><li><p>Milk</p><li><p><br></p><li><p>Eggs</p></ul><p>End</p>", "Shop\nMilk\n\nEggs\nEnd"],
      [`<div><span>&#xfeff;<br></span>${hint}</div>`, ""],
      [
        "\n  One <b> two</b><br>\n  <span contenteditable=false>@Mei</span> <i hidden>no</i><br><br>",
        "One two\n@Mei\n",
      ],
      ["<pre>a  b\n\nc\n</pre>d", "a  b\n\nc\nd"],
    ];
    await visit(rig, values.map(([html], at) => `<div id=editor${at} contenteditable>${html}</div>`).join(""));
    for (const [at, [, value]] of values.entries())
      assert.equal((await rig.agent.page("read", { selector: `#editor${at}`, mode: "state" })).value.value, value);
  });

  test("Chinese, emoji and combining marks arrive once each, in both modes, by trusted events", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<textarea id=area oninput="event.isTrusted || log.push('untrusted')" onkeydown="window.keys = (window.keys ?? '') + event.key"></textarea>`,
    );
    const text = "A茶 👩‍👩‍👧 e\u0301.\n\t!";
    for (const inputMode of ["fill", "keyboard"]) {
      assert.equal((await agent.page("type", { selector: "#area", text, inputMode })).value.typed, [...text].length);
      assert.deepEqual(await agent.js("[area.value, log]"), [text, []]);
    }
    assert.match(await agent.js("keys"), /^A茶 .*\.Enter!$/);
  });

  test("keys are pressed as they are written, and none stays down", async (rig) => {
    const { agent } = rig;
    await visit(
      rig,
      `<input id=one value=tea><input id=two><script>
        down = 0; onkeyup = () => down--;
        onkeydown = (event) => { down++; /Control|Shift/.test(event.key) || log.push([event.ctrlKey && "ctrl", event.shiftKey && "shift", event.key, event.code].filter(Boolean).join(" ")) };
      </script>`,
    );
    await agent.page("press", { selector: "#one", keys: ["CTRL+A", "del", "+", "shift+keyb", "f9"] });
    assert.match((await agent.page("press", { key: "Tab" })).text, /focus: \[e\d+\] textbox/);
    assert.match((await agent.refused("bad-args", "press", { key: "hello" })).text, /use type/);
    const keys = ["ctrl a KeyA", "Delete Delete", "shift + Equal", "shift B KeyB", "F9 F9", "Tab Tab"];
    assert.deepEqual(await agent.js("[log, down, one.value, document.activeElement.id]"), [keys, 0, "+B", "two"]);
  });

  test("a batch fills a form in one call, and stops at its first failure", async (rig) => {
    const { agent, site } = rig;
    const action = site.page("<h1>Thanks</h1>");
    await visit(
      rig,
      `<form action="${action}" method=post><input name=a><input name=b><input name=c type=password><button>Send</button></form>`,
    );
    const typing = (name, text) => ({ action: "type", selector: `[name=${name}]`, text });
    await agent.refused("bad-args", "batch", { batch: [typing("a", "early"), { action: "screenshot" }] });
    const stopped = await agent.page("batch", {
      batch: [{ action: "wait", selector: "h1", timeoutMs: 100 }, typing("a", "late")],
    });
    assert.deepEqual(
      [stopped.value.allOk, stopped.value.stoppedAt, await agent.js("document.forms[0].a.value")],
      [false, 1, ""],
    );
    const optional = { action: "check", selector: "form", optional: true };
    const reply = await agent.page("batch", {
      batch: [typing("a", "1"), optional, typing("b", "茶"), { ...typing("c", "hunter22"), submit: true }],
    });
    assert.deepEqual(
      [reply.value.steps.map(({ ok }) => ok), reply.value.stoppedAt],
      [[true, false, true, true], undefined],
    );
    assert.match(reply.text, /heading "Thanks"/);
    assert.doesNotMatch(JSON.stringify(reply), /hunter22/);
    assert.deepEqual(
      site.hits(action).map(({ body }) => String(body)),
      ["a=1&b=%E8%8C%B6&c=hunter22"],
    );
  });
});
