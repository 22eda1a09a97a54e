// A browser call in the conversation: one line, which opens to the call's arguments and result.

import { useEffect, useState } from "react";
import { SAVED_AT, STORED_KEY } from "../contract.ts";
import type { CallBlock, CardProps, Content, Context } from "./dsh.ts";
import { fetchWithKey } from "./fetch-with-key.ts";
import { look, type Words } from "./look.ts";
import { Globe, place } from "./panel.tsx";
import { outcomeOf, shortfallOf } from "./shortfall.ts";

type Action = keyof Words["steps"];

/** The action that each tool stands for, where its arguments name none. */
export const TOOLS: Record<string, Action> = {
  sidebar_browser: "status",
  sidebar_page: "snapshot",
  browser_open: "open",
  browser_read: "read",
  browser_snapshot: "snapshot",
  browser_click: "click",
  browser_type: "type",
  browser_press: "press",
  browser_screenshot: "screenshot",
  browser_navigate: "navigate",
  browser_tabs: "list",
  browser_request_human: "requestHuman",
};
const TAB_ACTIONS: Record<string, Action> = { create: "open", select: "focus" };

/** They are as the model wrote them, so any part may be missing or of another type. */
function argumentsOf(block: CallBlock): Record<string, string | undefined> {
  try {
    const written = Object.entries(JSON.parse((block.kind ? block.call?.argsRaw : block.argsRaw) ?? ""));
    return Object.fromEntries(written.filter((pair): pair is [string, string] => typeof pair[1] === "string"));
  } catch {
    return {};
  }
}

function lineOf(tool: string, args: Record<string, string | undefined>, result: string, { steps }: Words): string {
  const named = args.action ?? "";
  const action = Object.hasOwn(steps, named) ? (named as Action) : (TAB_ACTIONS[named] ?? TOOLS[tool] ?? "status");
  // A result begins with what was done to which element, as in `clicked button "Pay"`.
  const element = (args.ref || args.selector) && /^[^\n"]*\w+ "((?:[^"\\\n]|\\.)+)"/.exec(result)?.[1];
  const target = args.url?.replace(/^https?:\/\//, "") || args.contains || element;
  const subject = action === "press" ? args.key : action === "flow" || action === "callTool" ? args.name : target;
  return steps[action]?.(subject ? `“\u2068${subject}\u2069”` : undefined) ?? tool;
}

/** A vision model's picture is one of DSH's attachments, and a text-only model's is a file. */
async function pictureOf(
  ctx: Context,
  { sessionId, loadImage }: CardProps,
  part: Content,
): Promise<Blob | string | undefined> {
  if (part.type === "text") {
    const path = part.text.slice(part.text.lastIndexOf(SAVED_AT) + SAVED_AT.length);
    const response = await fetchWithKey("image", { path });
    return response.ok ? response.blob() : undefined;
  }
  if (loadImage) return loadImage(part.attachment);
  const read = await ctx.get("sessions")?.binding(sessionId)?.session.readAttachment(part.attachment.attachmentId);
  return read?.ok ? new Blob([Uint8Array.from(read.value.data)], { type: part.attachment.mediaType }) : undefined;
}

function Picture({ load }: { load(): Promise<Blob | string | undefined> }) {
  const { words } = look.use();
  const [source, setSource] = useState<string>();
  const [isLarge, setLarge] = useState(false);
  const [pairings, setPairings] = useState(0);
  useEffect(() => {
    const left = new AbortController();
    addEventListener("storage", ({ key }) => key === STORED_KEY && setPairings(pairings + 1), { signal: left.signal });
    const show = (picture: Blob | string | undefined) => {
      if (!(picture instanceof Blob)) return setSource(picture);
      if (left.signal.aborted) return;
      const url = URL.createObjectURL(picture);
      left.signal.addEventListener("abort", () => URL.revokeObjectURL(url));
      setSource(url);
    };
    load().then(show, () => {});
    return () => left.abort();
  }, [pairings]);
  return source ? (
    <button type="button" className="sb-picture" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
      <img src={source} alt={words.screenshot} />
    </button>
  ) : null;
}

export function Card({ ctx, ...props }: CardProps & { ctx: Context }) {
  const { toolName, block, sessionId } = props;
  const { words } = look.use();
  const args = argumentsOf(block);
  const [first, ...rest] = block.kind ? block.content : [];
  const result = first?.type === "text" ? first.text : "";
  const hasFailed = block.kind !== undefined && block.isError;
  const shortfall = shortfallOf(result, hasFailed, words);
  const outcome = shortfall ?? outcomeOf(result, words);
  const picture = rest.find((part) => part.type === "image" || part.text.includes(SAVED_AT));
  return (
    <div className="sb-card" data-running={!block.kind}>
      <details>
        <summary>
          <Globe />
          <span>{lineOf(toolName, args, hasFailed ? "" : result, words)}</span>
          {shortfall && <em title={result}>{shortfall}</em>}
        </summary>
        <pre>{[block.kind ? block.call?.argsRaw : block.argsRaw, result].join("\n\n").trim()}</pre>
      </details>
      {picture && <Picture load={() => pictureOf(ctx, props, picture)} />}
      {toolName === "browser_request_human" && (
        <div className="sb-request">
          <p dir="auto">{args.reason}</p>
          {outcome ?? (
            <button type="button" className="sb-button" onClick={() => place.get()?.setOpen(sessionId, true)}>
              {words.open}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
