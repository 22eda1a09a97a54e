// Runs the contenders in turn, and sets their figures side by side.

import { CONTENDERS } from "./contenders.mjs";
import { figure, table } from "./measure.mjs";

const isIn = (variable, name) => !variable || variable.split(",").some((part) => name.includes(part));

/** ONLY=native,agent-browser runs some contenders, and PAGES=Swagger,Django some pages. */
export const contenders = CONTENDERS.filter((make) => isIn(process.env.ONLY, make().name));
export const chosen = (cases) => cases.filter(({ name }) => isIn(process.env.PAGES, name));

export async function using(make, display, work) {
  const browser = await make().prepare(display);
  try {
    return await work(browser);
  } finally {
    await browser.stop();
  }
}

export class Results {
  #rows = new Map();
  #names = contenders.map((make) => make().name);

  record(browser, label, value, isHeldOut = false) {
    this.#rows.set(label, { ...this.#rows.get(label), isHeldOut, [browser.name]: value });
  }

  #ratioOf(row) {
    return (
      row["ours, native"] / Math.min(...this.#names.filter((name) => !name.startsWith("ours")).map((name) => row[name]))
    );
  }

  ratios() {
    return [...this.#rows].map(([label, row]) => [label, this.#ratioOf(row)]);
  }

  toString() {
    const tableOf = (isHeldOut) => {
      const rows = [...this.#rows].filter(([, row]) => row.isHeldOut === isHeldOut);
      const cells = (row) => [...this.#names.map((name) => figure(row[name])), this.#ratioOf(row).toFixed(2)];
      return table([["", ...this.#names, "native ÷ best peer"], ...rows.map(([label, row]) => [label, ...cells(row)])]);
    };
    return `${tableOf(false)}\n\nHeld out:\n\n${tableOf(true)}`;
  }
}
