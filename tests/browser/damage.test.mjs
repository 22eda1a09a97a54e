// What a start makes of a data folder that is not as we left it.

import assert from "node:assert/strict";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { it } from "node:test";
import { makeHome, until } from "../rig/index.mjs";
import { startWith, viewerOf } from "./support.mjs";

/** The contents of the files that were set aside from `stem`, oldest first. The log must name the last. */
async function setAside(app, stem) {
  const names = (await readdir(app.dataDir)).filter((name) => name.startsWith(`${stem}.damaged-`)).sort();
  await until(`a word on ${stem}`, () => app.output.includes(names.at(-1)));
  return Promise.all(names.map((name) => readFile(join(app.dataDir, name), "latin1")));
}

it("sets each damaged state file aside, says so, and overwrites none", async (t) => {
  let app;
  t.after(() => app?.stop());
  const earlier = [];
  for (const [text, cause] of [
    ['{"version": 1, "sess', /is damaged at line 1/],
    ["", /is damaged/],
    ['{"version": 1,\n"sessions": 7}', /is damaged at line 2/],
  ]) {
    await app?.quit();
    app = await startWith({ "state.json": text }, app?.folders);
    earlier.push(text);
    assert.deepEqual(await setAside(app, "state"), earlier);
    const viewer = await viewerOf(app);
    assert.match((await until("the message in the UI", () => viewer.failures[0])).message, cause);
    viewer.close();
  }
  await app.quit();
  assert.equal(JSON.parse(await readFile(join(app.dataDir, "state.json"))).version, 1);
});

it("tells the person of damaged history and hashes, and keeps both files", async (t) => {
  const app = await startWith({ "places.json": '{"version": 1, "pag', "secrets.json": "[]" });
  t.after(app.stop);
  assert.deepEqual([await setAside(app, "places"), await setAside(app, "secrets")], [['{"version": 1, "pag'], ["[]"]]);
  const viewer = await viewerOf(app);
  await until("both messages in the UI", () => viewer.failures.length === 2);
  assert.match(viewer.failures[0].message, /bookmarks.*places\.damaged/);
  assert.match(viewer.failures[1].message, /password.*secrets\.damaged/);
  viewer.close();
});

it("leaves a newer state file untouched, and says why it does not start", async (t) => {
  const [folders, newer] = [await makeHome(), '{"sessions": {}, "version": 2}'];
  t.after(() => rm(folders.home, { recursive: true }));
  await assert.rejects(startWith({ "state.json": newer }, folders), /a newer release wrote it, in format 2/);
  assert.equal(await readFile(join(folders.dataDir, "state.json"), "utf8"), newer);
  assert.deepEqual(
    (await readdir(folders.dataDir)).filter((name) => name.startsWith("state")),
    ["state.json"],
  );
});

it("sets a damaged key aside, and works with a new one", async (t) => {
  const app = await startWith({ "agent.key": "short", "viewer.key": Buffer.from([0xff, 0]) });
  t.after(app.stop);
  assert.deepEqual([await setAside(app, "agent"), await setAside(app, "viewer")], [["short"], ["\xff\0"]]);
  await app.agent().page("help");
  assert.equal((await fetch(await app.link())).status, 200);
});

it("removes the draft of a write that a kill cut short, and nothing of the user's", async (t) => {
  const app = await startWith({ ".sidebar-browser-draft-a1b2c3": '{"version": 1, "sess', ".tmpa1b2c3": "mine" });
  t.after(app.stop);
  const left = (await readdir(app.dataDir)).filter((name) => name.endsWith("a1b2c3"));
  assert.deepEqual(left, [".tmpa1b2c3"]);
});
