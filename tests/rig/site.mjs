import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const MODULES = fileURLToPath(new URL("../../node_modules", import.meta.url));
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json" };

/** One loopback origin. Tests add pages as they go; `/npm/…` serves the installed packages. */
class Origin {
  /** Every request so far: `{method, path, query, headers, body}`. */
  requests = [];
  #routes = new Map();
  #folders = new Map([["/npm/", MODULES]]);
  #server = createServer((request, response) => this.#serve(request, response).catch(() => response.destroy()));

  async listen(host) {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://${host}:${this.#server.address().port}`;
    return this;
  }

  /** Serves `handler(request, response)` at a new address, or at `path`, and returns the address. */
  route(handler, path = `/r${this.#routes.size}`) {
    this.#routes.set(path, handler);
    return this.origin + path;
  }

  page(html, { path, status = 200, headers = {} } = {}) {
    return this.route((_, response) => {
      response.writeHead(status, { "content-type": "text/html; charset=utf-8", ...headers });
      response.end(typeof html === "string" ? `<!doctype html>${html}` : html);
    }, path);
  }

  folder(prefix, directory) {
    this.#folders.set(prefix, directory);
    return this.origin + prefix;
  }

  /** The requests that an address got. */
  hits(url) {
    return this.requests.filter((request) => request.path === new URL(url).pathname);
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  async #serve(incoming, response) {
    const { pathname: path, searchParams: query } = new URL(incoming.url, this.origin);
    const request = { method: incoming.method, path, query, headers: incoming.headers, body: await buffer(incoming) };
    this.requests.push(request);
    if (this.#routes.has(path)) return this.#routes.get(path)(request, response);
    const [prefix, directory] = [...this.#folders].find(([prefix]) => path.startsWith(prefix)) ?? [];
    const file = prefix && (await readFile(join(directory, path.slice(prefix.length))).catch(() => undefined));
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(file || "not found");
  }
}

/** A site, with a second one as `other`. Their hosts differ, so Chromium gives their frames separate processes. */
export async function startSite() {
  const site = await new Origin().listen("127.0.0.1");
  site.other = await new Origin().listen("localhost");
  site.stop = () => {
    site.close();
    site.other.close();
  };
  return site;
}
