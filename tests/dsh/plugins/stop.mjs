// On SIGUSR2, does what the Stop button of DSH's web app does. DSH then stays until a second one, as that app would.
export function apply(ctx) {
  const signalled = () => new Promise((resolve) => process.once("SIGUSR2", resolve));
  ctx.on("agent/created", async ({ agent }) => {
    await signalled();
    agent.cancel({ kind: "user" });
  });
  ctx.on("tools/execute", async (call, next) => {
    const result = await next();
    if (call.signal.aborted) {
      const keepAlive = setInterval(() => {}, 1000);
      await signalled();
      clearInterval(keepAlive);
    }
    return result;
  });
}
