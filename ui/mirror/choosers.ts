// Stands in for what Chromium draws outside a page's frames: a `<select>` list, and date and colour pickers.

import type { MirrorEvent } from "../../src-tauri/types/mirror.ts";
import type { Screen } from "./screen.ts";

type Choose = (value: string) => void;

export function openList(
  root: HTMLElement,
  screen: Screen,
  { bounds, options, selected }: Extract<MirrorEvent, { type: "list" }>,
  choose: Choose,
  returnFocus: () => void,
) {
  // A list box has the arrow keys and the search by typing of the real list.
  const list = document.createElement("select");
  let parent: HTMLSelectElement | HTMLOptGroupElement = list;
  let lastGroup: string | null = null;
  for (const { index, label, group, disabled } of options) {
    if (group !== lastGroup) {
      parent =
        group === null ? list : list.appendChild(Object.assign(document.createElement("optgroup"), { label: group }));
    }
    lastGroup = group;
    parent.append(Object.assign(new Option(label, String(index)), { disabled }));
  }
  list.size = Math.max(2, Math.min(16, list.querySelectorAll("*").length));
  root.append(list);
  list.value = String(selected);

  const box = screen.boxOf(bounds);
  list.style.minWidth = `${box.width}px`;
  const below = box.y + box.height;
  const top = below + list.offsetHeight <= root.clientHeight ? below : box.y - list.offsetHeight;
  list.style.top = `${Math.max(0, top)}px`;
  list.style.left = `${Math.max(0, Math.min(box.x, root.clientWidth - list.offsetWidth))}px`;

  // The click that dismisses the list does not reach the page.
  const shield = root.appendChild(Object.assign(document.createElement("div"), { className: "shield" }));
  const close = (chosen: boolean) => {
    if (chosen && list.value) choose(list.value);
    returnFocus();
  };
  shield.onmousedown = (event) => {
    event.preventDefault();
    close(false);
  };
  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLOptionElement && !target.disabled) close(true);
  });
  list.addEventListener("keydown", (event) => {
    if (!["Enter", "Tab", "Escape"].includes(event.key)) return;
    event.preventDefault();
    close(event.key !== "Escape");
  });
  const remove = () => {
    shield.remove();
    // Removing an element inside its own blur throws in Chromium.
    setTimeout(() => list.remove());
  };
  list.addEventListener("blur", remove, { once: true });
  list.focus({ preventScroll: true });
}

export function openPicker(
  root: HTMLElement,
  screen: Screen,
  { bounds, kind, value }: Extract<MirrorEvent, { type: "picker" }>,
  choose: Choose,
) {
  root.querySelector("input")?.remove();
  const input = root.appendChild(Object.assign(document.createElement("input"), { type: kind, value, tabIndex: -1 }));
  screen.place(input, bounds);
  input.addEventListener("change", () => choose(input.value));
  // The picker opens where the input has been laid out.
  requestAnimationFrame(() => input.showPicker());
}
