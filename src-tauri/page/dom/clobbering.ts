// DOM clobbering: an element's name can hide a member of a form or of the document, in an isolated world too.
// `clobbered-names.json` lists the members that we use. Add one there when you begin to use it.

import NAMES from "./clobbered-names.json";

const FORM_ANCESTORS = [HTMLElement, Element, Node, EventTarget].map(({ prototype }) => prototype);

/**
 * Nothing undoes `<select name=children>` in a form. So the bundler writes `element.$children` for each listed member,
 * and this defines those names. A name that is also a key in our replies cannot be listed.
 */
function defineFormAliases(): void {
  for (const name of NAMES.form) {
    const alias = `$${name}`;
    for (const prototype of FORM_ANCESTORS) {
      const member = Object.getOwnPropertyDescriptor(prototype, name);
      if (member) Object.defineProperty(prototype, alias, member);
    }
    // The bundler knows no types, so it renames the members of ranges, documents and parsed JSON as well.
    Object.defineProperty(Object.prototype, alias, {
      configurable: true,
      get(this: object): unknown {
        return Reflect.get(this, name);
      },
    });
  }
}

/** In WebKitGTK 2.50, `<img name=title>` hides `document.title` from us. An own property comes before such a name. */
export function pinDocumentProperties(): void {
  for (const name of NAMES.document) {
    const descriptor = Object.getOwnPropertyDescriptor(Document.prototype, name);
    if (descriptor) Reflect.defineProperty(document, name, descriptor);
  }
}

// Other modules use the aliases as they load.
defineFormAliases();
