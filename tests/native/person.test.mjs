// The person, played by xdotool, and the agent in one window.

import assert from "node:assert/strict";
import { until } from "../rig/index.mjs";
import { decode } from "../rig/pictures.mjs";
import { onNative } from "./support.mjs";

/** Whatever it wraps fills the viewport, so a click in the middle of the window hits it. */
const filling = (html) => `<style>.all { position: fixed; inset: 0; width: 100%; height: 100% }</style>${html}`;

const NOTE_POINTER = `addEventListener("mousemove", () => (document.title = "over"), { once: true })`;

/** Moves the person's pointer until a page with `NOTE_POINTER` has seen it. */
async function pointAtPage({ agent, display }) {
  const window = await display.appWindow();
  let x = 250;
  await until("the page under the pointer", async () => {
    await display.xdotool("mousemove", "--window", window, 250 + (x++ % 2), 450);
    return (await titles(agent)).includes("over");
  });
}

/** Opens a page with an element of class `all`, and waits until the person's pointer is over it. */
async function openUnderPointer(context, html) {
  const tabId = await context.agent.open(context.site.page(filling(`${html}<script>${NOTE_POINTER}</script>`)));
  await pointAtPage(context);
  return tabId;
}

const titles = async (agent) => (await agent.status()).views.map(({ title }) => title);

/** xdotool fails if a window goes while it looks through them. */
async function countWindows(display) {
  const search = () => display.xdotool("search", "--onlyvisible", "--class", "sidebar-browser").catch(() => "");
  return (await until("the list of windows", search)).split("\n").length;
}

const FRAMES_IN_A_WHILE = `new Promise((done) => {
  let frames = 0;
  const count = () => (++frames === 30 ? done(document.visibilityState) : requestAnimationFrame(count));
  count();
})`;

onNative("the person", (test) => {
  test("the person clicks and types in the tab that the agent uses", async (context) => {
    const { agent, display } = context;
    await openUnderPointer(context, `<textarea class=all oninput="document.title = value"></textarea>`);
    await agent.page("type", { selector: "textarea", text: "agent " });
    await display.xdotool("click", 1, "key", "ctrl+End", "type", "person");
    await until("the person's text", async () => (await titles(agent)).includes("agent person"));
    await display.xdotool("key", "ctrl+a", "BackSpace", "ctrl+z", "End", "type", "!");
    await until("the undo", async () => (await titles(agent)).includes("agent person!"));
    assert.match((await agent.page("read")).text, /person/);
  });

  test("the person sees a page that is still loading, and the start of an endless tooltip", async (context) => {
    const { agent, display, site } = context;
    const window = await display.appWindow();
    const page = `<body style="background: #00f"><p class=all id=all>${"Words ".repeat(100)}</p>
      <img src="${site.route(() => {})}"><script>all.title = "x".repeat(2e7)</script>`;
    // An earlier case may have left it on the page, where it would bring the tooltip before the windows are counted.
    await display.xdotool("mousemove", 1599, 999);
    await agent.browser("open", { url: site.page(filling(page)) });
    // A page that is scaled down shows no tooltips.
    await agent.browser("viewport", { width: 500, height: 700 });
    await until("the page's colour", async () => (await display.colourAt(window, 400, 760)) === "0000ff");
    const windows = () => countWindows(display);
    const before = await windows();
    // It comes once the pointer rests, if the page saw the pointer after it had the text.
    await agent.js(NOTE_POINTER);
    await pointAtPage(context);
    await until("the tooltip", async () => (await windows()) > before);
    assert.match((await agent.page("read")).text, /Words/);
    await display.xdotool("mousemove", 1599, 999);
    await until("the tooltip to go", async () => (await windows()) === before);
  });

  test("the person gets a list for a select, and the agent leaves none open", async (context) => {
    const { agent, display } = context;
    const select = `<select class=all onchange="document.title = value"><option>green<option>black</select>`;
    await openUnderPointer(context, select);
    const windows = () => countWindows(display);
    const alone = await windows();
    await agent.page("rightClick", { selector: "select" });
    await agent.call("sidebar_page", { action: "click", selector: "select" });
    assert.equal(await windows(), alone);
    await display.xdotool("click", 1);
    await until("the list", async () => (await windows()) > alone);
    await display.xdotool("key", "Down", "Return");
    await until("the choice", async () => (await titles(agent)).includes("black"));
  });

  test("a tab closes while the person has its list open, and the list goes with it", async (context) => {
    const { agent, display, site } = context;
    await agent.open(site.page("<title>behind</title>"));
    await openUnderPointer(context, "<select class=all><option>green<option>black</select>");
    const alone = await countWindows(display);
    await display.xdotool("click", 1);
    await until("the list", async () => (await countWindows(display)) > alone);
    await agent.browser("close");
    await until("the list to go", async () => (await countWindows(display)) === alone);
    assert.deepEqual(await titles(agent), ["behind"]);
  });

  test("the person types a date's digits, with its picker open, and so does the agent", async (context) => {
    const { agent, display } = context;
    await openUnderPointer(context, `<input class=all type=date onchange="document.title = value"><input type=time>`);
    await display.xdotool("mousemove", "--window", await display.appWindow(), 10, 468, "click", 1);
    await until("the field's focus", () => agent.js(`document.activeElement.type === "date"`));
    await display.xdotool("type", "--delay", 40, "03042030");
    await until("the date", async () => (await titles(agent)).includes("2030-03-04"));
    await agent.js(`document.querySelector(".all").remove()`);
    await agent.page("press", { selector: "input", keys: [..."2145"] });
    assert.equal(await agent.js(`document.querySelector("input").value`), "21:45");
  });

  test("the agent's clicks and keys leave the person's keyboard in the address bar", async (context) => {
    const { agent, site, display } = context;
    const blurred = site.route((_, response) => response.end());
    const destination = site.page("<title>arrived</title>");
    await openUnderPointer(
      context,
      `<div class=all><input><input type=date><button>Go</button></div>
       <script>onkeydown = (event) => !event.ctrlKey; onblur = () => fetch("${blurred}")</script>`,
    );
    await display.xdotool("click", 1);
    const before = site.hits(blurred).length;
    await display.xdotool("key", "ctrl+l");
    await until("the keyboard to leave the page", () => site.hits(blurred).length > before);
    await display.xdotool("type", destination.slice(0, 12));

    await agent.page("click", { selector: "[type=date]" });
    await agent.page("click", { selector: "button" });
    // Keys that the page does not use are the ones that GTK passes on.
    await agent.page("press", { keys: ["x", "F6", "Tab", "Tab", "y"] });
    await agent.page("type", { selector: "input", index: 0, text: "agent", inputMode: "keyboard" });
    assert.equal(await agent.js("document.querySelector('input').value"), "agent");

    await display.xdotool("type", destination.slice(12));
    await display.xdotool("key", "Return");
    await until("the person's address", async () => (await titles(agent)).includes("arrived"));
  });

  test("a background tab and a hidden window run at full speed, in the pane's size", async (context) => {
    const { agent, site, display } = context;
    const button = `<button class=all onclick="style.background = 'lime'; document.title = event.isTrusted">Go</button>`;
    const tabId = await openUnderPointer(context, button);
    const size = await agent.js("[innerWidth, innerHeight]");
    await agent.open(site.page("in front"));
    assert.equal((await agent.page("click", { tabId, selector: "button" })).value.title, "true");
    const { data, width } = decode((await agent.page("screenshot")).images[0]);
    assert.deepEqual([...data.subarray(4 * (50 * width + 50)).subarray(0, 3)], [0, 255, 0]);
    assert.equal(await agent.js(FRAMES_IN_A_WHILE), "visible");

    await agent.browser("focus", { tabId });
    const window = await display.appWindow();
    await agent.browser("hide");
    const shown = () => display.xdotool("search", "--onlyvisible", "--class", "sidebar-browser").catch(() => "");
    await until("the window to go", async () => !(await shown()).includes(window));
    assert.equal(await agent.js(FRAMES_IN_A_WHILE), "visible");
    assert.deepEqual(await agent.js("[innerWidth, innerHeight]"), size);

    await agent.browser("show");
    await display.appWindow();
    await agent.js(`(document.title = "back", ${NOTE_POINTER})`);
    await until("the page under the pointer again", async () => {
      await display.xdotool("mousemove_relative", 1, 0);
      return (await titles(agent)).includes("over");
    });
  });
});
