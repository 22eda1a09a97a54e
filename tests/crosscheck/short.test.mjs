import assert from "node:assert/strict";
import { it } from "node:test";
import { startSite } from "../rig/index.mjs";
import { servePages } from "./pages.mjs";
import { startCrosscheck } from "./walk.mjs";

it("a seeded walk shows no disagreement between results and other sources", { timeout: 300_000 }, async (t) => {
  const [site, check] = await Promise.all([startSite(), startCrosscheck()]);
  t.after(() => check.stop().finally(site.stop));
  const { plain } = await servePages(site);
  assert.deepEqual(await check.walk({ urls: [plain], seed: "1", steps: 12 }), { taken: 12, disagreements: [] });
});
