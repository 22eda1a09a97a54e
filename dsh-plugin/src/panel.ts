// The panel's routes on DSH's port. Before DSH 0.2 anyone can reach them, so none gives the viewer's key, and all that touch the app
// ask for it.
import { createHash, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { IncomingMessage } from "node:http";
import { connect, isIP } from "node:net";
import { type Duplex, pipeline, Readable } from "node:stream";
import { PANEL_PATH } from "../contract.ts";
import { type App, STATUS_PATH } from "./app.ts";
import type { Context, WebServer } from "./dsh.ts";
import { isSavedImage, seesImages } from "./images.ts";
import type { Sessions } from "./sessions.ts";

type Answer = [status: number, type?: string, body?: string | Buffer | Readable];

const HEADERS = {
  // DSH's desktop app has a scheme of its own, and its sockets go to loopback.
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self' ws://127.0.0.1:*; " +
    "img-src data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};
const TEXT = "text/plain; charset=utf-8";
/** Longer than a page takes to load, and short enough to notice a new binary or key. */
const REMEMBERED_MS = 2000;

/** Strangers must not be able to start a process with each request. */
function remembered<Value>(ask: () => Promise<Value>): () => Promise<Value> {
  let latest: { value: Promise<Value>; at: number } | undefined;
  return () => {
    if (!latest || Date.now() - latest.at > REMEMBERED_MS) latest = { value: ask(), at: Date.now() };
    return latest.value;
  };
}

const NO_SESSION = { state: "idle", views: [], activeViewId: null, request: null, watching: false };

const json = (value: unknown): Answer => [200, "application/json", JSON.stringify(value)];
const addressOf = (request: IncomingMessage) => new URL(request.url ?? "", "http://dsh");
const digest = (text: string) => createHash("sha256").update(text).digest();

export function servePanel(ctx: Context & { webServer: WebServer }, app: App, sessions: Sessions): void {
  const [files, viewerKey] = [remembered(() => app.uiFiles()), remembered(() => app.viewerKey())];
  const isKey = async (given: unknown) => timingSafeEqual(digest(String(given)), digest(await viewerKey()));

  const agentOf = (id: string | null) =>
    ctx
      .get("agents")
      ?.list()
      .find((agent) => agent.id === id);

  /** As the plugin that we replace serves it, without a key. So it tells only of DSH's agents, as DSH's own routes do. */
  async function answerStatus(request: IncomingMessage): Promise<Answer> {
    // Any other name could be a site's own, which it has pointed at this machine.
    const { hostname } = new URL(`http://${request.headers.host}`);
    const isDirect = hostname === "localhost" || isIP(hostname.replace(/^\[|\]$/g, "")) > 0;
    if (!isDirect && !(await isKey(request.headers["x-viewer-key"]))) return [403];
    const agent = agentOf(addressOf(request).searchParams.get("agentId"));
    return json((agent && (await app.status(agent.id))) ?? NO_SESSION);
  }

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { pathname, searchParams } = addressOf(request);
    const route = pathname.slice(PANEL_PATH.length);
    if (route === "/") return [200, "text/html; charset=utf-8", (await files()).html];
    if (route === "/main.js") return [200, "text/javascript; charset=utf-8", (await files()).script];
    if (route === "/main.css") return [200, "text/css; charset=utf-8", (await files()).style];
    const session = searchParams.get("session") ?? "";
    if (route === "/attention") return json(sessions.attention(session));
    if (route === "/waiting") return json(sessions.waiting());
    if (route === "/pairing-command") return [200, TEXT, app.pairingCommand()];
    if (!(await isKey(request.headers["x-viewer-key"]))) return [403];
    if (route === "/check") return [204];
    if (route === "/start") return app.start().then(() => [204]);
    if (route === "/sees-images") return json(await seesImages(ctx, agentOf(session)));
    if (route === "/download") {
      const file = await app.download(searchParams.get("id") ?? "", await viewerKey());
      return [file.statusCode ?? 502, "application/octet-stream", file];
    }
    const path = searchParams.get("path") ?? "";
    return route === "/image" && isSavedImage(path) ? [200, "image/png", await readFile(path)] : [404];
  }

  /** Joins a WebSocket to the app's, as if it had come to the app's own port. */
  async function relay(name: string, request: IncomingMessage, near: Duplex, head: Buffer) {
    const { searchParams } = addressOf(request);
    const key = searchParams.get("key");
    if (!(await isKey(key))) return void near.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    for (const ours of ["key", "window"]) searchParams.delete(ours);
    const { host, hostname, port } = await app.address();
    const passed = Object.entries(request.headers).filter(([header]) =>
      /^(upgrade|connection|sec-websocket-.*)$/.test(header),
    );
    const lines = [
      `GET /view/${key}/${name}?${searchParams} HTTP/1.1`,
      `host: ${host}`,
      ...passed.map((pair) => pair.join(": ")),
    ];
    const far = connect({ host: hostname, port: Number(port), noDelay: true });
    far.write(Buffer.concat([Buffer.from(`${lines.join("\r\n")}\r\n\r\n`), head]));
    pipeline(near, far, near, () => far.destroy());
  }

  for (const [path, respond] of [
    [PANEL_PATH, answer],
    [STATUS_PATH, answerStatus],
  ] as const) {
    ctx.effect(() =>
      ctx.webServer.register({
        kind: "prefix",
        path,
        async handler(request, response) {
          const [status, type = TEXT, body] = await respond(request).catch((why): Answer => [503, TEXT, why.message]);
          response.writeHead(status, { ...HEADERS, "content-type": type });
          if (body instanceof Readable) pipeline(body, response, () => {});
          else response.end(body);
        },
      }),
    );
  }
  for (const name of ["ws", "mirror"]) {
    ctx.effect(() =>
      ctx.webServer.registerUpgrade({
        path: `${PANEL_PATH}/${name}`,
        handler: (request, near, head) => relay(name, request, near, head).catch(() => void near.destroy()),
      }),
    );
  }

  // Only at a terminal: a log may have other readers.
  if (!process.stderr.isTTY) return;
  const origin = () => ctx.webServer.getOrigin?.() ?? `http://127.0.0.1:${ctx.webServer.port}`;
  viewerKey()
    .then((key) => new URL(`${PANEL_PATH}/#key=${key}`, origin()))
    .then((link) => console.error(`sidebar-browser: to use the browser's panel, open this once: ${link}`))
    // The panel itself asks for the key.
    .catch(() => {});
}
