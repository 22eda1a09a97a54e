// What the page script offers its engine, as `globalThis.sidebar` in the isolated world of every frame.

export interface Sidebar {
  /** Takes and gives JSON text, always well-formed UTF-16. */
  call(request: string): Promise<string>;
  /** The element that a reply named by this number, if it still exists. */
  element(node: number): Element | undefined;
  /** Sends a message to the app, unasked. */
  post: (message: string) => void;
}

declare global {
  var sidebar: Sidebar;
}
