// A process dies or stands still in mid-action: the call tells the truth, the tab recovers, and nobody else suffers.

import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { isRunning, onEachEngine, until } from "../rig/index.mjs";
import { kindsOf, stalled, WITH_NETWORK_PROCESS, withVictim, works } from "./support.mjs";

onEachEngine(
  "faults",
  (test, engine) => {
    for (const kind of kindsOf(engine).filter((kind) => kind !== "network")) {
      test(`a ${kind} process that is killed during an action gives page-crashed`, (rig) =>
        withVictim(rig, async ({ victim, signal }) => {
          const { url, reached } = stalled(rig.site);
          // The click's handler blocks the page until it dies.
          await victim.js(
            `void (onmousedown = () => { const x = new XMLHttpRequest(); x.open("GET", "${url}", false); x.send() })`,
          );
          const click = victim.refused("page-crashed", "click", { selector: "button" });
          await reached();
          await signal(kind, "SIGKILL");
          await click;
          await victim.browser("reload", { waitUntil: "load", timeoutMs: 20_000 });
          assert.equal((await victim.page("click", { selector: "button" })).value.title, "clicked");
        }));
    }

    test("a form's answer whose process was killed is not sent again unasked", (rig) =>
      withVictim(rig, async ({ victim, signal }) => {
        const action = rig.site.page("<title>Thanks</title>");
        const url = rig.site.page(`<form action="${action}" method=post><button>Order</button></form>`);
        await victim.browser("navigate", { url, waitUntil: "load", timeoutMs: 20_000 });
        await victim.page("click", { selector: "button" });
        await signal("page", "SIGKILL");
        const hasCrashed = async () =>
          (await victim.call("sidebar_page", { action: "read" })).error?.code === "page-crashed";
        await until("the crash", hasCrashed);
        const reload = { action: "reload", waitUntil: "load", timeoutMs: 20_000 };
        await victim.fails("unfulfilled", "sidebar_browser", reload);
        assert.deepEqual([await hasCrashed(), rig.site.hits(action).length], [true, 1]);
        const { title } = (await victim.ok("sidebar_browser", { ...reload, onDialog: "accept" })).value;
        assert.deepEqual([title, rig.site.hits(action).length], ["Thanks", 2]);
      }));

    test("a click's result waits for a message that a busy network process holds up", (rig) =>
      withVictim(rig, async ({ victim, signal, resume }) => {
        await victim.js(`void (onclick = () => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => document.body.append("Arrived");
        port2.postMessage(0);
      })`);
        await signal("network", "SIGSTOP");
        setTimeout(resume, 400);
        assert.match((await victim.page("click", { selector: "button" })).value.observed.changes, /Arrived/);
      }));

    test("a network process that is killed fails the load and the download, and leaves no part of a file", (rig) =>
      withVictim(rig, async ({ victim, signal }) => {
        const { app, site } = rig;
        const file = stalled(site, (response) =>
          response.writeHead(200, { "content-length": 1e6 }).write("x".repeat(5000)),
        );
        const download = victim.refused("download-failed", "download", { url: file.url });
        await until("the file to begin", async () => (await readdir(app.downloads, { recursive: true })).length);
        await signal("network", "SIGKILL");
        await download;
        await until("the folder to be empty", async () => (await readdir(app.downloads)).length === 0);
        await works(victim, site);

        const page = stalled(site);
        const load = victim.fails("navigation-failed", "sidebar_browser", {
          action: "navigate",
          url: page.url,
          timeoutMs: 20_000,
        });
        await page.reached();
        await signal("network", "SIGKILL");
        await load;
        await works(victim, site);
      }));

    test("a page process that stands still gives way to a navigation", (rig) =>
      withVictim(rig, async ({ victim, signal }) => {
        const stopped = await signal("page", "SIGSTOP");
        await works(victim, rig.site);
        await until("a stopped process to go", async () => (await Promise.all(stopped.map(isRunning))).includes(false));
      }));
  },
  WITH_NETWORK_PROCESS,
);
