// Writes down the id of each agent.
import { appendFileSync } from "node:fs";

export function apply(ctx, { file }) {
  ctx.on("agent/created", ({ agent }) => appendFileSync(file, `${agent.id}\n`));
}
