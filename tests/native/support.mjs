import { onEachEngine, processesBelow } from "../rig/index.mjs";

/** Cases that only this engine has. They share one app, and the session that its window shows. */
export const onNative = (name, define) => onEachEngine(name, define, { only: "native", session: "default" });

export const pageProcessesOf = async (app) =>
  (await processesBelow(app.pid)).filter(({ name }) => name.startsWith("WebKitWeb")).map(({ pid }) => pid);
