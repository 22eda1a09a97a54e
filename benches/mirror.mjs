// The mirror at 1280×800, beside Chromium's raw screencast of the same page in the same run. Prints Markdown.
//
// Both are read by the same WebSocket client, which answers each frame as it arrives and draws nothing, so the difference
// is what the app adds. The pointer's rows use the real viewer.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import WebSocket from "ws";
import { chromiumsOf, mirrorShows } from "../tests/chromium/support.mjs";
import { CHROMIUM, OFFLINE, startApp, startDisplay, startSite, until } from "../tests/rig/index.mjs";
import { startViewer } from "../tests/rig/viewer.mjs";

const SIZE = { width: 1280, height: 800 };
const QUALITY = 62;
const ROUNDS = 3;
const SCROLL_MS = 3000;
const KEYS = 11;

const PAGE = `<html style="background: rgb(240, 240, 200); scrollbar-width: none">
  <b id=count style="position: fixed; right: 8px; font-size: 40px"></b>
  ${Array.from({ length: 600 }, (_, n) => `<p style="margin-left: 20px">${n} ${"The tea is ready. ".repeat(20)}`).join("")}
  <script>
    let [scrolling, keys, presses] = [false, 0, []];
    const step = () => scrolling && (scrollTo(0, (scrollY + 8) % 20000), requestAnimationFrame(step));
    onkeydown = ({ key }) => key === "s" ? (scrolling = !scrolling, step()) : count.textContent = ++keys + Math.random();
    onmousedown = ({ x, y }) => presses.push([x, y]);
  </script>`;

/** Gives frames a second while scrolling, and the times from a key to its frame. */
async function measure(socket, raw) {
  await once(socket, "open");
  let [id, onFrame] = [0, () => {}];
  const send = (message) => socket.send(JSON.stringify(message));
  const command = (method, params) => send({ id: ++id, method, params });
  socket.onmessage = ({ data }) => {
    if (raw) {
      const { method, params } = JSON.parse(data);
      if (method !== "Page.screencastFrame") return;
      command("Page.screencastFrameAck", { sessionId: params.sessionId });
    } else {
      if (typeof data === "string") return;
      send({ type: "drawn" });
    }
    onFrame();
  };
  const press = (key) => {
    const held = { alt: false, ctrl: false, meta: false, shift: false };
    if (raw) command("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
    else send({ type: "key", down: true, key, code: "", keyCode: 0, repeat: false, text: key, held });
  };
  if (raw) {
    command("Emulation.setDeviceMetricsOverride", { ...SIZE, deviceScaleFactor: 1, mobile: false });
    command("Page.startScreencast", { format: "jpeg", quality: QUALITY });
  } else send({ type: "resize", size: SIZE, pixelRatio: 1 });

  await sleep(500);
  press("s");
  await sleep(500);
  let frames = 0;
  onFrame = () => frames++;
  await sleep(SCROLL_MS);
  const rate = (frames * 1000) / SCROLL_MS;
  press("s");

  const delays = [];
  while (delays.length < KEYS) {
    // Past the sharp frame, and at any phase of the display's refresh.
    await sleep(600 + Math.random() * 17);
    const start = performance.now();
    await new Promise((arrived) => {
      onFrame = arrived;
      press("a");
    });
    delays.push(performance.now() - start);
  }
  socket.close();
  return { rate, delays };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In percent of one core, over five seconds. */
async function cpuOf(pids) {
  const ticksOf = (pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    return Number(fields[11]) + Number(fields[12]);
  };
  const before = pids.map(ticksOf);
  await sleep(5000);
  return pids.reduce((sum, pid, index) => sum + ticksOf(pid) - before[index], 0) / 5;
}

const settings = { quality: QUALITY, agentLayout: "pane" };
const [site, app, display] = await Promise.all([startSite(), startApp({ settings }), startDisplay()]);
const native = await startApp({ display, engine: "native", settings });
const mirrorOf = async (app, tab) =>
  new WebSocket(`${(await app.link()).replace("http", "ws")}mirror?tab=${tab}`, { origin: app.url });
const viewer = await startViewer(app);
const rawProfile = join(app.home, "raw");
const reference = await chromium.launchPersistentContext(rawProfile, {
  executablePath: CHROMIUM,
  viewport: null,
  args: [...OFFLINE, "--remote-debugging-port=0"],
});
try {
  const url = site.page(PAGE);
  const agent = app.agent();
  const tab = await agent.open(url);
  await reference.pages()[0].goto(url);
  const [port] = readFileSync(join(rawProfile, "DevToolsActivePort"), "utf8").split("\n");
  const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const raw = targets.find((target) => target.url === url).webSocketDebuggerUrl;
  const nativeAgent = native.agent();
  const nativeTab = await nativeAgent.open(url);
  await nativeAgent.browser("viewport", SIZE);

  const runs = { raw: [], mirror: [], native: [] };
  for (let round = 0; round < ROUNDS; round++) {
    runs.raw.push(await measure(new WebSocket(raw), true));
    runs.mirror.push(await measure(await mirrorOf(app, tab), false));
    runs.native.push(await measure(await mirrorOf(native, nativeTab), false));
  }
  await reference.close();
  const [rawRate, rate, nativeRate] = Object.values(runs).map((all) => median(all.map((run) => run.rate)));
  const [rawDelay, delay, nativeDelay] = Object.values(runs).map((all) => median(all.flatMap((run) => run.delays)));

  const ui = await viewer.open({ viewport: SIZE });
  const errors = [];
  const room = await mirrorShows(ui, [240, 240, 200]);
  for (const { width, height } of [SIZE, { width: 901, height: 603 }]) {
    await ui.setViewportSize({ width, height: Math.round(height + SIZE.height - room.height) });
    const box = await mirrorShows(ui, [240, 240, 200]);
    const points = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => [x, y]));
    points.push([width >> 1, height >> 1]);
    for (const [x, y] of points) await ui.mouse.click(box.x + x, box.y + y);
    await until("the clicks", async () => (await agent.js("presses.length")) === points.length);
    const seen = await agent.js("presses.splice(0)");
    errors.push(Math.max(...points.map(([x, y], n) => Math.hypot(x - seen[n][0], y - seen[n][1]))));
  }
  await ui.close();
  await sleep(2000);
  const idle = await cpuOf([app.pid, ...chromiumsOf(app).map(({ pid }) => pid)]);
  // Frames that the app took in would cost it time even with nobody to send them to.
  await agent.js("(scrolling = true, step(), 1)");
  const unwatched = await cpuOf([app.pid]);

  const fixed = (value) => value.toFixed(1);
  console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${viewer.browser.version()}

| Measure | Raw screencast | Mirror of Chromium | Mirror of a native tab |
|---|--:|--:|--:|
| Frames a second while scrolling | ${fixed(rawRate)} | ${fixed(rate)} | ${fixed(nativeRate)} |
| Key to frame, median of ${ROUNDS * KEYS}, ms | ${fixed(rawDelay)} | ${fixed(delay)} | ${fixed(nativeDelay)} |
| Pointer error at the corners and centre; after a resize, px | | ${errors.join("; ")} | |
| App and engine, unwatched still page, % of a core | | ${fixed(idle)} | |
| App alone, unwatched scrolling page, % of a core | | ${fixed(unwatched)} | |`);
} finally {
  await Promise.all([reference.close(), viewer.stop()]);
  await Promise.all([app.stop(), native.stop()]);
  display.stop();
  site.stop();
}
