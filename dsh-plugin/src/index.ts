// The DSH plugin's half in DSH's process: lists the app's tools and forwards calls.
// The names, schemas and guide come from the app's binary.
import { App, type Catalog, type Config } from "./app.ts";
import type { Agent, Block, Context, Tool } from "./dsh.ts";
import { present } from "./images.ts";
import { servePanel } from "./panel.ts";
import { Sessions } from "./sessions.ts";

export const name = "sidebar-browser";
export const inject = ["tools", "systemPrompt"];

/** DSH keeps 1000 to 3100 for guidance on tools. */
const GUIDE_ORDER = 2500;

interface Output {
  /** For DSH's code mode. */
  value: unknown;
  content: Block[];
}

export async function apply(ctx: Context, config?: Config): Promise<void> {
  const app = new App(config ?? {});
  // A plugin that throws stops DSH from booting.
  const catalog = await app.catalog().catch((why) => console.error(`${name}: no tools, because ${why.message}`));
  if (!catalog) return;

  const sessions = new Sessions(ctx, app);
  const tools = catalog.tools.map((tool) => define(ctx, sessions, tool));
  ctx.systemPrompt.section({
    name: `${name}:guide`,
    order: GUIDE_ORDER,
    text: `# The browser tools\n\n${catalog.guide}`,
  });

  ctx.inject(["webServer"], (ctx) => servePanel(ctx, app, sessions));

  // Not before the first agent: by then other plugins have their names, and taking one of those would stop the boot.
  let taken: Tool[] | undefined;
  const equip = (agent: Agent) => {
    sessions.add(agent);
    taken ??= tools.filter((tool) => !register(ctx, tool));
    // Ours goes over another plugin's. A tool that the agent's filter hides stays hidden.
    for (const tool of tools) {
      const seen = ctx.tools.get(tool.name, agent);
      const isRivals = taken.includes(tool) || seen?.description !== tool.description;
      if (seen && isRivals) ctx.effect(() => register(agent.ctx, tool) ?? (() => {}));
    }
  };
  ctx.get("agents")?.list().forEach(equip);
  ctx.on("agent/created", ({ agent }) => equip(agent));
  ctx.on("agent/disposed", ({ agent }) => sessions.end(agent.id));
  ctx.effect(() => () => sessions.endAll());
}

/** Nothing if the name is taken there. Asking first would not do: in code mode, DSH may not show a tool that it has. */
function register(ctx: Context, tool: Tool): (() => void) | undefined {
  try {
    return ctx.tools.register(tool);
  } catch (why) {
    if (/already registered/.test(String(why))) return undefined;
    throw why;
  }
}

function outputSchemaOf({ outputSchema }: Catalog["tools"][number]): object {
  const block = { type: "object", properties: { type: { type: "string" }, text: { type: "string" } } };
  const properties = { value: outputSchema, content: { type: "array", items: block } };
  return { type: "object", properties, required: ["value", "content"] };
}

function define(ctx: Context, sessions: Sessions, tool: Catalog["tools"][number]): Tool<Output> {
  return {
    name: tool.name,
    description: tool.description,
    parameters: tool.inputSchema,
    output: { schema: outputSchemaOf(tool), render: (_, output) => output.content },
    async execute(args, execution) {
      const reply = await sessions.call(tool.name, args, execution);
      if (!reply.ok) throw new Error(reply.text);
      const images = await Promise.all((reply.images ?? []).map((image) => present(ctx, execution.agent, image)));
      return { value: reply.value ?? null, content: [{ type: "text", text: reply.text }, ...images] };
    },
  };
}
