// WebMCP's `document.modelContext`, which neither engine offers: https://webmachinelearning.github.io/webmcp/

import type { PageTool } from "../../types/common.ts";
import type { Ask, Signal, ToolCall, ToolOutcome } from "./signals.ts";

interface Tool {
  name: string;
  description: string;
  inputSchema?: object;
  execute(input: object): unknown;
}

const { CustomEvent } = globalThis;

/** The draft's default policy gives tools to the top document and to frames of its origin. */
function topIfSameOrigin(): Window | undefined {
  try {
    return top?.document ? top : undefined;
  } catch {
    return undefined;
  }
}

/** Pages that were written for MCP answer with its list of contents. */
function textOf(answer: unknown): string {
  if (typeof answer === "string" || answer === undefined) return answer ?? "";
  const { content } = Object(answer);
  const isPlain = Array.isArray(content) && content.every((part) => typeof part?.text === "string");
  return isPlain && !("structuredContent" in Object(answer))
    ? content.map(({ text }) => text).join("\n")
    : (JSON.stringify(answer) ?? "");
}

class ModelContext extends EventTarget {
  ontoolchange: ((event: Event) => void) | null = null;
  readonly #tools = new Map<string, { listed: PageTool; execute: Tool["execute"] }>();
  readonly #host = topIfSameOrigin();

  constructor() {
    super();
    this.addEventListener("toolchange", (event) => this.ontoolchange?.(event));
    this.#onAsk("sidebar-ask-tools", () => {
      for (const { listed } of this.#tools.values()) this.#signal("sidebar-tool", listed);
    });
    this.#onAsk("sidebar-call-tool", (event) => this.#call(event));
  }

  async registerTool(tool: Tool, { signal }: { signal?: AbortSignal } = {}): Promise<void> {
    const { name, description, inputSchema, execute } = tool;
    if (name === undefined || description === undefined || typeof execute !== "function")
      throw new TypeError("A tool needs a name, a description and an execute function.");
    if (!/^[\w.-]{1,128}$/.test(name) || description === "" || this.#tools.has(name))
      throw new DOMException("The tool's name is taken or not valid, or it has no description.", "InvalidStateError");
    const schema = inputSchema === undefined ? "" : JSON.stringify(inputSchema);
    signal?.throwIfAborted();
    this.#tools.set(name, { listed: { name, description: String(description), inputSchema: schema }, execute });
    signal?.addEventListener("abort", () => this.#tools.delete(name) && this.#announce());
    this.#announce();
  }

  #announce(): void {
    queueMicrotask(() => this.dispatchEvent(new Event("toolchange")));
  }

  #onAsk(type: Ask, listener: (event: Event) => void): void {
    this.#host?.performance.addEventListener(type, (event) => document.defaultView && listener(event));
  }

  #signal(type: Signal, detail: PageTool | ToolOutcome): void {
    this.#host?.dispatchEvent(new CustomEvent(type, { detail: JSON.stringify(detail) }));
  }

  async #call(event: Event): Promise<void> {
    const { id, name, input }: ToolCall = JSON.parse((event as CustomEvent).detail);
    const { execute } = this.#tools.get(name) ?? {};
    if (!execute) return;
    event.stopImmediatePropagation();
    try {
      const answer = await execute(JSON.parse(input));
      this.#signal("sidebar-tool-outcome", { id, threw: Object(answer).isError === true, text: textOf(answer) });
    } catch (thrown) {
      this.#signal("sidebar-tool-outcome", { id, threw: true, text: String(thrown) });
    }
  }
}

export function offerModelContext(): void {
  if (!isSecureContext) return;
  let context: ModelContext | undefined;
  const property = { get: () => (context ??= new ModelContext()), enumerable: true, configurable: true };
  Object.defineProperty(Document.prototype, "modelContext", property);
  // Earlier drafts had it there, and pages still look.
  Object.defineProperty(Navigator.prototype, "modelContext", property);
}
