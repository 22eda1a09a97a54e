// A process that stands still is known only by a deadline, so each case takes one.

import assert from "node:assert/strict";
import { kindsOf, WITH_NETWORK_PROCESS, withVictim, works } from "../faults/support.mjs";
import { onEachEngine } from "../rig/index.mjs";

onEachEngine(
  "stopped processes",
  (test, engine) => {
    for (const kind of kindsOf(engine).filter((kind) => kind !== "network")) {
      test(`a ${kind} process that stands still gives page-hung, and a navigation replaces it`, (rig) =>
        withVictim(rig, async ({ victim, signal }) => {
          await signal(kind, "SIGSTOP");
          await victim.refused("page-hung", "screenshot");
          await works(victim, rig.site);
        }));
    }

    test("a network process that stands still passes no load for done", (rig) =>
      withVictim(rig, async ({ victim, signal, resume }) => {
        await signal("network", "SIGSTOP");
        const url = rig.site.page("<title>new</title>");
        const reply = await victim.call("sidebar_browser", { action: "navigate", url, waitUntil: "load" });
        // An engine may also replace the process, and load the page after all.
        if (reply.ok && !reply.value.loading) assert.equal(rig.site.hits(url).length, 1);
        else if (!reply.ok) assert.match(reply.error.code, /^navigation-/);
        resume();
        await works(victim, rig.site);
      }));
  },
  WITH_NETWORK_PROCESS,
);
