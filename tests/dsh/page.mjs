// DSH's own page, in the person's web browser.

import { chromium } from "playwright-core";
import { CHROMIUM, OFFLINE } from "../rig/index.mjs";

export async function openDsh(t, url, options) {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: { width: 1700, height: 850 }, locale: "en-GB", ...options });
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("treeitem", { name: "Ungrouped" }).click();
  await page.getByRole("treeitem").nth(1).click();
  return page;
}

/** The panel's frame, once it is there. */
export async function panelIn(page) {
  return (await page.waitForSelector(".sb-column iframe")).contentFrame();
}
