// A person works a Chromium tab through the viewer of `serve`, in their own browser, behind a forwarded port.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { PNG } from "pngjs";
import { startApp, startSite, until } from "../rig/index.mjs";
import { startViewer } from "../rig/viewer.mjs";
import { mirrorShows } from "./support.mjs";

const at = (x, y, more = "") => `style="position: absolute; left: ${x}px; top: ${y}px; ${more}"`;

describe("the mirror", { timeout: 300_000 }, () => {
  let app, site, viewer, ui, agent, box, colour;
  let opened = 0;
  const button = (name) => ui.getByRole("button", { name, exact: true });
  const click = (x, y, options) => ui.mouse.click(box.x + x, box.y + y, options);
  const move = (x, y, options) => ui.mouse.move(box.x + x, box.y + y, options);
  /** Waits until the page says so. */
  const sees = async (code, wanted) => {
    let seen;
    const agrees = async () => {
      seen = await agent.js(code);
      return JSON.stringify(seen) === JSON.stringify(wanted);
    };
    await until(code, agrees, 10_000).catch(() => assert.deepEqual(seen, wanted));
  };
  /** Each page has a colour of its own, by which the mirror is known to show it. */
  const open = async (html) => {
    colour = [120 + (opened++ % 6) * 25, 230, 230];
    const tabId = await agent.open(
      site.page(`<html style="background: rgb(${colour})"><script>log = []</script>${html}`),
    );
    box = await mirrorShows(ui, colour);
    return tabId;
  };

  before(async () => {
    [app, site] = await Promise.all([
      startApp({ settings: { quality: 10, agentLayout: "pane", agentView: "whole" } }),
      startSite(),
    ]);
    viewer = await startViewer(app);
    ui = await viewer.open();
    await app.agent({ profile: "suite" }).open("about:blank");
  });
  beforeEach(() => {
    // The viewer does not follow another session while its person is busy, so all cases share one.
    agent = app.agent({ session: "mirrored", profile: "suite" });
  });
  afterEach(async () => {
    if ((await agent.status()).state === "human") await button("Done — hand back").click();
    // While a field has the person's caret, the next case's tab would stay behind this one.
    await agent.browser("close");
  });
  after(async () => {
    site?.stop();
    await viewer?.stop();
    await app?.stop();
  });

  it("a person signs in during a hand-over, and the agent goes on", async () => {
    const inbox = site.page("<title>Welcome</title>", { headers: { "set-cookie": "user=mei" } });
    const frame = site.other.page(`<form method=post action=${inbox} target=_top>
      <input name=user ${at(0, 0)}><input name=password type=password ${at(0, 40)}><button ${at(0, 80)}>In</button></form>`);
    await open(`<iframe src=${frame} ${at(100, 100, "border: 0")}></iframe>`);
    const request = agent.ok("browser_request_human", { reason: "Please sign in" });
    await ui.getByText("Please sign in").waitFor();
    box = await mirrorShows(ui, colour);
    await click(120, 110);
    await ui.keyboard.type("mei.x@tea.testt");
    for (const key of ["Backspace", "Tab"]) await ui.keyboard.press(key);
    await ui.evaluate(() => navigator.clipboard.writeText("pä55-"));
    await ui.keyboard.press("Control+v");
    await ui.keyboard.type("Word!\n");
    const { body } = await until("the form", () => site.hits(inbox)[0]);
    assert.deepEqual([...new URLSearchParams(String(body)).values()], ["mei.x@tea.test", "pä55-Word!"]);
    await agent.refused("human-control", "snapshot");
    await ui.getByRole("tab", { name: "Welcome" }).waitFor();
    await button("Done — hand back").click();
    const { outcome, title } = (await request).value;
    assert.deepEqual([outcome, title], ["released", "Welcome"]);
  });

  it("clicks land on their pixel, after a resize, at a zoom and in a fixed viewport", async () => {
    await open("<script>onmousedown = (event) => log.push([event.x, event.y, event.isTrusted])</script>");
    const lands = async (scale) => {
      const [right, bottom] = [box.width - 2, box.height - 2].map((side) => Math.floor(side / 2) * 2);
      const points = [0, 100, right].flatMap((x) => [0, bottom].map((y) => [x, y]));
      for (const [x, y] of points) await click(x, y);
      await sees(
        "log",
        points.map(([x, y]) => [x * scale, y * scale, true]),
      );
      await agent.js("log.length = 0");
    };
    await lands(1);
    await ui.setViewportSize({ width: 640, height: 600 });
    box = await mirrorShows(ui, colour);
    await sees("[innerWidth, innerHeight]", [640, Math.round(box.height)]);
    await lands(1);
    await agent.browser("zoom", { zoomFactor: 2 });
    await lands(0.5);
    await agent.browser("zoom", { zoomFactor: 1 });
    await agent.browser("viewport", { width: 1280, height: 400 });
    const canvas = ui.locator(".mirror canvas");
    await until("the smaller picture", async () => (await canvas.boundingBox()).height === 200);
    box = await canvas.boundingBox();
    await lands(2);
  });

  it("the wheel, a double click and the cursor carry over", async () => {
    await open(`<body style="height: 3000px"><p ${at(20, 4)}>alpha beta</p><a href=# ${at(20, 60)}>link</a>`);
    const cursor = (shape) => ui.locator(`.mirror canvas[style*="cursor: ${shape}"]`).waitFor();
    await move(30, 68);
    await cursor("pointer");
    await move(30, 28);
    await cursor("text");
    await click(30, 28, { clickCount: 2 });
    await sees("String(getSelection())", "alpha");
    await ui.mouse.wheel(0, 300);
    await sees("scrollY", 300);
  });

  it("a drag drops, also when it is a flick and when the page is slow to take the press", async () => {
    await open(`<div draggable=true ${at(20, 100)} onmousedown="for (const end = Date.now() + busyMs; Date.now() < end; );">drag me</div>
      <div ${at(200, 100, "padding: 40px")} ondragover="return false" ondrop="log.push('dropped')"></div>`);
    for (const busyMs of [0, 800]) {
      for (const steps of [8, 2, 1]) {
        await agent.js(`log = [], busyMs = ${busyMs}`);
        await move(30, 108);
        await ui.mouse.down();
        await move(240, 140, { steps });
        await ui.mouse.up();
        await sees("log", ["dropped"]);
      }
    }
  });

  it("a drag drops when the page is still busy with the move that began it", async () => {
    const begun = site.page("");
    // `pointercancel` comes once the drag has begun, and before Chromium counts the move as handled.
    await open(`<script>onpointercancel = () => {
        navigator.sendBeacon("${begun}");
        for (const end = Date.now() + 1500; Date.now() < end; );
      }</script><div draggable=true ${at(20, 100)}>drag me</div>
      <div ${at(200, 100, "padding: 40px")} ondragover="return false" ondrop="log.push('dropped')"></div>`);
    await move(30, 108);
    await ui.mouse.down();
    await move(130, 120);
    await until("the drag", () => site.hits(begun).length);
    await move(240, 140);
    await ui.mouse.up();
    await sees("log", ["dropped"]);
  });

  it("an input method composes in the page, and what the person copies reaches their clipboard", async () => {
    await open(`<input ${at(20, 20)} onpaste="log.push(event.clipboardData.getData('text'))">
      <button ${at(20, 60)} onclick="navigator.clipboard.writeText('from a button')">Copy</button>`);
    const value = "document.querySelector('input').value";
    const clipboardHas = (text) =>
      until(text, async () => (await ui.evaluate("navigator.clipboard.readText()")) === text);
    await click(30, 30);
    const devtools = await ui.context().newCDPSession(ui);
    await devtools.send("Input.imeSetComposition", { text: "cha", selectionStart: 3, selectionEnd: 3 });
    await sees(value, "cha");
    await devtools.send("Input.insertText", { text: "茶" });
    await sees(value, "茶");
    await ui.keyboard.insertText("🍵");
    for (const key of ["Control+a", "Control+x"]) await ui.keyboard.press(key);
    await clipboardHas("茶🍵");
    await ui.keyboard.press("Control+v");
    await sees(`[${value}, log]`, ["茶🍵", ["茶🍵"]]);
    await click(30, 70);
    await clipboardHas("from a button");
  });

  it("a select's list opens in the viewer, by mouse and by key, also from a frame", async () => {
    const frame = site.other.page(`<select ${at(10, 10)} onchange="parent.postMessage(value, '*')">
      <option>Green<optgroup label=Dark><option>Black<option disabled>Smoked</optgroup><option>White</select>`);
    await open(`<script>onmessage = (event) => log.push(event.data)</script>
      <iframe src=${frame} ${at(100, 100, "border: 0")}></iframe>`);
    const list = ui.locator(".mirror select");
    await click(120, 118);
    const { x, y } = await list.boundingBox();
    assert.ok(x - box.x === 110 && y - box.y > 120 && y - box.y < 140, `the list is at ${x}, ${y - box.y}`);
    await list.getByText("Black").click();
    await sees("log", ["Black"]);
    await list.waitFor({ state: "detached" });
    await ui.keyboard.press("Space");
    await list.waitFor();
    for (const key of ["ArrowDown", "Enter"]) await ui.keyboard.press(key);
    await sees("log", ["Black", "White"]);
  });

  it("a date's picker opens in the viewer", async () => {
    await open(`<input type=date value=2030-01-02 ${at(20, 20, "width: 120px")} onchange="log.push(value)">`);
    await click(132, 30);
    await ui.locator(".mirror input:open").waitFor();
    await ui.locator(".mirror input").fill("2030-03-04");
    await sees("log", ["2030-03-04"]);
    await ui.keyboard.press("Escape");
  });

  it("the person answers a dialog, a permission and a sign-in", async () => {
    const locked = site.route(({ headers }, response) => {
      const known = headers.authorization === `Basic ${btoa("mei:right")}`;
      response.writeHead(known ? 200 : 401, { "www-authenticate": "Basic realm=tea" }).end();
    });
    await open(`<button ${at(20, 20)} onclick="log.push(prompt('Name?'))">a</button>
      <button ${at(20, 60)} onclick="Notification.requestPermission().then((state) => log.push(state))">b</button>
      <button ${at(20, 100)} onclick="fetch('${locked}').then(({ status }) => log.push(status))">c</button>`);
    const answer = async (name) => {
      await button(name).click();
      await ui.locator(".prompt").waitFor({ state: "detached" });
      box = await mirrorShows(ui, colour);
    };
    await click(25, 28);
    await ui.getByLabel("Your answer").fill("Mei");
    await answer("OK");
    await click(25, 68);
    await answer("Allow");
    await click(25, 108);
    await ui.getByLabel("User name").fill("mei");
    await button("Sign in").click();
    await ui.getByText("did not accept").waitFor();
    await ui.getByLabel("User name").fill("mei");
    await ui.getByLabel("Password").fill("right");
    await answer("Sign in");
    await sees("log", ["Mei", "granted", 200]);
  });

  it("the tab shows its icon, and a search goes through its frames", async () => {
    const png = PNG.sync.write(new PNG({ width: 16, height: 16 }));
    const icon = site.page(png, { headers: { "content-type": "image/png" } });
    const frame = site.other.page(`tea<script>document.onselectionchange = () => parent.postMessage(1, "*")</script>`);
    await open(`<link rel=icon href=${icon}>Tea and tea<iframe src=${frame}></iframe>
      <script>onclick = () => log[0] = "click"; onmessage = () => log[0] = "frame"</script>`);
    await ui.locator(`img[src$="${png.toString("base64")}"]`).waitFor();
    await click(400, 300);
    // The search takes another way to the page, and would go on from the caret of a click that it had overtaken.
    await sees("log", ["click"]);
    await ui.keyboard.press("Control+f");
    await ui.keyboard.type("tea");
    await ui.getByText("1 of 3").waitFor();
    const current = `String([...(CSS.highlights.get("sidebar-current-match") ?? [])])`;
    await sees(current, "Tea");
    await ui.keyboard.press("Enter");
    await sees(current, "tea");
    await ui.keyboard.press("Enter");
    await ui.getByText("3 of 3").waitFor();
    await ui.keyboard.press("Escape");
    await sees("log", ["frame"]);
  });

  it("frames have the viewer's density and the set quality, end with a sharp one, and stop with the viewer", async () => {
    await open(`<p>${"Some words to draw. ".repeat(80)}</p><script>onkeyup = (event) => log.push(event.key)</script>`);
    await ui.close();
    await sees("[innerWidth, innerHeight]", [1280, 800]);
    ui = await viewer.open({ deviceScaleFactor: 2 });
    const frames = [];
    ui.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => Buffer.isBuffer(payload) && frames.push(payload)),
    );
    await ui.reload();
    box = await mirrorShows(ui, colour);
    await sees("[innerWidth, devicePixelRatio]", [700, 2]);
    frames.length = 0;
    await agent.js("document.body.style.color = 'navy'");
    // A JPEG's first quantisation step is 800 / quality up to 50, and its frame header has its width.
    const step = (jpeg) => jpeg[jpeg.indexOf("ffdb", 0, "hex") + 5];
    const width = (jpeg) => jpeg.readUInt16BE(jpeg.indexOf("ffc0", 0, "hex") + 7);
    await until(
      "a rough frame, then a sharp one",
      () => frames.some((f) => step(f) === 80) && step(frames.at(-1)) <= 2,
    );
    assert.deepEqual([width(frames.findLast((f) => step(f) === 80)), width(frames.at(-1))], [1400, 1400]);

    await click(300, 400);
    await ui.keyboard.down("Shift");
    await ui.goto("about:blank");
    await sees("[log, innerWidth, devicePixelRatio]", [["Shift"], 1280, 1]);
  });
});
