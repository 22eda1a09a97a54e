// What the app can ask of a frame. The types come from `script.rs` in the driver.

import type { Operations } from "../types/script.ts";
import { aim, frameBox, project, refuseIfDisabled, refuseIfOutOfView, spotInView } from "./aim.ts";
import { places } from "./boxes.ts";
import { asChosen, choose, isChecked, listFor, optionsFor, toggleFor } from "./choices.ts";
import { noteAgentScript, pressClipboardKey, setActing } from "./clipboard.ts";
import { allElementsEvenInClosedRoots } from "./closed-roots.ts";
import { describe, number, pageInfo, whenParsed } from "./describe.ts";
import { activeElement, allElements, closest, countElements, elementAt, isEmbed, isFrame } from "./dom.ts";
import { cancelDrag, endDrag, watchDrag } from "./drag.ts";
import { exposure } from "./exposure.ts";
import { caretToEnd, fieldFor, fieldValue, focus, paste, setValue } from "./fields.ts";
import { addressOf, deliveredTo, dropFiles, filesArrive, intakeFor, makeCarrier } from "./files.ts";
import { formatResult } from "./format.ts";
import { arm, disarm } from "./guard.ts";
import { inspect, markupOf } from "./inspect.ts";
import { locate } from "./locate.ts";
import { DOC, elementOf, idOf, known } from "./nodes.ts";
import { setPicking } from "./pick.ts";
import { readParts } from "./read.ts";
import { isControl, roleOf } from "./roles.ts";
import { bringIntoView, remeasureScroll, scrollBy } from "./scroll.ts";
import { secretValues } from "./secrets.ts";
import { settle } from "./settle.ts";
import { survey, toWire } from "./survey.ts";
import { disturb } from "./told.ts";
import { nextFrame, nextTask } from "./turns.ts";
import { topModal } from "./visibility.ts";
import { begin, finish, remember, stopWatching } from "./watch.ts";

export type Handlers = {
  [Name in keyof Operations]: (args: Operations[Name][0]) => Operations[Name][1] | Promise<Operations[Name][1]>;
};

const maybe = (node: number | null): Element | undefined => (node === null ? undefined : known(node));

export const handlers: Handlers = {
  async info({ parsedWithinMs }) {
    await whenParsed(parsedWithinMs);
    return pageInfo();
  },
  survey({ budget, scope, includeHidden, interactiveOnly, remembered }) {
    const result = survey({ budget, root: maybe(scope), includeHidden, interactiveOnly });
    if (remembered) remember(result);
    return {
      lines: result.lines.map(toWire),
      unvisited: result.skipped.size && Math.max(countElements() - result.visited, 1),
      page: pageInfo(),
    };
  },
  locate: ({ query }) => locate(query),
  pointAt({ point, operable }) {
    const hit = elementAt(point.x, point.y);
    const element = closest(hit, (one) => isControl(roleOf(one))) ?? hit;
    if (element && operable) refuseIfDisabled(element);
    return element && { node: number([element])[0] ?? 0, frame: isFrame(element) };
  },
  focused() {
    const element = activeElement();
    return element && { node: number([element])[0] ?? 0, frame: isFrame(element) };
  },
  describe: ({ nodes, withContext }) =>
    describe(
      nodes.flatMap((node) => elementOf(node) ?? []),
      withContext,
    ),
  frameBox: ({ node }) => frameBox(known(node)),

  read: ({ node, markdown }) => readParts(maybe(node) ?? topModal() ?? document.documentElement, markdown),
  markup: ({ node }) => markupOf(maybe(node) ?? document.documentElement),
  inspect: ({ node }) => inspect(known(node)),
  places: ({ area, ...wanted }) => places(area ?? { x: 0, y: 0, width: innerWidth, height: innerHeight }, wanted),
  secrets({ beforeScript }) {
    if (beforeScript) noteAgentScript();
    const all = allElementsEvenInClosedRoots();
    return { values: secretValues(all), frames: all.filter(isFrame).map(idOf), embeds: all.filter(isEmbed).length };
  },
  exposure: ({ anyField }) => exposure(anyField),
  formatter() {
    // The caller's own code follows.
    disturb();
    return { source: formatResult.toString(), origin };
  },
  pick({ on }) {
    setPicking(on);
    return allElements().filter(isFrame).map(idOf);
  },

  begin() {
    setActing(true);
    return begin();
  },
  settle,
  finish({ acted, readsBack }) {
    setActing(false);
    const element = acted?.[0] === DOC ? elementOf(acted[1]) : undefined;
    return { ...finish(element), held: readsBack && element ? fieldValue(element) : null };
  },
  async tick() {
    await nextFrame();
    return null;
  },
  abandon() {
    setActing(false);
    disarm();
    endDrag();
    stopWatching();
    return null;
  },

  aim: ({ node, needs }) => aim(node, needs),
  spotInView: ({ node }) => spotInView(known(node)),
  project: ({ node, point }) => project(known(node), point),
  arm({ node, at, holdsBack }) {
    arm(known(node), at, holdsBack);
    return null;
  },
  disarm,
  watchDrag({ emulates }) {
    watchDrag(emulates);
    return null;
  },
  cancelDrag() {
    cancelDrag();
    return null;
  },
  endDrag,
  scrollBy: ({ node, dx, dy }) => scrollBy(maybe(node), dx, dy),
  async bringIntoView({ node }) {
    const scrolled = bringIntoView(known(node));
    await refuseIfOutOfView(known(node));
    return scrolled;
  },
  remeasureScroll,

  async field({ node, text, aims }) {
    const field = fieldFor(known(node), text);
    return { ...field, point: aims && field.node === node ? await aim(node, "typing") : null };
  },
  focus: ({ node, selectAll }) => focus(known(node), selectAll),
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
    return { node: number([list])[0] ?? 0, options: asChosen(optionsFor(list, choice)) };
  },
  choose({ node, choice }) {
    const list = listFor(known(node));
    choose(list, optionsFor(list, choice));
    return null;
  },
  chosen: ({ node }) => asChosen(listFor(known(node)).selectedOptions),
  toggle: ({ node, wanted }) => toggleFor(known(node), wanted),
  checked: ({ node, point }) => isChecked(known(node), point),

  intake: ({ node }) => intakeFor(known(node)),
  delivered: ({ node }) => deliveredTo(known(node)),
  async filesArrive() {
    await filesArrive();
    return null;
  },
  carrier: makeCarrier,
  dropFiles: ({ node, point }) => dropFiles(known(node), point),
  address: ({ node }) => addressOf(known(node)),
};
