// Code editors draw their text themselves, beside a gutter of line numbers.

import { rawBoxOf } from "../layout/boxes.ts";

export function isGutter(element: Element): boolean {
  return element.matches(".cm-gutters, .monaco-editor .margin, .CodeMirror-gutter-wrapper, .ace_gutter");
}

/** The lines of the Monaco editor that takes its input through `field`, whose own value is only an excerpt. */
export function drawnCodeOf(field: Element): Element | undefined {
  if (!field.matches("textarea.inputarea, .native-edit-context")) return undefined;
  return field.closest(".monaco-editor")?.querySelector(".view-lines") ?? undefined;
}

/** Only the lines in view are drawn. */
export function codeIn(lines: Element): string {
  const inOrder = [...lines.children].sort((a, b) => rawBoxOf(a).top - rawBoxOf(b).top);
  return inOrder.map((line) => (line.textContent ?? "").replaceAll("\u00a0", " ")).join("\n");
}

/** Chromium's way for an editor to take text without a field. */
export function editContextOf(element: Element): { text: string } | undefined {
  const context: unknown = element instanceof HTMLElement && Reflect.get(HTMLElement.prototype, "editContext", element);
  return context ? (context as { text: string }) : undefined;
}
