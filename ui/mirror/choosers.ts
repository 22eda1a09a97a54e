// Stands in for what an engine draws outside a page's frames: a `<select>` list, and date and colour pickers.

import type { MirrorEvent } from "../../src-tauri/types/mirror.ts";
import type { Rect } from "../protocol.ts";
import type { Screen } from "./screen.ts";

type Choose = (value: string) => void;

/** Below `box`, or above it where there is no room. */
export function placePopup(root: HTMLElement, popup: HTMLElement, box: Rect) {
  // The pane may show only a part of `root`.
  const pane = root.closest(".viewport") ?? root;
  const [outer, inner] = [pane.getBoundingClientRect(), root.getBoundingClientRect()];
  const [left, top] = [outer.x - inner.x, outer.y - inner.y];
  Object.assign(popup.style, {
    minWidth: `${Math.min(box.width, pane.clientWidth)}px`,
    maxWidth: `${pane.clientWidth}px`,
    maxHeight: `${pane.clientHeight}px`,
  });
  const below = box.y + box.height;
  const fitsBelow = below + popup.offsetHeight <= top + pane.clientHeight;
  popup.style.top = `${Math.max(top, fitsBelow ? below : box.y - popup.offsetHeight)}px`;
  popup.style.left = `${Math.max(left, Math.min(box.x, left + pane.clientWidth - popup.offsetWidth))}px`;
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
