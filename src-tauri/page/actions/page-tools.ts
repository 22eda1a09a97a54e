// The tools that the page offers through WebMCP. All that its own world says of them is page text.

import type { PageTool } from "../../types/common.ts";
import type { ToolAnswer } from "../../types/script.ts";
import { askMainWorld } from "../dom/page-listeners.ts";
import { clip } from "../dom/text.ts";
import type { ToolCall } from "../main-world/signals.ts";

const MOST_TOOLS = 100;
const LONGEST_DESCRIPTION = 1000;
const LONGEST_SCHEMA = 10_000;
const LONGEST_ANSWER = 200_000;

let listed: PageTool[] = [];
let lastId = 0;
let onOutcome: ((answer: ToolAnswer) => void) | undefined;

function parsed(detail: unknown): Record<string, unknown> {
  try {
    return Object(JSON.parse(String(detail)));
  } catch {
    return {};
  }
}

export function noteTool(detail: unknown): void {
  const { name, description, inputSchema } = parsed(detail);
  if (typeof name !== "string" || listed.length >= MOST_TOOLS || listed.some((tool) => tool.name === name)) return;
  listed.push({
    name: clip(name, 128),
    description: clip(String(description), LONGEST_DESCRIPTION),
    inputSchema: clip(String(inputSchema), LONGEST_SCHEMA),
  });
}

export function noteToolOutcome(detail: unknown): void {
  const { id, threw, text } = parsed(detail);
  if (id === lastId) onOutcome?.({ kind: threw ? "threw" : "returned", text: clip(String(text), LONGEST_ANSWER) });
}

export function pageTools(): PageTool[] {
  listed = [];
  if (window === top) askMainWorld("sidebar-ask-tools");
  return listed;
}

export function callPageTool(name: string, input: string, limitMs: number): Promise<ToolAnswer> {
  return new Promise((resolve) => {
    onOutcome = resolve;
    setTimeout(resolve, limitMs, { kind: "late" });
    // So that the timers and requests of the tool count as the action's.
    askMainWorld("sidebar-input");
    askMainWorld("sidebar-call-tool", JSON.stringify({ id: ++lastId, name, input } satisfies ToolCall));
  });
}
