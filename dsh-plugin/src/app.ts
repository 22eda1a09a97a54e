// The way to the app: its binary finds or starts it, and HTTP carries the calls.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { json, text } from "node:stream/consumers";
import type { Reply } from "../../src-tauri/types/common.ts";

export const STATUS_PATH = "/api/dsh-browser/status";

export interface Config {
  /** The binary; by default the one on PATH. */
  command?: string;
  /** Its options, such as --data-dir. */
  args?: string[];
}

export interface Catalog {
  tools: { name: string; description: string; inputSchema: object; outputSchema: object }[];
  guide: string;
}

export interface Caller {
  session: string;
  profile?: string;
  workspace?: string;
  hasPanel?: boolean;
}

export interface UiFiles {
  html: string;
  script: string;
  style: string;
}

/** The part of a session's status that the plugin reads. */
export interface Status {
  awaitsApproval: boolean;
}

interface Endpoint {
  url: string;
  token: string;
}

export class App {
  readonly #config: Config;
  #endpoint?: Promise<Endpoint>;

  constructor(config: Config) {
    this.#config = config;
  }

  async catalog(): Promise<Catalog> {
    return JSON.parse(await this.#ask("tools"));
  }

  async uiFiles(): Promise<UiFiles> {
    return JSON.parse(await this.#ask("ui-files"));
  }

  viewerKey(): Promise<string> {
    return this.#ask("pair");
  }

  /** As the person types it to get the viewer's key. */
  pairingCommand(): string {
    const { command = "sidebar-browser", args = [] } = this.#config;
    const given = args.findLastIndex((arg) => /^--data-dir(=|$)/.test(arg));
    const folder = args[given]?.replace(/^--data-dir=?/, "") || (given >= 0 && args[given + 1]);
    const dataDir = folder || process.env.SIDEBAR_BROWSER_HOME;
    return [command, "pair", ...(dataDir ? ["--data-dir", dataDir] : [])].map(shellWord).join(" ");
  }

  /** Of a file in the person's list of downloads. */
  async download(id: string, key: string): Promise<IncomingMessage> {
    const url = new URL(`/view/${key}/download?${new URLSearchParams({ id })}`, await this.address());
    return new Promise((resolve, reject) => request(url, { agent: false }, resolve).on("error", reject).end());
  }

  async start(): Promise<Endpoint> {
    // An app that was only looked for may be gone by now.
    await this.#endpoint?.catch(() => {});
    this.#endpoint ??= this.#findAndWatch("--start");
    return this.#endpoint;
  }

  /** The address of the app, if it is running. */
  async address(): Promise<URL> {
    this.#endpoint ??= this.#findAndWatch();
    return new URL((await this.#endpoint).url);
  }

  async call(caller: Caller, tool: string, args: unknown, signal: AbortSignal): Promise<Reply> {
    const headers = {
      "x-session-id": headerBytes(caller.session),
      "x-profile": headerBytes(caller.profile ?? ""),
      "x-workspace": encodeURIComponent(caller.workspace ?? ""),
      ...(caller.hasPanel && { "x-shows-requests": "1", "x-has-panel": "1" }),
    };
    const endpoint = await this.start();
    return send(endpoint, "POST", `/v1/tools/${tool}`, headers, JSON.stringify(args), signal).catch((why) => {
      if (signal.aborted) throw new Error("[cancelled] the call was stopped, and may have had its effect");
      throw new Error(
        `[engine-unavailable] the app went away before it answered (${why.message}), so the call may or may not have ` +
          "had its effect; the next call starts it again",
      );
    });
  }

  /** Starts nothing. Nothing if the app is not running. */
  async status(session: string): Promise<Status | undefined> {
    const path = `${STATUS_PATH}?${new URLSearchParams({ agentId: session })}`;
    return this.#endpoint?.then((endpoint) => send<Status>(endpoint, "GET", path)).catch(() => undefined);
  }

  /** Starts nothing. A session that this misses expires in the app. */
  async end(session: string): Promise<void> {
    const path = `/v1/sessions/${encodeURIComponent(session)}`;
    await (this.#endpoint ?? this.#find()).then((endpoint) => send(endpoint, "DELETE", path)).catch(() => {});
  }

  /** An idle connection tells us when the app is gone, so that the token never goes to whoever has its port next. */
  async #findAndWatch(...options: string[]): Promise<Endpoint> {
    try {
      const endpoint = await this.#find(...options);
      const { hostname, port } = new URL(endpoint.url);
      const watch = connect(Number(port), hostname);
      await once(watch, "connect");
      const forget = () => {
        watch.destroy();
        this.#endpoint = undefined;
      };
      watch.on("end", forget).on("error", forget).resume().unref();
      return endpoint;
    } catch (why) {
      this.#endpoint = undefined;
      throw new Error(`[engine-unavailable] ${(why as Error).message}`);
    }
  }

  async #find(...options: string[]): Promise<Endpoint> {
    return JSON.parse(await readFile(await this.#ask("endpoint", ...options), "utf8"));
  }

  /** The line that a command prints. It does not wait for more: on Windows a started app keeps the pipe open. */
  #ask(...words: string[]): Promise<string> {
    const { command = "sidebar-browser", args = [] } = this.#config;
    const child = spawn(command, [...words, ...args], { stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
    return new Promise((resolve, reject) => {
      child.on("error", (why) => reject(new Error(`cannot run ${command}: ${why.message}`)));
      createInterface(child.stdout).once("line", resolve);
      const complaint = text(child.stderr);
      child.on("close", async (code) => reject(new Error((await complaint).trim() || `${command} ended with ${code}`)));
    });
  }
}

function shellWord(word: string): string {
  if (process.platform === "win32") return /^[\w\\:./-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Node writes a header as Latin-1, and the app reads it as UTF-8. */
function headerBytes(name: string): string {
  return Buffer.from(name).toString("latin1");
}

/** Not `fetch`, which gives up after 300 s of silence. An agent of its own keeps any proxy out. */
function send<Answer = Reply>(
  endpoint: Endpoint,
  method: string,
  path: string,
  headers: OutgoingHttpHeaders = {},
  body = "",
  signal?: AbortSignal,
): Promise<Answer> {
  const all = { ...headers, authorization: `Bearer ${endpoint.token}` };
  return new Promise<IncomingMessage>((resolve, reject) => {
    const sent = request(endpoint.url + path, { method, headers: all, agent: false, signal }, resolve);
    sent.on("error", reject).end(Buffer.from(body));
  }).then((response) => json(response) as Promise<Answer>);
}
