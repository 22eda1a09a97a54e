// Chromium's own accessibility tree, over a second connection, as a witness of what a page shows.

import { once } from "node:events";
import WebSocket from "ws";

const CONTROLS = /^(button|link|checkbox|radio|switch|textbox|searchbox|combobox|tab|menuitem\w*|option|treeitem)$/;

/** Runs in the page: whether a person can read this node where it is, in the viewport and under nothing. */
function isInSight(words) {
  const element = this.nodeType === Node.TEXT_NODE ? this.parentElement : this;
  if (!element?.checkVisibility?.({ opacityProperty: true, visibilityProperty: true })) return false;
  const range = new Range();
  range.selectNode(this);
  const [box] = (element === this ? element : range).getClientRects();
  const { color, fontFamily } = getComputedStyle(element);
  const own = element.getBoundingClientRect();
  if (!box || Math.min(box.width, box.height, own.width, own.height) < 4) return false;
  if (/, 0\)$/.test(color) || /icon|symbol/i.test(fontFamily) || /icon|symbol/i.test(element.className)) return false;
  const icons = [...element.querySelectorAll("[class*=icon i], [class*=symbol i]")]
    .map((icon) => icon.textContent)
    .join();
  if (words.every((word) => icons.includes(word))) return false;
  return element.contains(element.getRootNode().elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}

/** Two letters alone may be an avatar's, which a name leaves out. */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];

async function connect(port, url) {
  const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const [target, twin] = targets.filter((one) => one.type === "page" && one.url === url);
  if (!target || twin) return undefined;
  const socket = new WebSocket(target.webSocketDebuggerUrl);
  await once(socket, "open");
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    return JSON.parse((await once(socket, "message"))[0]).result;
  };
  return { send, close: () => socket.close() };
}

/** The controls and texts in sight of the page at `url` that `snapshot` lacks. */
export async function missingFrom(snapshot, port, url) {
  const page = await connect(port, url);
  if (!page) return [];
  const told = snapshot.toLowerCase().replace(/\\n|~~|\^/g, "");
  const missing = [];
  try {
    for (const { ignored, role, name, backendDOMNodeId } of (await page.send("Accessibility.getFullAXTree")).nodes) {
      const counts = !ignored && backendDOMNodeId && (role.value === "StaticText" || CONTROLS.test(role.value));
      // A long name is cut.
      const words = wordsOf(name?.value ?? "")
        .slice(0, 20)
        .filter((word) => !told.includes(word));
      if (!counts || !words.length) continue;
      const objectId = (await page.send("DOM.resolveNode", { backendNodeId: backendDOMNodeId }))?.object.objectId;
      const seen = await page.send("Runtime.callFunctionOn", {
        objectId,
        functionDeclaration: String(isInSight),
        arguments: [{ value: words }],
      });
      if (seen?.result.value) missing.push(`${role.value} ${JSON.stringify(name.value.slice(0, 100))}`);
    }
  } finally {
    page.close();
  }
  return missing;
}
