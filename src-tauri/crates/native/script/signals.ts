// The events by which our scripts in the page's own world speak to `bridge.ts`. A page can forge them.

/** Its `detail` is a level, a space and the text. */
export const CONSOLE_LINE = "sidebar-console";
/** Its `detail` is the origin of a request, which may have been blocked. */
export const REQUESTED = "sidebar-requested";

const { stringify } = JSON;

/** A value as a console shows it. */
export function describe(value: unknown): string {
  try {
    return Array.isArray(value) || value?.toString() === "[object Object]" ? stringify(value) : String(value);
  } catch {
    return `[${typeof value}]`;
  }
}
