// DSH's theme and language, and the plugin's own words in that language.

import { outcomes as enOutcomes } from "../../ui/words/en-approval.ts";
import { errors as enErrors, steps as enSteps } from "../../ui/words/en-steps.ts";
import { outcomes as zhOutcomes } from "../../ui/words/zh-approval.ts";
import { errors as zhErrors, steps as zhSteps } from "../../ui/words/zh-steps.ts";
import type { Context } from "./dsh.ts";
import { storeOf } from "./store.ts";

const en = {
  browser: "Browser",
  about: "The agent’s tabs, live",
  open: "Open the browser",
  resize: "Resize the browser",
  screenshot: "Screenshot",
  failed: "Failed",
  waiting: "Another agent needs you",
  waitingIn: (title: string) => `The agent of “${title}” needs you in the browser`,
  back: "Back to the conversation",
  pointed: (name: string, tab: string) => `(I pointed at ${name} in browser tab ${tab}; “picked” gives its ref.)`,
  show: "Show",
  steps: enSteps,
  errors: enErrors,
  outcomes: enOutcomes,
};

const zh: typeof en = {
  browser: "浏览器",
  about: "实时查看智能体的标签页",
  open: "打开浏览器",
  resize: "调整浏览器宽度",
  screenshot: "截图",
  failed: "失败",
  waiting: "另一个智能体需要你协助",
  waitingIn: (title) => `“${title}”的智能体需要你在浏览器中协助`,
  back: "返回对话",
  pointed: (name, tab) => `（我在浏览器标签页 ${tab} 中指出了 ${name}，可用“picked”取得它的 ref。）`,
  show: "查看",
  steps: zhSteps,
  errors: zhErrors,
  outcomes: zhOutcomes,
};

export type Words = typeof en;

export const look = storeOf({ theme: "light", language: "en", words: en });

export function followLook(ctx: Context): void {
  const read = () => {
    const language = ctx.locale.getLocale().active;
    look.set({ theme: ctx.theme.getTheme().active.colorScheme, language, words: language.startsWith("zh") ? zh : en });
  };
  ctx.on("locale/change", read);
  ctx.on("theme/change", read);
  read();
}
