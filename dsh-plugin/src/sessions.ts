// Each DSH agent is one session of the app.
import { randomUUID } from "node:crypto";
import type { Reply } from "../../src-tauri/types/common.ts";
import type { Attention } from "../contract.ts";
import type { App, Caller } from "./app.ts";
import type { Agent, Context, Execution } from "./dsh.ts";

const APPROVAL_POLL_MS = 500;

export class Sessions {
  readonly #ctx: Context;
  readonly #app: App;
  /** The sessions that we have opened and not ended. */
  readonly #open = new Set<string>();
  readonly #ending = new Set<Promise<void>>();
  /** The conversation of each subagent. */
  readonly #parents = new Map<string, string>();
  readonly #cues = new Map<string, string>();
  /** Those that wait for the person's help, and for their approval. */
  readonly #asking = new Set<string>();
  readonly #approving = new Set<string>();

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
    const waiting = [...this.#asking, ...this.#approving];
    const helped = waiting.find((session) => this.#parents.get(session) === conversation);
    const session = waiting.includes(conversation) ? conversation : (helped ?? conversation);
    return { session, isAsking: waiting.includes(session), cue: this.#cues.get(conversation) };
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
      this.#openPanels(session, caller.profile);
      return this.#send(caller, tool, args, signal).finally(() => this.#asking.delete(session));
    }
    const watch = setInterval(() => this.#lookForApproval(caller), APPROVAL_POLL_MS);
    const reply = await this.#send(caller, tool, args, signal).finally(() => {
      clearInterval(watch);
      this.#approving.delete(session);
    });
    const loadsPage = args instanceof Object && "url" in args;
    if (reply.ok && loadsPage && !this.#cues.has(session)) this.#cues.set(session, randomUUID());
    return reply;
  }

  /** Any call may come to wait for the person. */
  async #lookForApproval({ session, profile }: Caller): Promise<void> {
    const isWaiting = (await this.#app.status(session))?.awaitsApproval;
    if (!isWaiting) return void this.#approving.delete(session);
    if (!this.#approving.has(session)) this.#openPanels(session, profile);
    this.#approving.add(session);
  }

  #openPanels(session: string, parent = session): void {
    for (const conversation of [session, parent]) this.#cues.set(conversation, randomUUID());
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
