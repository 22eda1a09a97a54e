// The part of DSH's interface that the plugin uses. It is restated here so that the plugin depends on no DSH package.

import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";

export interface Agent {
  id: string;
  ctx: Context;
  options: Route;
  session: {
    header: { cwd?: string; parentSession?: string; origin?: "subagent" };
    requestHeader(): { config: Route } | undefined;
  };
}

interface Route {
  provider?: string;
  model?: string;
}

export interface Execution {
  agent?: Agent;
  signal: AbortSignal;
}

/** A stored image, opaque to us. */
export type Attachment = object;

export type Block = { type: "text"; text: string } | { type: "image"; attachment: Attachment };

export interface Tool<Output = unknown> {
  name: string;
  description: string;
  parameters: object;
  output: { schema: object; render(args: unknown, output: Output): Block[] };
  execute(args: unknown, execution: Execution): Promise<Output>;
}

export interface WebServer {
  port: number;
  /** From 0.2 on, where the server may have TLS or another address. */
  getOrigin?(): string;
  register(route: {
    kind: "prefix";
    path: string;
    handler(request: IncomingMessage, response: ServerResponse): Promise<void>;
  }): () => void;
  registerUpgrade(route: {
    path: string;
    handler(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void>;
  }): () => void;
}

interface Services {
  webServer: WebServer;
  /** From 0.2 on. */
  workingDirectory: { get(session: Agent["session"]): string | undefined };
  agents: { list(): Agent[] };
  attachments: { saveImage(image: { data: Uint8Array; mediaType: string }): Promise<Attachment> };
  llm: { resolveModelInfo(provider: string, model: string): Promise<{ inputModalities?: string[] }> };
}

export interface Context {
  tools: { register(tool: Tool): () => void; get(name: string, agent?: Agent): Tool | undefined };
  systemPrompt: { section(section: { name: string; order: number; text: string }): void };
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  on(event: "agent/created" | "agent/disposed", listener: (event: { agent: Agent }) => unknown): void;
  /** Runs `use` if and while DSH has those services. */
  inject<Name extends keyof Services>(names: Name[], use: (ctx: Context & Pick<Services, Name>) => void): void;
  effect(setUp: () => () => unknown): void;
}
