// Takes the same seeded steps on both engines, and holds each result against other sources.

import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout } from "node:timers/promises";
import { OFFLINE, startApp, startDisplay } from "../rig/index.mjs";
import { missingFrom } from "./accessibility.mjs";
import { startRecorder } from "./recorder.mjs";
import { chooseStep, controlsIn, randomFrom } from "./steps.mjs";
import { againstLater, againstPixels, againstTable, againstTheFacts, betweenEngines, outcomeOf } from "./witnesses.mjs";

/** What a result claims must still be so after this long. */
const LATER_MS = 1000;
const WHOLE_PAGE = { maxChars: 200_000 };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** One engine's way through one page. */
class Visit {
  static async begin(app, engine, url) {
    const { origin, pathname, search, hash } = new URL(url);
    const visit = Object.assign(new Visit(), {
      engine,
      agent: app.agent({ profile: engine }),
      server: await startRecorder(origin),
    });
    const address = visit.server.origin + pathname + search + hash;
    const opened = await visit.agent.call("sidebar_browser", {
      action: "open",
      url: address,
      engine,
      waitUntil: "load",
    });
    visit.tabId = opened.value?.tabId;
    await setTimeout(LATER_MS);
    return visit;
  }

  call(args) {
    return this.agent.call("sidebar_page", { ...args, tabId: this.tabId });
  }

  async look() {
    const { ok, value } = await this.call({ action: "snapshot", ...WHOLE_PAGE });
    Object.assign(this, { snapshot: ok ? value.text : undefined, url: value?.url });
    return this.snapshot;
  }

  /** Gives the outcome to compare, and this engine's own disagreements. */
  async take({ args, key }, comparesPixels) {
    const ref = controlsIn(this.snapshot).find((control) => control.key === key)?.ref;
    const before = comparesPixels && (await this.#picturesAround(ref));
    this.server.requests.length = 0;
    const hovered = args.action === "type" && (await this.#hovered());
    const reply = await this.call({ ...args, ref });
    const atOnce = await this.look();
    const toastsAtOnce = await this.#toasts();
    await setTimeout(LATER_MS);
    const { requests } = this.server;
    const found = reply.ok ? await againstTheFacts(this.agent, args, reply, requests) : [];
    const later = await this.look();
    const isComplete = reply.value?.observed?.status === "complete";
    const changes = isComplete && atOnce && later ? againstLater(atOnce, later) : [];
    if (before && later && isComplete && !reply.value.observed.changed)
      changes.push(...(await this.#againstPictures(before, reply)));
    const hasToastGone = await this.#hasEarlierToastGone(toastsAtOnce);
    if (!hasToastGone) found.push(...changes);
    await this.#closeOtherTabs();
    // A calendar that opens under the resting pointer shows that day in its field, on one engine only.
    const showsPreview = /differs from what was typed/.test(reply.text) && hovered !== (await this.#hovered());
    // A result that says it is partial claims none yet.
    const claimsNoOutcome = reply.ok ? !isComplete || showsPreview : hasToastGone && reply.error.code === "stale-ref";
    return {
      text: reply.text,
      outcome: outcomeOf(reply, requests),
      claimsNoOutcome,
      found: found.map((one) => `${this.engine}: ${one}`),
    };
  }

  async #againstPictures({ pictures, boxes }, reply) {
    const toldFocus = /^focus: /m.test(reply.text) ? await this.#boxesOfFocus() : [];
    return againstPixels(pictures, await this.call({ action: "screenshot" }), [...boxes, ...toldFocus]);
  }

  /** An earlier step's toast goes by its own timer, with its buttons, and some pages then draw themselves anew. */
  async #hasEarlierToastGone(atOnce) {
    const earlier = this.toasts ?? [];
    this.toasts = await this.#toasts();
    const count = (toasts, text) => toasts.filter((toast) => toast.includes(text)).length;
    return earlier.some((toast) => count(this.toasts, toast) < Math.max(count(earlier, toast), count(atOnce, toast)));
  }

  async #closeOtherTabs() {
    for (const { tabId } of (await this.agent.browser("list")).value.tabs)
      if (tabId !== this.tabId) await this.agent.call("sidebar_browser", { action: "close", tabId });
  }

  async #hovered() {
    const code = `[...document.querySelectorAll(":hover")].map((one) => one.localName).join()`;
    return (await this.call({ action: "eval", code })).value?.result;
  }

  async #toasts() {
    const code = `[...document.querySelectorAll("[class*=toast], [role=alert]")].filter((one) => one.checkVisibility()).map((one) => one.textContent.trim())`;
    const { value } = await this.call({ action: "eval", code });
    return JSON.parse(value?.result ?? "[]");
  }

  /** With the pointer on the target already, so that its hover style is no change. */
  async #picturesAround(ref) {
    if (!(await this.call({ action: "hover", ref })).ok) return undefined;
    // The browser's own bubble about a field may go with the click, and is no part of the page.
    if (await this.agent.js(`document.activeElement?.matches(":user-invalid") ?? false`)) return undefined;
    const pictures = [await this.call({ action: "screenshot" })];
    await setTimeout(300);
    pictures.push(await this.call({ action: "screenshot" }));
    const own = await this.call({ action: "read", mode: "box", ref });
    const focused = await this.#boxesOfFocus();
    return own.ok && pictures.every(({ ok }) => ok) ? { pictures, boxes: [own.value.box, ...focused] } : undefined;
  }

  /** A library draws the focus ring on a wrapper of the field, about as tall as it. */
  #boxesOfFocus() {
    return this.agent.js(
      `[document.activeElement].filter((one) => one && one !== document.body).flatMap((one) => {
        let widget = one.closest("label") ?? one.parentElement;
        while (widget.parentElement?.offsetHeight <= one.offsetHeight + 16) widget = widget.parentElement;
        return [one, widget];
      }).map((one) => one.getBoundingClientRect().toJSON())`,
    );
  }

  async end() {
    await this.agent.end();
    this.server.stop();
  }
}

export async function startCrosscheck() {
  const [display, port] = await Promise.all([startDisplay(), freePort()]);
  // A pointer that rests on the window would hover in whichever page that shows.
  await display.xdotool("mousemove", 1599, 999);
  const chromiumArgs = [...OFFLINE, `--remote-debugging-port=${port}`];
  const app = await startApp({ display, settings: { chromiumArgs, allowedHosts: ["127.0.0.1", "localhost"] } });

  /** `urls` has the page's address for the native engine, and for Chromium if that has a server of its own. */
  async function walk({ urls: [native, chromium = native], seed, steps }) {
    const [random, uses, history, disagreements] = [randomFrom(seed), new Map(), [], []];
    const visits = await Promise.all([Visit.begin(app, "native", native), Visit.begin(app, "chromium", chromium)]);
    const note = (found, results = []) =>
      disagreements.push(...found.map((what) => ({ what, url: native, seed, steps: [...history], results })));
    try {
      await Promise.all(visits.map((visit) => visit.look()));
      while (history.length < steps && visits.every(({ snapshot }) => snapshot)) {
        const { snapshot, url, agent } = visits[1];
        note((await missingFrom(snapshot, port, url)).slice(0, 3).map((one) => `the snapshot lacks ${one}`));
        if (history.length % 5 === 0 && /- table/.test(snapshot)) note(await againstTable(agent));
        const step = chooseStep(
          visits.map((visit) => visit.snapshot),
          random,
          uses,
        );
        history.push(`${JSON.stringify(step.args)} ${step.key ?? ""}`);
        // Pictures cost more than all the rest, so the engines take turns.
        const hasPictures = (at) => step.args.action === "click" && history.length % 2 === at;
        const taken = await Promise.all(visits.map((visit, at) => visit.take(step, hasPictures(at))));
        const differences = betweenEngines(...taken.map(({ outcome }) => outcome));
        const found = [
          ...(taken.some(({ claimsNoOutcome }) => claimsNoOutcome) ? [] : differences),
          ...taken.flatMap((one) => one.found),
        ];
        note(
          found,
          taken.map(({ text }) => text.slice(0, 600)),
        );
        if (differences.length || disagreements.length || step.isLast) break;
      }
    } finally {
      await Promise.all(visits.map((visit) => visit.end()));
    }
    return { taken: history.length, disagreements };
  }

  return { walk, stop: () => app.stop().finally(display.stop) };
}
