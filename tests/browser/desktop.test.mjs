// What the person can have the app do outside itself, and what only they can allow.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { held } from "../page/pages.mjs";
import { onEachEngine, until } from "../rig/index.mjs";
import { account, withViewer } from "./support.mjs";

/** A stand-in for the desktop's opener, which writes down what it was given. */
const programs = mkdtempSync(join(tmpdir(), "sidebar-browser-opener-"));
writeFileSync(join(programs, "xdg-open"), '#!/bin/sh\necho "$1" >> "$HOME/opened"\n', { mode: 0o755 });
process.on("exit", () => rmSync(programs, { recursive: true }));

const opened = (app, address) =>
  until(address, async () =>
    (await readFile(join(app.home, "opened"), "utf8").catch(() => "")).split("\n").includes(address),
  );

onEachEngine(
  "the desktop",
  (plain) => {
    const test = withViewer(plain);

    test("gets a tab's address, and a download's folder", async ({ app, agent, site, viewer }) => {
      const url = site.page("Tea");
      viewer.send("openInSystemBrowser", { tab: await agent.open(url) });
      await opened(app, url);
      await agent.page("download", { url });
      const { id } = await viewer.sees("the download", ({ downloads }) =>
        downloads.find(({ state }) => state === "done"),
      );
      viewer.send("showDownload", { download: id });
      await opened(app, `${pathToFileURL(app.downloads)}/`);
    });

    test("a page's wish for the location is put to the person, whose refusal reaches it", async ({
      agent,
      site,
      viewer,
    }) => {
      const [signal, refused] = [held(site, ""), site.page("")];
      const ask = `navigator.geolocation.getCurrentPosition(() => {}, ({ code }) => fetch("${refused}?code=" + code))`;
      const tab = await agent.open(
        site.page(`<script>onload = () => setTimeout(() => fetch("${signal.url}").then(() => ${ask}))</script>`),
      );
      await viewer.take(agent);
      signal.release();
      const { id, question } = await viewer.prompt(tab);
      assert.deepEqual(question, { kind: "permission", permission: "location" });
      viewer.send("answer", { prompt: id, answer: { kind: "refuse" } });
      assert.equal((await until("the refusal", () => site.hits(refused)[0])).query.get("code"), "1");
    });

    test("shareLogins starts a new session on the person's logins", async ({ app, site, viewer }) => {
      const { signIn, who } = account(site);
      const [person, later] = [app.agent({ session: "default" }), app.agent()];
      await person.open(signIn);
      await viewer.set("shareLogins", true);
      assert.equal(await who(later), "mei");
      await later.end();
    });
  },
  { env: { PATH: programs + delimiter + process.env.PATH } },
);
