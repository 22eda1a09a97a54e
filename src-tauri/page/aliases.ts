// A form's controls hide its members of the same name, in our world too: `<select name=children>`. Nothing undoes that,
// so the bundler writes `element.$children` for each member in aliased.json, and this gives those names their meaning.
//
// The list has what we ask of an element that may be a form. A name that is also a key in our replies cannot be in it.

import ALIASED from "./aliased.json";

const FORM_ANCESTORS = [HTMLElement, Element, Node, EventTarget].map(({ prototype }) => prototype);

for (const name of ALIASED) {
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
