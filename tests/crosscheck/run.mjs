// Usage: node tests/crosscheck/run.mjs [--steps 200] [--seed 1] [--at-once 2] [URL[,URL]]...
// Without addresses it walks the suite's own pages. A pair gives each engine a server of its own.

import { parseArgs } from "node:util";
import { startSite } from "../rig/index.mjs";
import { servePages } from "./pages.mjs";
import { startCrosscheck } from "./walk.mjs";

const STEPS_OF_A_WALK = 20;
const option = (value) => ({ type: "string", default: value });
const options = { steps: option("200"), seed: option("1"), "at-once": option("2") };
const { values, positionals } = parseArgs({ options, allowPositionals: true });

const [site, check] = await Promise.all([startSite(), startCrosscheck()]);
const pages = positionals.length ? positionals : Object.values(await servePages(site));
let [walks, taken, found] = [0, 0, 0];
async function keepWalking() {
  while (taken < Number(values.steps) && walks < Number(values.steps)) {
    const [urls, seed] = [pages[walks % pages.length].split(","), `${values.seed}.${walks++}`];
    const result = await check.walk({ urls, seed, steps: STEPS_OF_A_WALK });
    taken += result.taken;
    found += result.disagreements.length;
    for (const one of result.disagreements) console.log(JSON.stringify(one));
  }
}
try {
  await Promise.all(Array.from({ length: Number(values["at-once"]) }, keepWalking));
} finally {
  await check.stop();
  site.stop();
}
console.log(`${taken} steps in ${walks} walks: ${found} disagreements`);
process.exitCode = found ? 1 : 0;
