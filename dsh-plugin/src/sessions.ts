// Each DSH agent is one session of the app.
import { randomUUID } from "node:crypto";
import type { Reply } from "../../src-tauri/types/common.ts";
import type { Attention } from "../contract.ts";
import type { App, Caller } from "./app.ts";
import type { Agent, Context, Execution } from "./dsh.ts";

export class Sessions {
  readonly #ctx: Context;
  readonly #app: App;
  /** The sessions that we have opened and not ended. */
  readonly #open = new Set<string>();
  readonly #ending = new Set<Promise<void>>();
  /** The conversation of each subagent. */
  readonly #parents = new Map<string, string>();
  readonly #cues = new Map<string, string>();
  /** Those that wait for the person. */
  readonly #asking = new Set<string>();

  constructor(ctx: Context, app: App) {
    this.#ctx = ctx;
    this.#app = app;
  }

  add(agent: Agent): void {
    // A fork has a parent too, but is a conversation of its own.
    const { parentSession: parent, origin } = agent.session.header;
    if (parent && origin === "subagent") this.#parents.set(agent.id, this.#parents.get(parent) ?? parent);
  }

  attention(conversation: string): Attention {
    const helped = [...this.#asking].find((session) => this.#parents.get(session) === conversation);
    const session = this.#asking.has(conversation) ? conversation : (helped ?? conversation);
    return { session, isAsking: this.#asking.has(session), cue: this.#cues.get(conversation) };
  }

  async call(tool: string, args: unknown, { agent, signal }: Execution): Promise<Reply> {
    const session = agent?.id ?? `dsh-${process.pid}`;
    const workspace = agent && (this.#ctx.get("workingDirectory")?.get(agent.session) ?? agent.session.header.cwd);
    const hasPanel = this.#ctx.get("webServer") !== undefined;
    const caller: Caller = { session, profile: this.#parents.get(session), workspace, hasPanel };
    // The app reads a live session's id as the profile which that session is on.
    if (caller.profile && !this.#open.has(caller.profile)) {
      await this.#send({ session: caller.profile, workspace }, "sidebar_browser", { action: "list" }, signal);
    }
    if (tool === "browser_request_human") {
      this.#asking.add(session);
      for (const conversation of [session, caller.profile ?? session]) this.#cues.set(conversation, randomUUID());
      return this.#send(caller, tool, args, signal).finally(() => this.#asking.delete(session));
    }
    const reply = await this.#send(caller, tool, args, signal);
    const loadsPage = args instanceof Object && "url" in args;
    if (reply.ok && loadsPage && !this.#cues.has(session)) this.#cues.set(session, randomUUID());
    return reply;
  }

  #send(caller: Caller, tool: string, args: unknown, signal: AbortSignal): Promise<Reply> {
    this.#open.add(caller.session);
    return this.#app.call(caller, tool, args, signal);
  }

  end(session: string): void {
    this.#parents.delete(session);
    this.#cues.delete(session);
    if (!this.#open.delete(session)) return;
    const ending = this.#app.end(session).finally(() => this.#ending.delete(ending));
    this.#ending.add(ending);
  }

  async endAll(): Promise<void> {
    for (const session of this.#open) this.end(session);
    await Promise.all(this.#ending);
  }
}
