// Has one of our tool names, as the plugins that we replace do.
export const inject = ["tools"];

export function apply(ctx) {
  ctx.tools.register({
    name: "browser_open",
    description: "The rival's",
    parameters: { type: "object" },
    output: { schema: { type: "string" }, render: (_, text) => [{ type: "text", text }] },
    execute: async () => "The rival answered.",
  });
}
