import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { CHROMIUM, OFFLINE } from "./app.mjs";

/** Someone else's Chromium, with a port for `cdpEndpoint`. */
export async function startDebuggable(test, profile) {
  const args = [...OFFLINE, "--remote-debugging-port=0"];
  const context = await chromium.launchPersistentContext(profile, { executablePath: CHROMIUM, args });
  test.after(() => context.close());
  const [port, path] = (await readFile(join(profile, "DevToolsActivePort"), "utf8")).split("\n");
  return { context, port, path };
}
