// Puts an installed binary through the main job, by its commands alone: node tests/server/main-job.mjs BINARY
// It runs on every system. Started by root, it runs the binary as `nobody`.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { chown, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { PNG } from "pngjs";
import { environment, refOf, startDisplay, startSite, until } from "../rig/index.mjs";
import { SAFE_OPTIONS } from "./support.mjs";

const binary = resolve(process.argv[2]);
const onLinux = process.platform === "linux";
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
const home = await mkdtemp(join(tmpdir(), "sidebar-browser-install-"));
if (user.uid) await chown(home, user.uid, user.gid);
const [site, display] = await Promise.all([startSite(), onLinux && startDisplay()]);
const env = onLinux
  ? { ...environment(home, display), TMPDIR: home }
  : { ...process.env, SIDEBAR_BROWSER_HOME: join(home, "data"), DSH_HOME: join(home, "dsh") };

const options = { ...user, env, cwd: home, timeout: 120_000 };
const run = (...args) =>
  promisify(execFile)(binary, args, options).then(
    ({ stdout }) => stdout.trim(),
    (failure) => assert.fail(`${args.join(" ")}: ${failure.stdout}${failure.stderr || failure.message}`),
  );
const call = (tool, args) => run("call", tool, JSON.stringify(args));

const app = execFile(binary, SAFE_OPTIONS, { ...options, timeout: 0 });
const exited = new Promise((resolve) => app.on("exit", resolve));
app.stderr.pipe(process.stderr);
try {
  await until("the app", () => run("endpoint").catch(() => false));
  for (const engine of onLinux ? ["native", "chromium"] : ["chromium"]) {
    const action = site.page("<p>Thanks");
    const url = site.page(`<form action="${action}"><label>Tea <input name=tea></label><button>Order</button></form>`);
    const snapshot = await call("sidebar_browser", { action: "open", url, engine, snapshot: true });
    await call("sidebar_page", { action: "type", ref: refOf(snapshot, "textbox"), text: "Oolong" });
    await call("sidebar_page", { action: "click", ref: refOf(snapshot, "button") });
    assert.equal((await until("the form", () => site.hits(action)[0])).query.get("tea"), "Oolong");
    const image = (await call("sidebar_page", { action: "screenshot" })).split("\n").at(-1);
    assert.ok(PNG.sync.read(await readFile(image)).width >= 320);
    console.log(`ok       ${engine}: opened, typed, clicked and took a screenshot`);
  }
  await run("setup", "dsh");
  const report = await run("doctor");
  console.log(report);
  assert.doesNotMatch(report, /^(missing|broken)/m);
} finally {
  app.kill();
  await exited;
  site.stop();
  if (display) display.stop();
  await rm(home, { recursive: true, force: true, maxRetries: 10 });
}
