// How the UI is shown: by itself, or in a frame of DSH's page, which then chooses its session, theme and language.

import { PANEL_PATH, STORED_KEY } from "../dsh-plugin/contract.ts";
import type { Language, Theme } from "./protocol.ts";

const query = new URLSearchParams(location.search);

/** The DSH plugin serves it, and not the app. */
export const IS_IN_DSH = location.pathname.startsWith(PANEL_PATH);
export const IS_PANEL = query.has("session");
/** The agent that a panel is for. It can also show the person's own tabs, where an ended session's marked tabs go. */
export const PANELS_AGENT = query.get("agent") ?? query.get("session");
export const WORKSPACE = query.get("workspace");
export const SHOWS_ONLY_SETTINGS = query.has("settings");

export const storedKey = (): string => localStorage.getItem(STORED_KEY) ?? "";

/** A panel's connection is for one session. */
export function loadPanelOf(session: string): void {
  const url = new URL(location.href);
  url.searchParams.set("agent", PANELS_AGENT ?? "");
  url.searchParams.set("session", session);
  location.replace(url);
}

export function socketAddress(path: string): URL {
  const url = new URL(path, location.href);
  if (IS_IN_DSH) url.searchParams.set("key", storedKey());
  // DSH's desktop app has a scheme of its own, which carries no sockets.
  const host: object & { __DSH_TRANSPORT__?: { streamBaseUrl?: string } } = IS_IN_DSH ? parent : {};
  const { origin } = new URL(host.__DSH_TRANSPORT__?.streamBaseUrl || url);
  return new URL(url.pathname + url.search, origin.replace("http", "ws"));
}

/** DSH's look comes in the fragment, which can change without a reload. */
export function hostLook(): { theme?: Theme; language?: Language } {
  const look = new URLSearchParams(IS_IN_DSH ? location.hash.slice(1) : "");
  const [theme, language] = [look.get("theme"), look.get("language")];
  return {
    ...((theme === "light" || theme === "dark") && { theme }),
    ...(language && { language: language.startsWith("zh") ? "zh" : "en" }),
  };
}

export function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
}
