// Stands in for what an engine draws outside a page's frames: a `<select>` list, and date and colour pickers.

import type { MirrorEvent } from "../../src-tauri/types/mirror.ts";
import type { Rect } from "../protocol.ts";
import type { Screen } from "./screen.ts";

type Choose = (value: string) => void;

/** Below `box`, or above it where there is no room. */
export function placePopup(root: HTMLElement, popup: HTMLElement, box: Rect) {
  popup.style.minWidth = `${box.width}px`;
  const below = box.y + box.height;
  const top = below + popup.offsetHeight <= root.clientHeight ? below : box.y - popup.offsetHeight;
  popup.style.top = `${Math.max(0, top)}px`;
  popup.style.left = `${Math.max(0, Math.min(box.x, root.clientWidth - popup.offsetWidth))}px`;
}

/** The click that dismisses a popup does not reach the page. The popup goes when the focus leaves it. */
export function shieldUnder(root: HTMLElement, popup: HTMLElement, returnFocus: () => void) {
  const shield = root.appendChild(Object.assign(document.createElement("div"), { className: "shield" }));
  shield.onmousedown = (event) => {
    event.preventDefault();
    returnFocus();
  };
  shield.oncontextmenu = (event) => event.preventDefault();
  popup.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && popup.contains(relatedTarget)) return;
    shield.remove();
    // Removing an element inside its own blur throws in Chromium.
    setTimeout(() => popup.remove());
  });
}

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

  placePopup(root, list, screen.boxOf(bounds));
  shieldUnder(root, list, returnFocus);
  const close = (chosen: boolean) => {
    if (chosen && list.value) choose(list.value);
    returnFocus();
  };
  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLOptionElement && !target.disabled) close(true);
  });
  list.addEventListener("keydown", (event) => {
    if (!["Enter", "Tab", "Escape"].includes(event.key)) return;
    event.preventDefault();
    close(event.key !== "Escape");
  });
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
