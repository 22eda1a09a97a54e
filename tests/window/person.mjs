// The person at the real window: looks at the screen, and uses the X server's own pointer and keyboard.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { until } from "../rig/index.mjs";

const run = promisify(execFile);

/** Colours of the light theme, from ui/styles/base.css. */
export const UI = {
  accent: "#3157d5",
  agentDock: "#e9efff",
  danger: "#bf2b2b",
  hint: "#ffe2a8",
  person: "#9a5200",
  personDock: "#fff2d8",
  well: "#f0f2f5",
};

/** The side of the smallest square of one colour that counts as seen, so that lines and letters do not. */
const PATCH = 8;
/** A person holds a button for about this long, which is time enough for something to move under it. */
export const HELD_SECONDS = 0.1;
/** Longer than the window waits for a person who only stopped moving. */
export const LONG_PAUSE_MS = 6500;
const KEY_NAMES = { "-": "minus", "\t": "Tab", "\n": "Return", "\b": "BackSpace" };

export async function personAt(display) {
  const { xdotool } = display;
  const window = await display.appWindow();
  const capture = async (target) => {
    const options = { env: { ...process.env, DISPLAY: display.name }, encoding: "buffer", maxBuffer: 2 ** 26 };
    return (await run("import", ["-silent", "-window", window, "-depth", "8", target], options)).stdout;
  };

  const person = {
    window,
    capture,
    press: (...keys) => xdotool("key", ...keys),
    // For xdotool a line feed is a key of its own, not Enter.
    type: (text) => xdotool("type", "--delay", 8, "--", text.replaceAll("\n", "\r")),
    /** Holds each key for as long as a quick typist does. */
    typeByHand(text) {
      const names = [...text].map((key) => KEY_NAMES[key] ?? key);
      return xdotool(...names.flatMap((name) => ["keydown", name, "sleep", HELD_SECONDS / 2, "keyup", name]));
    },
    move: (x, y) => xdotool("mousemove", "--window", window, Math.round(x), Math.round(y)),

    async click(x, y, button = 1) {
      await person.move(x, y);
      await xdotool("mousedown", button, "sleep", HELD_SECONDS, "mouseup", button);
    },

    /** The box around the patches of `colour` in the window, if there are any. */
    async look(colour, { above = Infinity } = {}) {
      return boxOf(await capture("ppm:-"), colour, above);
    },
    /** The same for several colours, in one picture. */
    async lookFor(...colours) {
      const picture = await capture("ppm:-");
      return colours.map((colour) => boxOf(picture, colour, Infinity));
    },
    see: (colour) => until(`${colour} on the screen`, () => person.look(colour)),
    seeNo: (colour) => until(`${colour} to leave the screen`, async () => !(await person.look(colour))),

    async clickOn(colour) {
      const { x, y, width, height } = await person.see(colour);
      await person.click(x + width / 2, y + height / 2);
    },
  };
  await xdotool("windowactivate", "--sync", window);
  return person;
}

function boxOf(ppm, colour, above) {
  const [header, ...size] = ppm.toString("latin1", 0, 32).match(/^P6\s(\d+) (\d+)\s255\s/);
  const [columns, rows] = size.map(Number);
  const [red, green, blue] = Buffer.from(colour.slice(1), "hex");
  // A mirrored page comes as JPEG, which shifts colours a little.
  const slack = Object.values(UI).includes(colour) ? 0 : 12;
  const near = (at, value) => Math.abs(ppm[at] - value) <= slack;
  const matches = (x, y) => {
    const at = header.length + (y * columns + x) * 3;
    return near(at, red) && near(at + 1, green) && near(at + 2, blue);
  };
  const isPatch = (x, y) => {
    for (let i = 0; i < PATCH * PATCH; i++) if (!matches(x + (i % PATCH), y + Math.floor(i / PATCH))) return false;
    return true;
  };
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let y = 0; y <= Math.min(rows, above) - PATCH; y += 2) {
    for (let x = 0; x <= columns - PATCH; x += 2) {
      // A patch inside the box so far would add nothing to it.
      if ((x >= left && x + PATCH <= right && y + PATCH <= bottom) || !isPatch(x, y)) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + PATCH);
      bottom = y + PATCH;
    }
  }
  return right > 0 && { x: left, y: top, width: right - left, height: bottom - top };
}
