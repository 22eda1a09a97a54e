// Each DSH agent is one session of the app.
import type { Reply } from "../../src-tauri/types/common.ts";
import type { App, Caller } from "./app.ts";
import type { Agent, Execution } from "./dsh.ts";

export class Sessions {
  readonly #app: App;
  /** The sessions that we have opened and not ended. */
  readonly #open = new Set<string>();
  readonly #ending = new Set<Promise<void>>();
  readonly #parents = new Map<string, string>();

  constructor(app: App) {
    this.#app = app;
  }

  add(agent: Agent): void {
    const parent = agent.session.header.parentSession;
    if (parent) this.#parents.set(agent.id, this.#parents.get(parent) ?? parent);
  }

  async call(tool: string, args: unknown, { agent, signal }: Execution): Promise<Reply> {
    const session = agent?.id ?? `dsh-${process.pid}`;
    const caller: Caller = { session, profile: this.#parents.get(session), workspace: agent?.session.header.cwd };
    // The app reads a live session's id as the profile which that session is on.
    if (caller.profile && !this.#open.has(caller.profile)) {
      const parent = { session: caller.profile, workspace: caller.workspace };
      await this.#send(parent, "sidebar_browser", { action: "list" }, signal);
    }
    return this.#send(caller, tool, args, signal);
  }

  #send(caller: Caller, tool: string, args: unknown, signal: AbortSignal): Promise<Reply> {
    this.#open.add(caller.session);
    return this.#app.call(caller, tool, args, signal);
  }

  end(session: string): void {
    this.#parents.delete(session);
    if (!this.#open.delete(session)) return;
    const ending = this.#app.end(session).finally(() => this.#ending.delete(ending));
    this.#ending.add(ending);
  }

  async endAll(): Promise<void> {
    for (const session of this.#open) this.end(session);
    await Promise.all(this.#ending);
  }
}
