import { after, before, describe, it } from "node:test";
import { TabBorrower } from "./agent.mjs";
import { startApp } from "./app.mjs";
import { startDisplay } from "./display.mjs";
import { startSite } from "./site.mjs";

export { refOf } from "./agent.mjs";
export { BINARY, CHROMIUM, clientOf, environment, makeHome, OFFLINE } from "./app.mjs";
export { childrenOf, isRunning, memory, processesBelow, processesWith } from "./processes.mjs";
export { until } from "./until.mjs";
export { startApp, startDisplay, startSite };

export const ENGINES = (process.env.ENGINES ?? "native,chromium").split(",");

/**
 * Runs the cases that `define(test, engine)` declares once on each engine, in one app with a window.
 * Each case gets `{app, site, agent, display, engine}`, with a session of its own, or the one that `session` names,
 * and then the test runner's context.
 * With `oneTab` the cases take turns in one tab, but for those that `test.alone` declares.
 * With `nobodyWatches`, Chromium gets no window, whose mirror would cost as much as the cases do.
 * `only` names one engine. Other options are for `startApp`.
 */
export function onEachEngine(name, define, { only, session, oneTab, nobodyWatches, ...options } = {}) {
  for (const engine of ENGINES.filter((engine) => engine === (only ?? engine))) {
    describe(`${name} (${engine})`, () => {
      let display, app, site, borrow;
      before(async () => {
        const needsWindow = engine === "native" || !nobodyWatches;
        [display, site] = await Promise.all([needsWindow ? startDisplay() : undefined, startSite()]);
        app = await startApp({ display, engine, ...options });
        // Without `session`, this one keeps the shared profile's processes alive between cases.
        const first = app.agent(session ? { session } : { profile: "suite" });
        const tabId = await first.open(site.page("<body bgcolor=blue>"));
        borrow = () => new TabBorrower(app, { session: first.session, profile: "suite" }, tabId);
        // Until the window shows a page, its pane has no size, and would give one to a tab in mid-test.
        await display?.paneShows([0, 0, 255]);
        if (session) await first.end();
      });
      after(async () => {
        site?.stop();
        await app?.stop();
        display?.stop();
      });
      const declare = (makeAgent) => (title, body) =>
        it(title, { timeout: 120_000 }, async (context) => {
          const agent = makeAgent();
          try {
            await body({ app, site, agent, display, engine }, context);
          } finally {
            await agent.end();
          }
        });
      const alone = declare(() => app.agent(session ? { session } : { profile: "suite" }));
      const test = oneTab
        ? Object.assign(
            declare(() => borrow()),
            { alone },
          )
        : alone;
      define(test, engine);
    });
  }
}
