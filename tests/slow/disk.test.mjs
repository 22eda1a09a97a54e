// Full and read-only disks are small tmpfs mounts, so this file runs itself again in a mount namespace of its own.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdir, readdir, readFile, rm, stat, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { fileURLToPath } from "node:url";
import { filesHolding, viewerOf } from "../browser/support.mjs";
import { ENGINES, makeHome, startApp, startDisplay, startSite, until } from "../rig/index.mjs";

const mount = (options, folder) => execFileSync("mount", ["-t", "tmpfs", "-o", options, "tmpfs", folder]);

async function fill(folder) {
  const ballast = join(folder, "ballast");
  await assert.rejects(writeFile(ballast, Buffer.alloc(65 * 2 ** 20)), { code: "ENOSPC" });
  return () => rm(ballast);
}

async function survivesItsDisks(engine, t) {
  const [display, site, folders] = await Promise.all([startDisplay(), startSite(), makeHome()]);
  const { dataDir, downloads, workspace } = folders;
  await mkdir(dataDir);
  mount("size=64m,mode=700", dataDir);
  mount("size=1m", downloads);
  mount("ro", workspace);
  const app = await startApp({ display, engine, folders });
  t.after(async () => {
    await app.quit();
    site.stop();
    display.stop();
    execFileSync("umount", ["--lazy", dataDir, downloads, workspace]);
    await rm(folders.home, { recursive: true });
  });
  const [agent, viewer] = [app.agent(), await viewerOf(app)];
  const tabId = await agent.open(site.page("<title>Work</title>"));
  const file = (bytes) => site.page(Buffer.alloc(bytes), { headers: { "content-disposition": "attachment" } });

  assert.match((await agent.refused("download-failed", "download", { url: file(2 ** 22) })).text, /space|storage/i);
  assert.deepEqual(await readdir(downloads), []);
  assert.match((await agent.refused("download-failed", "download", { url: file(9), path: "a" })).text, /read-only/);
  assert.match((await agent.refused("bad-path", "screenshot", { path: "a.png" })).text, /read-only/);

  await viewer.set("quality", 70);
  await agent.browser("finalize", { tabId, mark: "handoff" });
  const marks = async () => JSON.parse(await readFile(join(dataDir, "state.json"))).sessions[1].tabs[0].mark;
  const free = await fill(dataDir);
  assert.match((await agent.browser("finalize", { tabId, mark: "deliverable" })).text, /not survive.*No space/);
  assert.match((await agent.ok("browser_screenshot")).text, /could not be kept.*No space/);
  viewer.send("saveSetting", { key: "quality", settings: { quality: 80 } });
  for (const name of ["state.json", "config.toml"]) {
    await until(`a word on ${name}`, () => viewer.failures.some(({ message }) => message.match(`${name}.*No space`)));
  }
  assert.equal(await readFile(join(dataDir, "config.toml"), "utf8"), "quality = 70\n");
  assert.equal(await marks(), "handoff");
  assert.equal(await agent.js("document.title"), "Work");

  await free();
  await until("the state to be written after all", async () => (await marks()) === "deliverable");
  await agent.page("download", { url: file(9) });

  await agent.js(`localStorage.draft = "kept"`);
  await app.quit();
  await until(
    "the draft to be on the disk",
    async () => (await filesHolding(join(dataDir, "profiles"), "draft")).length,
  );
  const freeAgain = await fill(dataDir);
  // Without room for its endpoint the app does not start.
  await truncate(join(dataDir, "ballast"), (await stat(join(dataDir, "ballast"))).size - 2 ** 15);
  const again = await startApp({ display, engine, folders });
  const returned = again.agent({ session: agent.session });
  const onFullDisk = await returned.call("sidebar_page", { action: "snapshot" });
  assert.match(onFullDisk.text, /KiB left/);
  await freeAgain();
  await returned.browser("reload");
  assert.equal(await returned.js("localStorage.draft"), "kept");
  await again.quit();

  execFileSync("mount", ["--bind", "-o", "ro", dataDir, dataDir]);
  await assert.rejects(startApp({ display, engine, folders }), /Read-only file system/);
  execFileSync("umount", [dataDir]);
}

if (process.argv.includes("--inside")) {
  for (const engine of ENGINES) it(`on ${engine}`, (t) => survivesItsDisks(engine, t));
} else {
  it("a full or read-only disk gives clear errors, and loses no file of ours", () => {
    const again = [process.execPath, "--test-reporter=spec", fileURLToPath(import.meta.url), "--inside"];
    const options = { encoding: "utf8", env: { ...process.env, NODE_TEST_CONTEXT: undefined } };
    const { status, stdout, stderr } = spawnSync("unshare", ["--map-root-user", "--mount", ...again], options);
    assert.equal(status, 0, stdout + stderr);
  });
}
