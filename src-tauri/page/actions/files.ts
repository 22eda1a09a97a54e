// Where an upload's files go, and what a download's target points at.

import type { Point } from "../../types/common.ts";
import type { Address, Intake } from "../../types/script.ts";
import { CAPTIONED, roleOf, shownRole } from "../aria/roles.ts";
import { nextFrame } from "../dom/event-loop.ts";
import { allElements, closest } from "../dom/tree.ts";
import { idOf } from "../snapshot/node-ids.ts";
import { refuseIfDisabled } from "./actionability.ts";
import { Transfer } from "./drag.ts";
import { meant } from "./fields.ts";

const isFileInput = (element: unknown): element is HTMLInputElement =>
  element instanceof HTMLInputElement && element.type === "file";

const deliveries = new WeakMap<Element, string[]>();
let arrived = false;

export function intakeFor(element: Element): Intake {
  arrived = false;
  const input = meant(element, isFileInput);
  refuseIfDisabled(input ?? element);
  if (isFileInput(input)) {
    deliveries.delete(input);
    return { kind: "input", node: idOf(input), multiple: input.multiple, folder: input.webkitdirectory };
  }
  if (closest(element, (one) => CAPTIONED.has(roleOf(one)))) return { kind: "button" };
  return { kind: "zone", clickable: shownRole(element) === "clickable" };
}

/** Pages often empty the input in their handler, so its files are noted first. */
export function noteFiles(input: Element | undefined): void {
  if (!isFileInput(input)) return;
  deliveries.set(input, namesIn(input));
  arrived = true;
}

/** An input outside the page sends its events to no window, so the wait is short. A folder takes time to list. */
export async function filesArrive(patiently: boolean): Promise<void> {
  for (let frame = 0; frame < (patiently ? 300 : 6) && !arrived; frame++) await nextFrame();
}

export function folderInput(button: Element): number | null {
  // The input that a button opens is the nearest one, so one for files that is nearer rules the others out.
  const around = closest(button, (one) => allElements(one).some(isFileInput));
  const [input, second] = around ? allElements(around).filter((one) => isFileInput(one) && one.webkitdirectory) : [];
  if (!input || second) return null;
  deliveries.delete(input);
  return idOf(input);
}

export function deliveredTo(input: Element): string[] {
  return deliveries.get(input) ?? namesIn(input);
}

function namesIn(input: Element): string[] {
  return isFileInput(input) ? [...(input.files ?? [])].map((file) => file.name) : [];
}

/** An input outside the page, through which the engine hands us files to drop. */
export function makeCarrier(): number {
  return idOf(Object.assign(document.createElement("input"), { type: "file", multiple: true }));
}

/** Whether something took the drop. */
export function dropFiles(carrier: Element, { x, y }: Point): boolean {
  const transfer = new Transfer(new DataTransfer());
  for (const file of (isFileInput(carrier) && carrier.files) || []) transfer.data.items.add(file);
  const at = { clientX: x, clientY: y };
  transfer.moveTo(at);
  return transfer.release(at);
}

export function addressOf(element: Element): Address | null {
  const link = closest(element, (one) => one instanceof HTMLAnchorElement);
  const media = element instanceof HTMLImageElement || element instanceof HTMLMediaElement ? element.currentSrc : "";
  const leadsAway = link instanceof HTMLAnchorElement && /^(?!#|$|javascript:)/.test(link.getAttribute("href") ?? "");
  if (leadsAway && (!media || link.hasAttribute("download")))
    return {
      url: link.href,
      name: link.download,
      opensTab: link.target === "_blank" && !link.hasAttribute("download"),
    };
  return media ? { url: media, name: "", opensTab: false } : null;
}
