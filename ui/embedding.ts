// How the UI is shown: by itself, or in a frame of DSH's page, which then chooses its session, theme and language.

import type { Language, Theme } from "./protocol.ts";

const query = new URLSearchParams(location.search);

export const IS_PANEL = query.has("session");

/** DSH's look comes in the fragment, which can change without a reload. */
export function hostLook(): { theme?: Theme; language?: Language } {
  const look = new URLSearchParams(IS_PANEL ? location.hash.slice(1) : "");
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
