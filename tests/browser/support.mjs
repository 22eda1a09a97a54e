import { once } from "node:events";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import WebSocket from "ws";
import { makeHome, startApp, until } from "../rig/index.mjs";

/** An app without a window, on a data folder that holds `files`. `folders` reuses an earlier app's. */
export async function startWith(files, folders) {
  folders ??= await makeHome();
  await mkdir(folders.dataDir, { mode: 0o700, recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folders.dataDir, name), text);
  return startApp({ folders });
}

/** Acts as the UI does, over the viewer's socket. It does not count as watching unless asked to. */
export async function viewerOf(app, { watching = false } = {}) {
  const socket = new WebSocket(`${(await app.link()).replace("http", "ws")}ws`, { origin: app.url });
  const viewer = {
    failures: [],
    send: (type, fields) => socket.send(JSON.stringify({ type, ...fields })),
    /** Waits until `probe` finds something in the state. */
    sees: (what, probe) => until(what, () => viewer.state && probe(viewer.state)),
    session: (agent) => viewer.state.sessions.find(({ id }) => id === agent.session),
    lease: (agent, lease) => viewer.sees(`the lease ${lease}`, () => viewer.session(agent)?.lease === lease),
    prompt: (tab) => viewer.sees("a prompt", ({ prompts }) => prompts.find((prompt) => prompt.tab === tab)),
    async set(key, value) {
      viewer.send("saveSetting", { key, settings: { [key]: value } });
      await viewer.sees(key, ({ settings }) => JSON.stringify(settings[key]) === JSON.stringify(value));
    },
    async take(agent) {
      viewer.send("takeControl", { session: agent.session });
      await viewer.lease(agent, "human");
    },
    async handBack(agent, keepLogins = false) {
      if (keepLogins) viewer.send("keepLogins", { session: agent.session, keep: true });
      viewer.send("handBack", { session: agent.session });
      await viewer.sees("the hand-back", () => viewer.session(agent).lease !== "human");
    },
    close: () => socket.terminate(),
  };
  socket.on("message", (json) => {
    const event = JSON.parse(json);
    if (event.type === "state") viewer.state = event.state;
    if (event.type === "suggestions") viewer.suggestions = event;
    if (event.type === "found") viewer.found = event.found;
    if (event.type === "failed") viewer.failures.push(event.error);
  });
  socket.on("error", () => {});
  await once(socket, "open");
  viewer.send("watching", { watching });
  await viewer.sees("the first state", () => true);
  return viewer;
}

/** Gives each case a `viewer`, and puts back the settings and the lease that the case changed. */
export function withViewer(test) {
  return (title, body) =>
    test(title, async (context) => {
      const viewer = await viewerOf(context.app);
      const before = viewer.state.settings;
      try {
        await body({ ...context, viewer });
      } finally {
        for (const [key, value] of Object.entries(before)) {
          if (JSON.stringify(viewer.state.settings[key]) !== JSON.stringify(value)) await viewer.set(key, value);
        }
        if (viewer.session(context.agent)?.lease === "human") await viewer.handBack(context.agent);
        viewer.close();
      }
    });
}

/** A sign-in that sets a lasting cookie, and a page whose title says who is signed in. */
export function account(site) {
  const signIn = site.page("<title>Welcome</title>", { headers: { "set-cookie": "user=mei; Max-Age=3600; Path=/" } });
  const home = site.route((request, response) => {
    response.writeHead(200, { "content-type": "text/html", "cache-control": "no-store" });
    response.end(`<title>${request.headers.cookie?.match(/user=(\w+)/)?.[1] ?? "nobody"}</title>`);
  });
  const who = async (agent) => (await agent.browser("open", { url: home, waitUntil: "load" })).value.title;
  return { signIn, home, who };
}

export const tabsOf = async (agent) => (await agent.browser("list")).value.tabs;
export const idsOf = async (agent) => (await tabsOf(agent)).map(({ tabId }) => tabId);

/** The files below `folder` whose bytes hold `text`, as UTF-8 or UTF-16. */
export async function filesHolding(folder, text) {
  const paths = await readdir(folder, { recursive: true });
  const contents = await Promise.all(paths.map((path) => readFile(join(folder, path)).catch(() => Buffer.alloc(0))));
  const spellings = [Buffer.from(text), Buffer.from(text, "utf16le")];
  return paths.filter((_, index) => spellings.some((spelling) => contents[index].includes(spelling)));
}
