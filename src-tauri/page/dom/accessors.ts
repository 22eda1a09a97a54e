// What a walk asks of every node. A place in the code that meets many classes of element looks a member up anew each
// time, which in JavaScriptCore takes longer than the answer. These call the member itself.

import { closedRootOf } from "./closed-roots.ts";

function getter<Owner, Name extends keyof Owner>(prototype: Owner, name: Name): (this: Owner) => Owner[Name] {
  return Object.getOwnPropertyDescriptor(prototype, name)?.get as () => Owner[Name];
}

const localName = getter(Element.prototype, "localName");
const shadowRoot = getter(Element.prototype, "shadowRoot");
const nodeType = getter(Node.prototype, "nodeType");
const firstChild = getter(Node.prototype, "firstChild");
const nextSibling = getter(Node.prototype, "nextSibling");
const textContent = getter(Node.prototype, "textContent");
const { getAttribute, getAttributeNames, hasAttributes } = Element.prototype;
const { hasAttribute: hasNamed } = Element.prototype;
const { hasChildNodes } = Node.prototype;

export const tagOf = (element: Element): string => localName.call(element);
/** Open or closed. */
export const shadowRootOf = (element: Element): ShadowRoot | null =>
  shadowRoot.call(element) ?? closedRootOf(element) ?? null;
export const typeOf = (node: Node): number => nodeType.call(node);
export const firstChildOf = (node: Node): Node | null => firstChild.call(node);
export const nextSiblingOf = (node: Node): Node | null => nextSibling.call(node);
export const textIn = (node: Node): string => textContent.call(node) ?? "";
export const hasChildren = (node: Node): boolean => hasChildNodes.call(node);
export const attributeOf = (element: Element, name: string): string | null => getAttribute.call(element, name);
export const hasAttribute = (element: Element, name: string): boolean => hasNamed.call(element, name);
export const attributeNamesOf = (element: Element): string[] | undefined =>
  hasAttributes.call(element) ? getAttributeNames.call(element) : undefined;
