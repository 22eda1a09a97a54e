// Stands in for the service that DSH has from 0.2 on.
export function apply(ctx, { folder }) {
  ctx.provide("workingDirectory", { get: () => folder });
}
