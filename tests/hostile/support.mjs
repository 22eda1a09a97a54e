// What the tests of hostile pages share.

import assert from "node:assert/strict";
import { memory } from "../rig/index.mjs";

/** The app's own memory, without its engines'. */
export const megabytesOf = async (app) => (await memory(app.pid, "RssAnon")) / 2 ** 20;

/** A reply that a model can take in, in its text and in its value. */
export function assertBounded(reply, bytes = 40_000) {
  assert.ok(Buffer.byteLength(reply.text) <= bytes, `the text has ${reply.text.length} characters`);
  const size = JSON.stringify(reply.value ?? reply.error).length;
  assert.ok(size <= 1_000_000, `the value has ${size} characters`);
  return reply;
}

/** Whatever the page before it did, a tab of the same profile still takes a click. */
export async function assertUsable(agent, site) {
  await agent.open(site.other.page(`<button onclick="textContent = 'Clicked'">Ready</button>`));
  assert.match((await agent.page("click", { selector: "button" })).text, /Clicked/);
}
