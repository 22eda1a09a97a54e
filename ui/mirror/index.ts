// A Chromium tab, shown on a canvas and worked with the person's mouse and keyboard.

export interface MirrorOptions {
  tab: string;
  /** True if the UI took the key. */
  onShortcut(event: KeyboardEvent): boolean;
}

export function mountMirror(host: HTMLElement, _options: MirrorOptions): { focus(): void; destroy(): void } {
  const canvas = host.appendChild(document.createElement("canvas"));
  return { focus: () => canvas.focus(), destroy: () => canvas.remove() };
}
