// Stands in for the list of a `<datalist>`. The keyboard stays in the page's field.

import type { MirrorEvent } from "../../src-tauri/types/mirror.ts";
import { placePopup } from "./choosers.ts";
import type { Screen } from "./screen.ts";

export class Suggestions {
  #list: HTMLSelectElement | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly screen: Screen,
    private readonly choose: (value: string) => void,
  ) {}

  show({ bounds, values }: Extract<MirrorEvent, { type: "suggestions" }>) {
    this.close();
    if (values.length === 0) return;
    const list = this.root.appendChild(document.createElement("select"));
    list.append(...values.map((value) => new Option(value)));
    Object.assign(list, { size: Math.max(2, Math.min(10, values.length)), selectedIndex: -1, tabIndex: -1 });
    placePopup(this.root, list, this.screen.boxOf(bounds));
    list.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (event.target instanceof HTMLOptionElement) this.#take(event.target.value);
    });
    this.#list = list;
  }

  close() {
    this.#list?.remove();
    this.#list = undefined;
  }

  /** Whether the key was for the list. */
  takes({ key }: KeyboardEvent): boolean {
    const list = this.#list;
    if (!list) return false;
    if (key === "ArrowDown") list.selectedIndex = (list.selectedIndex + 1) % list.length;
    else if (key === "ArrowUp") list.selectedIndex = (list.selectedIndex > 0 ? list.selectedIndex : list.length) - 1;
    else if (key === "Enter" && list.selectedIndex >= 0) this.#take(list.value);
    else if (key === "Escape") this.close();
    else return false;
    return true;
  }

  #take(value: string) {
    this.choose(value);
    this.close();
  }
}
