// WebKit lets an image or a form hide the document's property of the same name, in our world too: `<img name=title>`.

/** All that our scripts use. Copying every property would slow each frame's start. */
const USED = [
  "URL",
  "activeElement",
  "adoptedStyleSheets",
  "body",
  "characterSet",
  "contentType",
  "createDocumentFragment",
  "createElement",
  "createElementNS",
  "createRange",
  "createTreeWalker",
  "defaultView",
  "dir",
  "documentElement",
  "elementFromPoint",
  "execCommand",
  "getAnimations",
  "getElementById",
  "getElementsByTagName",
  "hasFocus",
  "images",
  "implementation",
  "querySelectorAll",
  "readyState",
  "scrollingElement",
  "styleSheets",
  "timeline",
  "title",
] satisfies (keyof Document)[];

/** A property of the object itself comes before an element's name. */
export function pinDocumentProperties(): void {
  for (const name of USED) {
    const descriptor = Object.getOwnPropertyDescriptor(Document.prototype, name);
    if (descriptor) Reflect.defineProperty(document, name, descriptor);
  }
}
