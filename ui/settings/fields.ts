// Every setting, with its group and the kind of its control. A key that is missing here does not compile.

import type { Settings } from "../protocol.ts";

export const GROUPS = ["window", "agents", "files", "logins", "chromium"] as const;

export type Control =
  | { kind: "switch" }
  | { kind: "choice"; options: string[] }
  /** Its range comes from the app. */
  | { kind: "number" }
  /** Stored in milliseconds. */
  | { kind: "minutes" }
  /** Left empty, it goes back to its default. */
  | { kind: "text"; example?: string }
  | { kind: "lines"; example: string };

/** `siteRules` has a list of its own. */
export type FieldName = Exclude<keyof Settings, "siteRules">;

export const FIELDS: Record<FieldName, Control & { group: (typeof GROUPS)[number] }> = {
  theme: { group: "window", kind: "choice", options: ["system", "light", "dark"] },
  language: { group: "window", kind: "choice", options: ["system", "en", "zh"] },
  alwaysOnTop: { group: "window", kind: "switch" },
  engine: { group: "window", kind: "choice", options: ["native", "chromium"] },
  startUrl: { group: "window", kind: "text" },
  searchUrl: { group: "window", kind: "text" },
  proxy: { group: "window", kind: "text", example: "http://127.0.0.1:7890" },
  allowUnsandboxed: { group: "window", kind: "switch" },

  allowNativeInput: { group: "agents", kind: "switch" },
  allowEval: { group: "agents", kind: "switch" },
  allowedHosts: { group: "agents", kind: "lines", example: "example.com" },
  agentLayout: { group: "agents", kind: "choice", options: ["desktop", "pane"] },
  agentView: { group: "agents", kind: "choice", options: ["follow", "whole"] },
  width: { group: "agents", kind: "number" },
  height: { group: "agents", kind: "number" },
  humanIdleMs: { group: "agents", kind: "minutes" },
  tools: { group: "agents", kind: "choice", options: ["all", "sidebar", "browser"] },
  port: { group: "agents", kind: "number" },

  allowUploads: { group: "files", kind: "switch" },
  fileRoots: { group: "files", kind: "lines", example: "/srv/shared" },
  downloadDir: { group: "files", kind: "text" },

  approval: { group: "logins", kind: "choice", options: ["everyChange", "consequences", "never"] },
  persistentProfile: { group: "logins", kind: "switch" },
  shareLogins: { group: "logins", kind: "switch" },

  executablePath: { group: "chromium", kind: "text" },
  cdpEndpoint: { group: "chromium", kind: "text", example: "http://127.0.0.1:9222" },
  chromiumArgs: { group: "chromium", kind: "lines", example: "--lang=en-GB" },
  headed: { group: "chromium", kind: "switch" },
  quality: { group: "chromium", kind: "number" },
  maxSessions: { group: "chromium", kind: "number" },
  idleTimeoutMs: { group: "chromium", kind: "minutes" },
};
