// The menu of a right click in a mirrored page.

import type { MirrorEvent } from "../../src-tauri/types/mirror.ts";
import type { Send as SendCommand } from "../connection.ts";
import { arrowsMoveAmong } from "../keyboard.ts";
import type { Point } from "../protocol.ts";
import type { Words } from "../words/index.ts";
import { placePopup, shieldUnder } from "./choosers.ts";
import type { Send } from "./index.ts";
import { NOTHING_HELD } from "./keys.ts";

export interface MenuOptions {
  tab: string;
  canInspect: boolean;
  asksWhereToSave: boolean;
  words(): Words["pageMenu"];
  command: SendCommand;
}

type Entry = [label: string, run: () => unknown];
type Offer = Extract<MirrorEvent, { type: "menu" }>;
type Context = MenuOptions & { send: Send; returnFocus(): void };

function entriesFor({ link, image, hasSelection, isEditable }: Offer, context: Context): Entry[] {
  const { tab, send, command } = context;
  const words = context.words();
  const press = (letter: string) => () => {
    const key = {
      key: letter.toLowerCase(),
      code: `Key${letter}`,
      keyCode: letter.charCodeAt(0),
      repeat: false,
      text: "",
    };
    for (const down of [true, false]) send({ type: "key", down, ...key, held: { ...NOTHING_HELD, ctrl: true } });
  };
  const paste = async () => send({ type: "paste", text: await navigator.clipboard.readText(), html: "" });
  const entries: Entry[] = [];
  if (link) {
    entries.push([words.openLink, () => command({ type: "openLink", tab, url: link })]);
    const asks = context.asksWhereToSave;
    entries.push([
      asks ? words.saveLinkAs : words.saveLink,
      () => command({ type: "saveAddress", tab, url: link, asks }),
    ]);
    entries.push([words.copyLink, () => navigator.clipboard.writeText(link)]);
  }
  if (image) entries.push([words.saveImage, () => command({ type: "saveAddress", tab, url: image, asks: false })]);
  if (isEditable) entries.push([words.cut, press("X")]);
  if (isEditable || hasSelection) entries.push([words.copy, press("C")]);
  if (isEditable) entries.push([words.paste, paste], [words.selectAll, press("A")]);
  for (const type of entries.length ? [] : (["back", "forward", "reload"] as const))
    entries.push([words[type], () => command({ type, tab })]);
  if (context.canInspect) entries.push([words.inspect, () => command({ type: "inspect", tab })]);
  return entries;
}

export function openMenu(root: HTMLElement, at: Point, offer: Offer, context: Context) {
  const menu = root.appendChild(Object.assign(document.createElement("div"), { role: "menu", tabIndex: -1 }));
  for (const [label, run] of entriesFor(offer, context)) {
    const item = Object.assign(document.createElement("button"), { className: "menu-item", role: "menuitem" });
    menu.appendChild(item).textContent = label;
    item.onclick = () => {
      context.returnFocus();
      run();
    };
  }
  placePopup(root, menu, { ...at, width: 0, height: 0 });
  shieldUnder(root, menu, context.returnFocus);
  menu.oncontextmenu = (event) => event.preventDefault();
  // WebKit gives a button no focus at a click, which would count as leaving the menu.
  menu.onmousedown = (event) => event.preventDefault();
  menu.addEventListener("keydown", arrowsMoveAmong("button"));
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && context.returnFocus());
  menu.focus({ preventScroll: true });
}
