import { readdir, readFile } from "node:fs/promises";
import { after, before, describe, it } from "node:test";
import { ENGINES, startApp, startDisplay, startSite, until } from "../rig/index.mjs";

/** Like the rig's `onEachEngine`, for cases that only this engine has. They share one app, and the session that its window shows. */
export function onNative(name, define) {
  if (!ENGINES.includes("native")) return;
  describe(`${name} (native)`, () => {
    let display, app, site;
    before(async () => {
      [display, site] = await Promise.all([startDisplay(), startSite()]);
      app = await startApp({ display, engine: "native" });
    });
    after(async () => {
      site?.stop();
      await app?.stop();
      display?.stop();
    });
    define((title, body) =>
      it(title, { timeout: 120_000 }, async () => {
        const agent = app.agent({ session: "default" });
        try {
          await body({ app, site, agent, display });
        } finally {
          await agent.end();
        }
      }));
  });
}

/** The id of the app's window, once it is on the screen. */
export const windowOf = (display) =>
  until("the window", () => display.xdotool("search", "--onlyvisible", "--name", "^Sidebar Browser$").catch(() => ""));

/** `{pid, name}` of each process below this one. */
export async function processesBelow(pid) {
  const read = (file) => readFile(`/proc/${file}`, "utf8").catch(() => "");
  const threads = await readdir(`/proc/${pid}/task`).catch(() => []);
  const lists = await Promise.all(threads.map((thread) => read(`${pid}/task/${thread}/children`)));
  const children = lists.join(" ").split(" ").filter(Boolean).map(Number);
  const families = children.map(async (child) => [
    { pid: child, name: (await read(`${child}/comm`)).trim() },
    ...(await processesBelow(child)),
  ]);
  return (await Promise.all(families)).flat();
}

export const pageProcessesOf = async (app) =>
  (await processesBelow(app.pid)).filter(({ name }) => name.startsWith("WebKitWeb")).map(({ pid }) => pid);

export const isRunning = async (pid) => /\) [^Z]/.test(await readFile(`/proc/${pid}/stat`, "utf8").catch(() => ""));
