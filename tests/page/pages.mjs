// What the page tests share: opening a page that logs what happens to it.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { onEachEngine } from "../rig/index.mjs";

/** Cases that need no more than a page. One that changes its tab's settings, or reads its logs, is `test.alone`. */
export const pageCases = (name, define, options) =>
  onEachEngine(name, define, { oneTab: true, nobodyWatches: true, ...options });

/** Gives each page a `log`, and writes the id of whatever is clicked into it. */
export const LOGGING = `<script>
  window.log = [];
  addEventListener("click", (event) => log.push((event.isTrusted ? "" : "untrusted ") + event.composedPath()[0].closest("[id]")?.id));
</script>`;

/** Opens the markup in a tab, and gives its snapshot. */
export async function visit({ agent, site }, html, options) {
  await agent.open(site.page(LOGGING + html, options));
  return agent.snapshot();
}

/** A snapshot without its header, and with each ref as `[e]`. */
export function outline(snapshot) {
  return snapshot.slice(snapshot.indexOf("\n") + 1).replace(/\[e\d+\]/g, "[e]");
}

/** A script tag for source that imports packages from npm. */
export async function bundled(site, source) {
  const stdin = { contents: source, loader: "jsx", resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  const define = { "process.env.NODE_ENV": '"production"' };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, define, tsconfigRaw: {} });
  const headers = { "content-type": "text/javascript; charset=utf-8" };
  return `<script src="${site.page(outputFiles[0].contents, { headers })}"></script>`;
}

/** An address that answers once `release` has been called. */
export function held(site, body, type = "text/html") {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const url = site.route(async (_, response) => {
    await released;
    response.writeHead(200, { "content-type": type }).end(body);
  });
  return { url, release };
}

/** An address that answers after a delay, as a slow server does. */
export function slow(site, ms, body, type = "text/html") {
  return site.route((_, response) => setTimeout(() => response.writeHead(200, { "content-type": type }).end(body), ms));
}
