// What the app can ask of a frame. The types come from `script.rs` in the driver.

import type { Collected, Operations } from "../../types/script.ts";
import {
  checkActionability,
  hitPointInView,
  project,
  refuseIfDisabled,
  refuseIfOutOfView,
} from "../actions/actionability.ts";
import { positionOf } from "../actions/aim.ts";
import { ariaListFor, findAriaOption, scrollToAriaOption, showsChoice } from "../actions/aria-lists.ts";
import { setCaret } from "../actions/caret.ts";
import { asChosen, choose, isChecked, listFor, optionsFor, toggleFor } from "../actions/choices.ts";
import { noteAgentScript, pressClipboardKey, setActing } from "../actions/clipboard.ts";
import { describeControl, markControl } from "../actions/consequences.ts";
import { cancelDrag, endDrag, watchDrag } from "../actions/drag.ts";
import { dropZoneFor } from "../actions/drop-zone.ts";
import { partOf, selectTextIfNoneIs } from "../actions/field-parts.ts";
import { caretToEnd, fieldFor, fieldValue, focus, focusTargetOf, paste, setValue } from "../actions/fields.ts";
import {
  addressOf,
  deliveredTo,
  dropFiles,
  filesArrive,
  folderInput,
  intakeFor,
  makeCarrier,
} from "../actions/files.ts";
import { formatResult } from "../actions/format-result.ts";
import { heldBy } from "../actions/held-values.ts";
import { endInterception, interceptClick } from "../actions/hit-target.ts";
import { callPageTool, pageTools } from "../actions/page-tools.ts";
import { setPicking } from "../actions/pick.ts";
import { noteAgentsTarget, regionOfInterest } from "../actions/region-of-interest.ts";
import { bringIntoView, listPane, mainScroller, remeasureScroll, scrollBy, wheelTarget } from "../actions/scroll.ts";
import { countMatches, showMatch } from "../actions/search.ts";
import { reportSteps } from "../actions/shown-steps.ts";
import { rollBack, unroll } from "../actions/unroll.ts";
import { isControl, roleOf } from "../aria/roles.ts";
import { Collection } from "../content/collect.ts";
import { assignIds, describe } from "../content/describe.ts";
import { findElements } from "../content/find.ts";
import { inspect, markupOf } from "../content/inspect.ts";
import { locatorFor } from "../content/locators.ts";
import { pageInfo, whenParsed } from "../content/page-info.ts";
import { places } from "../content/screenshot-regions.ts";
import { clearStorage, fillStorage, listDatabases, readStorage } from "../content/storage.ts";
import { readParts } from "../content/visible-text.ts";
import { nextFrame, nextTask } from "../dom/event-loop.ts";
import { DOC } from "../dom/messages.ts";
import { askMainWorld } from "../dom/page-listeners.ts";
import { activeElement, allElements, closest, countElements } from "../dom/tree.ts";
import { frameBox } from "../layout/boxes.ts";
import { isEmbed, isFrame } from "../layout/frames.ts";
import { elementAt } from "../layout/hit-test.ts";
import { viewportScroller } from "../layout/scrolling.ts";
import { topModal } from "../layout/visibility.ts";
import { causedTimersRun } from "../observe/causes.ts";
import { tracker } from "../observe/tracker.ts";
import { transients } from "../observe/transients.ts";
import { exposure } from "../redact/exposure.ts";
import { secretValues } from "../redact/secret-fields.ts";
import { elementOf, idOf, known } from "../snapshot/node-ids.ts";
import { findAgain, followRedraw, takeSnapshot, toWire } from "../snapshot/snapshot.ts";

/** Slate reads the selection at most every 100 ms, and a key before that acts on the old one. */
const SELECTION_THROTTLE_MS = 150;

export type Handlers = {
  [Name in keyof Operations]: (args: Operations[Name][0]) => Operations[Name][1] | Promise<Operations[Name][1]>;
};

const maybe = (node: number | null): Element | undefined => (node === null ? undefined : known(node));

let collection: Collection | undefined;

function endCollection(): Collected {
  const collected = collection?.end() ?? { items: [], missesStart: false, more: null };
  collection = undefined;
  return collected;
}

export const handlers: Handlers = {
  async info({ parsedWithinMs }) {
    await whenParsed(parsedWithinMs);
    return pageInfo();
  },
  snapshot({ budget, scope, includeHidden, interactiveOnly, remembered }) {
    const result = takeSnapshot({ budget, root: maybe(scope), includeHidden, interactiveOnly });
    if (remembered) tracker.setBaseline(result);
    return {
      lines: result.lines.map(toWire),
      unvisited: result.skipped.size && Math.max(countElements() - result.visited, 1),
      tools: scope === null ? pageTools() : [],
      page: pageInfo(),
    };
  },
  locate({ query }) {
    followRedraw();
    return findElements(query);
  },
  pointAt({ point, operable }) {
    const hit = elementAt(point.x, point.y);
    const element = closest(hit, (one) => isControl(roleOf(one))) ?? hit;
    if (element && operable) refuseIfDisabled(element);
    return element && { node: assignIds([element])[0] ?? 0, frame: isFrame(element) };
  },
  focused() {
    const element = activeElement();
    return element && { node: assignIds([element])[0] ?? 0, frame: isFrame(element) };
  },
  describe({ nodes, withContext, withLocator }) {
    const elements = nodes.flatMap((node) => elementOf(node) ?? []);
    const described = describe(elements, withContext);
    return withLocator ? described.map((one) => ({ ...one, locator: locatorFor(known(one.node)) })) : described;
  },
  frameBox: ({ node }) => frameBox(known(node)),

  read: ({ node, markdown }) => readParts(maybe(node) ?? topModal() ?? document.documentElement, markdown),
  markup: ({ node }) => markupOf(maybe(node) ?? document.documentElement),
  inspect: ({ node }) => inspect(known(node)),
  places: ({ area, ...wanted }) => places(area ?? { x: 0, y: 0, width: innerWidth, height: innerHeight }, wanted),
  secrets({ beforeScript }) {
    if (beforeScript) noteAgentScript();
    const all = allElements();
    return { values: secretValues(all), frames: all.filter(isFrame).map(idOf), embeds: all.filter(isEmbed).length };
  },
  exposure: ({ anyField }) => exposure(anyField),
  setCaret({ caret, serial }) {
    setCaret(caret, serial);
    return null;
  },
  formatter() {
    // The caller's own code follows.
    tracker.invalidate();
    return { source: formatResult.toString(), origin };
  },
  pick({ on }) {
    setPicking(on);
    return allElements().filter(isFrame).map(idOf);
  },
  reportSteps: ({ on }) => reportSteps(on),
  describeControl({ node, takesKeys }) {
    const element = maybe(node) ?? document.documentElement;
    return describeControl((takesKeys && node !== null && focusTargetOf(element)) || element);
  },
  markControl({ on }) {
    markControl(on);
    return null;
  },
  pageTools,
  callPageTool: ({ name, input, limitMs }) => callPageTool(name, input, limitMs),

  countMatches: ({ text }) => countMatches(text),
  showMatch: ({ index }) => showMatch(index).then(() => null),
  regionOfInterest,
  async exitFullscreen() {
    if (document.fullscreenElement) await document.exitFullscreen();
    return null;
  },
  storage: readStorage,
  fillStorage: ({ storage }) => fillStorage(storage),
  databases: listDatabases,
  clearStorage,

  begin({ batch, untold }) {
    setActing(true);
    return { ...tracker.begin(batch, untold), textHashes: tracker.textHashes() };
  },
  settle: (args) => tracker.settle(args),
  finish({ acted, readsBack, batch, untold }) {
    setActing(false);
    const target = (): Element | undefined => (acted?.[0] === DOC ? elementOf(acted[1]) : undefined);
    const changes = tracker.finish(target(), batch, untold);
    // By now it is the new element, if the page has drawn it again.
    noteAgentsTarget(target());
    const field = readsBack ? target() : undefined;
    return { ...changes, held: field ? fieldValue(field) : null };
  },
  async tick() {
    await nextFrame();
    return null;
  },
  abandon() {
    setActing(false);
    endInterception();
    endDrag();
    endCollection();
    askMainWorld("sidebar-action-ends");
    tracker.reset();
    return null;
  },

  checkActionability: ({ node, needs, aim }) => checkActionability(node, needs, aim),
  findDropZone: ({ node, card }) => idOf(dropZoneFor(known(card), known(node))),
  hitPointInView: ({ node }) => hitPointInView(known(node)),
  project: ({ node, point }) => project(known(node), point),
  interceptClick({ node, holdsBack }) {
    interceptClick(known(node), holdsBack);
    return null;
  },
  endInterception,
  watchDrag({ emulates }) {
    watchDrag(emulates);
    transients.passOverDragImage();
    return null;
  },
  cancelDrag() {
    cancelDrag();
    return null;
  },
  endDrag,
  position({ node }) {
    findAgain(node);
    const element = elementOf(node);
    return element?.isConnected ? positionOf(element) : null;
  },
  scrollBy: ({ node, dx, dy }) => scrollBy(maybe(node), dx, dy),
  async bringIntoView({ node }) {
    const scrolled = bringIntoView(known(node));
    await refuseIfOutOfView(known(node));
    return scrolled;
  },
  remeasureScroll,
  wheelTarget({ node, dx, dy }) {
    const target = wheelTarget(maybe(node), dx, dy);
    return target && (assignIds([target])[0] ?? null);
  },
  unroll({ on }) {
    rollBack();
    return on && unroll();
  },
  startCollecting({ node }) {
    const list = maybe(node);
    const pane = list ? listPane(list) : mainScroller("y");
    collection = new Collection(list ?? (pane === viewportScroller() ? document.body : pane), pane);
    return null;
  },
  collectStep: async () => (await collection?.step()) ?? { added: 0, chars: 0, atEnd: true },
  endCollection,

  async field({ node, text, checks, words }) {
    const field = fieldFor(known(node), text);
    const part = checks && field.kind !== "code" ? partOf(known(field.node), known(node), words) : undefined;
    const point = checks && field.node === node ? await checkActionability(node, "typing") : null;
    return { ...field, point, part: part ? { node, words, text: part.text } : null };
  },
  async selectPart({ node, target, words, keeps }) {
    const part = partOf(known(node), known(target), words);
    part?.select(keeps);
    // An editor learns of a new selection in a later task, and may then put its own back.
    await nextFrame();
    return part !== undefined && (keeps || !known(node).matches("[contenteditable]") || !getSelection()?.isCollapsed);
  },
  holds({ node, text }) {
    findAgain(node);
    const field = elementOf(node);
    return field?.isConnected ? heldBy(field, text) : null;
  },
  leaveField: () => focus(document.documentElement, false),
  focus: ({ node, selectAll }) => focus(known(node), selectAll),
  async completeSelection({ node }) {
    if (selectTextIfNoneIs(known(node))) await nextFrame();
    await causedTimersRun(SELECTION_THROTTLE_MS);
    return null;
  },
  caretToEnd: ({ node }) => caretToEnd(known(node)),
  async value({ node, afterTask }) {
    if (afterTask) await nextTask();
    return fieldValue(known(node));
  },
  setValue({ node, text }) {
    setValue(known(node), text);
    return null;
  },
  paste: ({ node, text }) => paste(known(node), text),
  clipboardKey({ key, clip }) {
    const focused = activeElement();
    if (focused && isFrame(focused)) return idOf(focused);
    pressClipboardKey(key, clip);
    return null;
  },
  options({ node, choice }) {
    const list = listFor(known(node));
    return { node: assignIds([list])[0] ?? 0, options: asChosen(optionsFor(list, choice)) };
  },
  choose({ node, choice }) {
    const list = listFor(known(node));
    choose(list, optionsFor(list, choice));
    return null;
  },
  chosen: ({ node }) => asChosen(listFor(known(node)).selectedOptions),
  ariaList: ({ node }) => ariaListFor(known(node)),
  ariaOption: ({ node, text, scrolls }) => (scrolls ? scrollToAriaOption : findAriaOption)(known(node), text),
  showsChoice: ({ node, option, label }) => showsChoice(known(node), elementOf(option), label),
  toggle: ({ node, wanted }) => toggleFor(known(node), wanted),
  checked: ({ node, point }) => isChecked(known(node), point),

  intake: ({ node }) => intakeFor(known(node)),
  delivered: ({ node }) => deliveredTo(known(node)),
  async filesArrive({ patiently }) {
    await filesArrive(patiently);
    return null;
  },
  folderInput: ({ node }) => folderInput(known(node)),
  carrier: makeCarrier,
  dropFiles: ({ node, point }) => dropFiles(known(node), point),
  address: ({ node }) => addressOf(known(node)),
};
