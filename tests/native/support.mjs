import { onEachEngine, processesBelow, until } from "../rig/index.mjs";

/** Cases that only this engine has. They share one app, and the session that its window shows. */
export const onNative = (name, define) => onEachEngine(name, define, { only: "native", session: "default" });

/** The id of the app's window, once it is on the screen. */
export const windowOf = (display) =>
  until("the window", () => display.xdotool("search", "--onlyvisible", "--name", "^Sidebar Browser$").catch(() => ""));

export const pageProcessesOf = async (app) =>
  (await processesBelow(app.pid)).filter(({ name }) => name.startsWith("WebKitWeb")).map(({ pid }) => pid);
