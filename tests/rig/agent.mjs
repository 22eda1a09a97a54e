import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";

/** One session's calls. `call` gives any reply; the others assert on `ok`. */
export class Agent {
  constructor(app, { session = randomUUID(), profile, workspace = app.workspace } = {}) {
    this.app = app;
    this.session = session;
    this.headers = { "x-session-id": session, "x-workspace": encodeURIComponent(workspace) };
    if (profile) this.headers["x-profile"] = profile;
  }

  async call(tool, args = {}, { signal } = {}) {
    const headers = { ...this.headers, "content-type": "application/json" };
    const response = await this.app.fetch(`/v1/tools/${tool}`, {
      method: "POST",
      headers,
      body: JSON.stringify(args),
      signal,
    });
    return response.json();
  }

  async ok(tool, args) {
    const reply = await this.call(tool, args);
    assert.ok(reply.ok, `${tool} ${JSON.stringify(args)}: ${reply.text}`);
    return reply;
  }

  async fails(code, tool, args) {
    const reply = await this.call(tool, args);
    assert.equal(reply.error?.code, code, `${tool} ${JSON.stringify(args)}: ${reply.text}`);
    return reply;
  }

  browser(action, args) {
    return this.ok("sidebar_browser", { action, ...args });
  }

  page(action, args) {
    return this.ok("sidebar_page", { action, ...args });
  }

  refused(code, action, args) {
    return this.fails(code, "sidebar_page", { action, ...args });
  }

  /** Opens a tab, waits for its load and gives its id. */
  async open(url) {
    return (await this.browser("open", { url, waitUntil: "load", timeoutMs: 20_000 })).value.tabId;
  }

  async snapshot(args) {
    return (await this.page("snapshot", args)).value.text;
  }

  /** What the page itself says. */
  async js(code) {
    return JSON.parse(
      (await this.page("eval", { code: `Promise.resolve(${code}).then((value) => [value])` })).value.result,
    )[0];
  }

  async status() {
    return (await this.app.fetch(`/api/dsh-browser/status?agentId=${encodeURIComponent(this.session)}`)).json();
  }

  end() {
    return this.app.fetch(`/v1/sessions/${encodeURIComponent(this.session)}`, { method: "DELETE" });
  }
}

/** Loads its first page in a tab that outlasts it: starting a tab's process takes longer than most cases do. */
export class TabBorrower extends Agent {
  #tabId;
  #hasOpened = false;

  constructor(app, identity, tabId) {
    super(app, identity);
    this.#tabId = tabId;
  }

  async open(url) {
    if (this.#hasOpened) return super.open(url);
    this.#hasOpened = true;
    await this.browser("navigate", { url, waitUntil: "load", timeoutMs: 20_000 });
    return this.#tabId;
  }

  async end() {
    const { tabs } = (await this.browser("list")).value;
    // A popup may be closing by itself.
    for (const { tabId } of tabs)
      if (tabId !== this.#tabId) await this.call("sidebar_browser", { action: "close", tabId });
  }
}

/** The ref on the first line of `text` that holds `part`. In a row, that of the control with `part`. */
export function refOf(text, part) {
  const ref = text
    .split(/\n| (?=\[e\d+\])/)
    .map((line) => line.includes(part) && line.match(/\[(e\d+)\]/)?.[1])
    .find(Boolean);
  assert.ok(ref, `no ref for ${part} in:\n${text}`);
  return ref;
}
