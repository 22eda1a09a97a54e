// The UI's languages. English gives the shape, so a phrase that another language lacks does not compile.

import type { Language } from "../protocol.ts";
import { en } from "./en.ts";
import { zh } from "./zh.ts";

export type Words = typeof en;

export function wordsFor(language: Language): Words {
  return (language === "system" ? navigator.language : language).startsWith("zh") ? zh : en;
}
