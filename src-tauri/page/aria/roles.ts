// An element's ARIA role, by WAI-ARIA and HTML-AAM, and the families of roles that we treat alike.

import { attributeOf, hasAttribute, hasChildren, shadowRootOf, tagOf } from "../dom/accessors.ts";
import { memoizePerTask } from "../dom/memo.ts";
import { listensFor } from "../dom/page-listeners.ts";
import { closest, isClosedWithoutSummary, parentOf } from "../dom/tree.ts";
import { rawBoxOf } from "../layout/boxes.ts";
import { isFrame } from "../layout/frames.ts";

const words = (list: string): Set<string> => new Set(list.split(" "));

/** Controls that hold a value rather than a caption. */
export const FIELDS = words("textbox searchbox combobox slider spinbutton");
export const CHECKABLE = words("checkbox radio switch menuitemcheckbox menuitemradio");
/** Controls whose content is their caption. `clickable` is ours: it only looks like a control. */
export const CAPTIONED = new Set([...CHECKABLE, ...words("button link tab option menuitem treeitem clickable")]);
export const CELLS = words("cell gridcell columnheader rowheader");
export const NAMED_BY_CONTENT = new Set([...CAPTIONED, ...CELLS, "heading", "row", "tooltip"]);
/** Roles that tell an agent nothing by themselves. */
export const SILENT = words(
  "generic none paragraph rowgroup code emphasis strong mark subscript superscript time term definition caption " +
    "deletion insertion separator document blockquote math scrollbar",
);

const KNOWN = new Set([
  ...FIELDS,
  ...NAMED_BY_CONTENT,
  ...SILENT,
  ...words(
    "alert alertdialog application article banner complementary contentinfo dialog feed figure form grid " +
      "group img list listbox listitem log main marquee menu menubar meter navigation note progressbar radiogroup " +
      "region search status table tablist tabpanel timer toolbar tree treegrid",
  ),
]);
KNOWN.delete("clickable");

const SYNONYMS = new Map([
  ["presentation", "none"],
  ["image", "img"],
  ["directory", "list"],
]);

const BY_TAG = new Map(
  Object.entries({
    article: "article",
    blockquote: "blockquote",
    button: "button summary",
    caption: "caption",
    code: "code",
    definition: "dd",
    deletion: "del s",
    dialog: "dialog",
    emphasis: "em",
    figure: "figure",
    form: "form",
    group: "address fieldset hgroup optgroup",
    heading: "h1 h2 h3 h4 h5 h6",
    insertion: "ins",
    list: "menu ol ul",
    listbox: "datalist",
    listitem: "li",
    main: "main",
    mark: "mark",
    math: "math",
    meter: "meter",
    navigation: "nav",
    option: "option",
    paragraph: "p",
    progressbar: "progress",
    rowgroup: "tbody tfoot thead",
    search: "search",
    separator: "hr",
    status: "output",
    strong: "strong",
    subscript: "sub",
    superscript: "sup",
    table: "table",
    term: "dfn dt",
    textbox: "textarea",
    time: "time",
    // ARIA has no role for these, and an agent needs to tell them apart.
    iframe: "iframe frame",
    canvas: "canvas",
    video: "video",
    audio: "audio",
    embed: "embed",
  }).flatMap(([role, tags]) => tags.split(" ").map((tag) => [tag, role] as const)),
);

const BY_INPUT_TYPE = new Map(
  Object.entries({
    button: "button",
    checkbox: "checkbox",
    file: "button",
    hidden: "none",
    image: "button",
    number: "spinbutton",
    radio: "radio",
    range: "slider",
    reset: "button",
    search: "searchbox",
    submit: "button",
  }),
);

export function roleOf(element: Element): string {
  const given = attributeOf(element, "role");
  // Payment providers call their frames presentational, and the fields in them still count.
  if (given && isFrame(element)) return "iframe";
  for (const token of given ? given.toLowerCase().split(/\s+/) : []) {
    const role = SYNONYMS.get(token) ?? token;
    if (!KNOWN.has(role) || (role === "region" && !hasAuthorName(element))) continue;
    // What can take the focus, or carries a name, cannot be presentational.
    if (role === "none" && (isFocusable(element) || hasAuthorName(element))) break;
    return role;
  }
  return isEditingHost(element) ? "textbox" : implicitRole(element, tagOf(element));
}

/** Without kinds, it says nothing. A label may stand for its input, and a body may be an editor. */
export function isSilentByTag(element: Element, tag: string): boolean {
  return tag !== "label" && tag !== "body" && SILENT.has(implicitRole(element, tag));
}

export function isControl(role: string): boolean {
  return CAPTIONED.has(role) || FIELDS.has(role);
}

export function hasAuthorName(element: Element): boolean {
  return hasAttribute(element, "aria-labelledby") || Boolean(attributeOf(element, "aria-label")?.trim());
}

export function isEditingHost(element: Element): boolean {
  const editable = (candidate: Element | null): boolean =>
    candidate instanceof HTMLElement && candidate.isContentEditable;
  if (hasAttribute(element, "contenteditable")) return editable(element) && !editable(element.parentElement);
  return tagOf(element) === "body" && editable(element);
}

const CONTAINERS = /^(ul|ol|dl|table|thead|tbody|form|main|nav|section|aside|header|footer|dialog|details|label)$/;
const INNER_CONTROLS = "a[href], button, input, select, textarea, summary, [role], [tabindex], [contenteditable]";
const MOST_PARTS_OF_A_CONTROL = 30;

/** An element that listens for the clicks or the drags of what it holds is no control itself. */
function isListeningControl(element: Element, tag: string): boolean {
  if (!listensFor(element, "click") || CONTAINERS.test(tag) || hasAttribute(element, "role")) return false;
  const parts = element.getElementsByTagName("*");
  if (parts.length > MOST_PARTS_OF_A_CONTROL || shadowRootOf(element) || element.querySelector(INNER_CONTROLS))
    return false;
  if ([...element.children].some((card) => isGrabbed(card) && !isGrabbed(element))) return false;
  const { width, height } = rawBoxOf(element);
  return width * height < (innerWidth * innerHeight) / 3 && ![...parts].some((part) => listensFor(part, "click"));
}

function isGrabbed(element: Element): boolean {
  return /grab$|move$/.test(getComputedStyle(element).cursor);
}

/** Windows and panels have a bare handle on each side and corner, and a grid has one on each column. */
function isResizeHandle(element: Element, cursor: string): boolean {
  const isBare = (one: Element): boolean => !hasChildren(one) && /-resize$/.test(getComputedStyle(one).cursor);
  return (
    cursor.endsWith("-resize") &&
    isBare(element) &&
    ([...(element.parentElement?.children ?? [])].filter(isBare).length >= 4 ||
      element.closest("th, [role=columnheader]") !== null)
  );
}

/** By its listeners, or by what the page does to tell people. A pointer counts where it begins. */
export function looksClickable(element: Element, cursor: string, parentCursor: string): boolean {
  const tag = tagOf(element);
  if (tag === "html" || tag === "body" || (element instanceof HTMLLabelElement && element.control)) return false;
  if (cursor !== parentCursor && /pointer$|grab$|move$|-resize$|^zoom/.test(cursor))
    return !isResizeHandle(element, cursor);
  // A choice that is sold out. A disabled field's label and wrapper have that cursor too.
  if (cursor === "not-allowed" && cursor !== parentCursor && !element.querySelector(INNER_CONTROLS)) return true;
  return (
    isListeningControl(element, tag) ||
    hasAttribute(element, "onclick") ||
    hasAttribute(element, "ondblclick") ||
    attributeOf(element, "draggable") === "true" ||
    Number(attributeOf(element, "tabindex") ?? -1) >= 0
  );
}

/** The role that results give an element: its own, else `clickable` or `text`. */
export function shownRole(element: Element): string {
  const role = roleOf(element);
  if (!SILENT.has(role)) return role;
  const parent = parentOf(element);
  const parentCursor = parent ? getComputedStyle(parent).cursor : "";
  return looksClickable(element, getComputedStyle(element).cursor, parentCursor) ? "clickable" : "text";
}

function isFocusable(element: Element): boolean {
  return element.matches("[tabindex], a[href], :is(button, input, select, textarea):enabled");
}

function implicitRole(element: Element, tag: string): string {
  switch (tag) {
    case "span":
    case "div":
      return "generic";
    case "a":
    case "area":
      return hasAttribute(element, "href") || hasAttribute(element, "xlink:href") ? "link" : "generic";
    case "img":
      return attributeOf(element, "alt") === "" && !hasAuthorName(element) ? "none" : "img";
    case "svg":
      return hasAuthorName(element) || element.querySelector(":scope > title") ? "img" : "generic";
    case "input":
      return element instanceof HTMLInputElement ? inputRole(element) : "generic";
    case "select":
      return element instanceof HTMLSelectElement && (element.multiple || element.size > 1) ? "listbox" : "combobox";
    case "details":
      return isClosedWithoutSummary(element) ? "button" : "group";
    case "object":
      return isFrame(element) ? "iframe" : "embed";
    case "section":
      return hasAuthorName(element) || hasAttribute(element, "title") ? "region" : "generic";
    case "header":
      return inSection(element, true) ? "generic" : "banner";
    case "footer":
      return inSection(element, true) ? "generic" : "contentinfo";
    case "aside":
      return inSection(element, false) && !hasAuthorName(element) ? "generic" : "complementary";
    case "tr":
    case "td":
    case "th":
      return tablePartRole(element);
    default:
      return BY_TAG.get(tag) ?? "generic";
  }
}

function inputRole(input: HTMLInputElement): string {
  const role = BY_INPUT_TYPE.get(input.type) ?? "textbox";
  if (role === "checkbox" && input.hasAttribute("switch")) return "switch";
  return (role === "textbox" || role === "searchbox") && input.list ? "combobox" : role;
}

function inSection(element: Element, orMain: boolean): boolean {
  const sections =
    "article, aside, nav, section, [role=article], [role=complementary], [role=navigation], [role=region]";
  const selector = orMain ? `${sections}, main, [role=main]` : sections;
  return closest(parentOf(element), (ancestor) => ancestor.matches(selector)) !== null;
}

const holdsData = memoizePerTask((row: Element) => row.querySelector(":scope > td") !== null);

function tablePartRole(part: Element): string {
  const table = part.closest("table");
  const tableRole = table ? roleOf(table) : "none";
  if (tableRole === "none") return "none";
  if (part.localName === "tr") return "row";
  if (part.localName === "td") return tableRole.endsWith("grid") ? "gridcell" : "cell";
  const scope = part.getAttribute("scope") ?? "";
  const headsRow = scope
    ? scope.startsWith("row")
    : !part.closest("thead") && part.parentElement && holdsData(part.parentElement);
  return headsRow ? "rowheader" : "columnheader";
}
