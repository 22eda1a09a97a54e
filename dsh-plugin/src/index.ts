// The DSH plugin: lists the app's tools and forwards calls. The names, schemas and guide come from the app's binary.
import { App, type Catalog, type Config } from "./app.ts";
import type { Agent, Block, Context, Tool } from "./dsh.ts";
import { present } from "./images.ts";
import { Sessions } from "./sessions.ts";

export const name = "sidebar-browser";
export const inject = ["tools", "systemPrompt"];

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

  const sessions = new Sessions(app);
  const tools = catalog.tools.map((tool) => define(ctx, sessions, tool));
  ctx.systemPrompt.section({ name: `${name}:guide`, order: 150, text: `# The browser tools\n\n${catalog.guide}` });

  // Not before the first agent: by then other plugins have their names, and taking one of those would stop the boot.
  const equip = (agent: Agent) => {
    sessions.add(agent);
    for (const tool of tools) {
      if (!ctx.tools.get(tool.name)) ctx.tools.register(tool);
      // Ours goes over another plugin's. A tool that the agent's filter hides stays hidden.
      const seen = ctx.tools.get(tool.name, agent);
      if (seen && seen.execute !== tool.execute) ctx.effect(() => agent.ctx.tools.register(tool));
    }
  };
  ctx.get("agents")?.list().forEach(equip);
  ctx.on("agent/created", ({ agent }) => equip(agent));
  ctx.on("agent/disposed", ({ agent }) => sessions.end(agent.id));
  ctx.effect(() => () => sessions.endAll());
}

function define(ctx: Context, sessions: Sessions, tool: Catalog["tools"][number]): Tool<Output> {
  return {
    name: tool.name,
    description: tool.description,
    parameters: tool.inputSchema,
    output: { schema: { type: "object" }, render: (_, output) => output.content },
    async execute(args, execution) {
      const reply = await sessions.call(tool.name, args, execution);
      if (!reply.ok) throw new Error(reply.text);
      const images = await Promise.all((reply.images ?? []).map((image) => present(ctx, execution.agent, image)));
      return { value: reply.value ?? null, content: [{ type: "text", text: reply.text }, ...images] };
    },
  };
}
