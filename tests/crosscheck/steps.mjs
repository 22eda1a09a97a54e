// Chooses a step from a snapshot's text, as a model would.

import { createHash } from "node:crypto";

const CONTROL = /\[(e\d+)\] (\w+)(?: ("(?:[^"\\]|\\.)*"))?((?:(?!\[e\d+\]).)*)/g;
const CLICKED = /^(button|link|tab|menuitem\w*|option|treeitem|clickable)$/;
const TEXTS = ["tea", "42", "Mei Chen", "mei@tea.test", "龙井", "a"];

/** Numbers from 0 to 1, the same for the same seed. */
export function randomFrom(seed) {
  let count = 0;
  return () => createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
}

/** Each with a `key` that names the same control in the other engine's snapshot. */
export function controlsIn(snapshot) {
  const seen = new Map();
  return Array.from(snapshot.matchAll(CONTROL), ([, ref, role, quoted = '""', state]) => {
    const kind = `${role} ${quoted}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return { ref, role, name: JSON.parse(quoted), state, key: `${kind} #${seen.get(kind)}` };
  });
}

function stepOn({ role, state }, pick) {
  if (/\b(disabled|secret|readonly)\b|type=(file|color)|href=(https?:|mailto:|\/\/)/.test(state)) return undefined;
  if (/^(checkbox|switch|radio)$/.test(role))
    return { action: role !== "radio" && /\bchecked\b/.test(state) ? "uncheck" : "check" };
  const options = state.match(/options=(\[(?:"(?:[^"\\]|\\.)*",?)+\])/)?.[1];
  if (options) return { action: "selectOption", label: pick(JSON.parse(options)) };
  if (/^(textbox|searchbox)$/.test(role)) return { action: "type", text: pick(TEXTS), submit: pick([0, 0, 1]) === 1 };
  return CLICKED.test(role) || role === "combobox" ? { action: "click" } : undefined;
}

/** A step that both engines can take: `{ args, key }`. Controls that have come up less often are preferred. */
export function chooseStep(snapshots, random, uses) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const [own, ...others] = snapshots.map(controlsIn);
  const shared = own.filter(({ key }) => others.every((controls) => controls.some((one) => one.key === key)));
  const possible = shared.map((control) => ({ ...control, args: stepOn(control, pick) })).filter(({ args }) => args);
  const roll = random();
  if (roll < 0.05 || !possible.length) return { args: { action: "press", key: "Escape" }, isLast: !possible.length };
  if (roll < 0.1) return { args: { action: "scroll", dy: pick([-400, 400, 900]) } };
  const drawn = [pick(possible), pick(possible), pick(possible)];
  const [{ key, args }] = drawn.sort((a, b) => (uses.get(a.key) ?? 0) - (uses.get(b.key) ?? 0));
  uses.set(key, (uses.get(key) ?? 0) + 1);
  return { args, key };
}
