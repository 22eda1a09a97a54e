// Each DSH agent is one session of the app.
import { randomUUID } from "node:crypto";
import type { Reply } from "../../src-tauri/types/common.ts";
import type { Attention, Cue } from "../contract.ts";
import type { App, Caller } from "./app.ts";
import type { Agent, Context, Execution } from "./dsh.ts";

const APPROVAL_POLL_MS = 500;
const PANEL_ACTIONS = new Map<string, Cue["kind"]>([
  ["show", "open"],
  ["hide", "close"],
]);

export class Sessions {
  readonly #ctx: Context;
  readonly #app: App;
  /** The sessions that we have opened and not ended. */
  readonly #open = new Map<string, Caller>();
  readonly #ending = new Set<Promise<void>>();
  /** The conversation of each subagent. */
  readonly #parents = new Map<string, string>();
  readonly #cues = new Map<string, Cue>();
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

  /** The conversations in which an agent waits for the person. */
  waiting(): string[] {
    return [...new Set([...this.#asking, ...this.#approving].map((session) => this.#parents.get(session) ?? session))];
  }

  async call(tool: string, args: unknown, { agent, signal }: Execution): Promise<Reply> {
    const session = agent?.id ?? `dsh-${process.pid}`;
    const workspace = agent && (this.#ctx.get("workingDirectory")?.get(agent.session) ?? agent.session.header.cwd);
    const hasPanel = this.#ctx.get("webServer") !== undefined;
    const caller: Caller = { session, profile: this.#parents.get(session), workspace, hasPanel };
    // The app reads a live session's id as the profile which that session is on.
    if (caller.profile && !this.#open.has(caller.profile)) {
      await this.#send(
        { ...caller, session: caller.profile, profile: undefined },
        "sidebar_browser",
        { action: "list" },
        signal,
      );
    }
    if (tool === "browser_request_human") {
      this.#asking.add(session);
      this.#openPanels(session, caller.profile);
      return this.#send(caller, tool, args, signal).finally(() => this.#asking.delete(session));
    }
    const action = tool === "sidebar_browser" && args instanceof Object && "action" in args && args.action;
    const kind = PANEL_ACTIONS.get(String(action).trim().toLowerCase());
    if (kind) this.#cue(session, kind);
    const ended = new AbortController();
    const watch = setInterval(() => this.#lookForApproval(caller, ended.signal), APPROVAL_POLL_MS);
    const reply = await this.#send(caller, tool, args, signal).finally(() => {
      clearInterval(watch);
      ended.abort();
      this.#approving.delete(session);
    });
    const loadsPage = args instanceof Object && "url" in args;
    if (reply.ok && loadsPage && !this.#cues.has(session)) this.#cue(session, "firstPage");
    return reply;
  }

  /** Any call may come to wait for the person. */
  async #lookForApproval({ session, profile }: Caller, callEnded: AbortSignal): Promise<void> {
    const isWaiting = (await this.#app.status(session))?.awaitsApproval;
    if (callEnded.aborted) return;
    if (!isWaiting) return void this.#approving.delete(session);
    if (!this.#approving.has(session)) this.#openPanels(session, profile);
    this.#approving.add(session);
  }

  #openPanels(session: string, parent = session): void {
    for (const conversation of [session, parent]) this.#cue(conversation, "open");
  }

  #cue(conversation: string, kind: Cue["kind"]): void {
    this.#cues.set(conversation, { id: randomUUID(), kind });
  }

  #send(caller: Caller, tool: string, args: unknown, signal: AbortSignal): Promise<Reply> {
    this.#open.set(caller.session, caller);
    return this.#app.call(caller, tool, args, signal);
  }

  /** A conversation of DSH's page can be opened again, also after a restart, so its session stays until it expires. */
  end(session: string): void {
    const isSubagent = this.#parents.delete(session);
    this.#cues.delete(session);
    const caller = this.#open.get(session);
    this.#open.delete(session);
    if (!caller || (caller.hasPanel && !isSubagent)) return;
    const ending = this.#app.end(session).finally(() => this.#ending.delete(ending));
    this.#ending.add(ending);
  }

  async endAll(): Promise<void> {
    for (const session of this.#open.keys()) this.end(session);
    await Promise.all(this.#ending);
  }
}
