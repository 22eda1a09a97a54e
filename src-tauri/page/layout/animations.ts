// Whether something in the page is on the move.

import { isWithin } from "../dom/tree.ts";
import { boundsOf } from "./boxes.ts";

const GEOMETRY =
  /^(transform|translate|scale|rotate|left|right|top|bottom|inset|margin|padding|flex|grid|.*(?<!border.*|outline.*|stroke)([wW]idth|[hH]eight))/;
const SIZE = /^(width|height|max(Width|Height))$/;
const VISIBILITY = /^(opacity|visibility|display|clip|overlay|contentVisibility)/;

const CONTENT = "input, select, textarea, iframe, slot";
/** A button that is only an icon has a line too, which comes and goes as it fades. */
const LISTED = `${CONTENT}, button, a[href], [role=button]`;

const WAITING_SIGN =
  "[aria-busy=true], progress:not([value]), [role=progressbar]:not([aria-valuenow]), animateTransform[repeatCount=indefinite]";

/** Those that will end, and move, show or hide content. A spinner never ends, and a colour or an icon changes no text. */
export function movingAnimations(animations: Animation[]): Animation[] {
  return animations.filter(
    (one) => (animates(one, GEOMETRY) && holds(one, CONTENT)) || (animates(one, VISIBILITY) && holds(one, LISTED)),
  );
}

/** An icon button has its line as soon as it has any size, so the rest of its growth is not waited for. */
export function growsControlFromNothing(animation: Animation): boolean {
  const target = animatedBy(animation);
  if (!target || !animates(animation, SIZE) || !holds(animation, LISTED)) return false;
  const { width, height } = boundsOf(target);
  return Math.min(width, height) <= 1 && Math.max(width, height) > 1;
}

function animatedBy({ effect }: Animation): Element | null {
  return effect instanceof KeyframeEffect ? effect.target : null;
}

/** Whether its element has text, or something that `selector` matches. */
function holds(animation: Animation, selector: string): boolean {
  const target = animatedBy(animation);
  return (
    target !== null &&
    (/\S/.test(target.textContent ?? "") ||
      target.matches(selector) ||
      target.querySelector(selector) !== null ||
      target.shadowRoot !== null)
  );
}

/** Whether one of the animations is a spinner, or one of the elements shows another sign that says to wait. */
export function showsSpinner(animations: Animation[], elements: Element[]): boolean {
  const spins = ({ effect }: Animation): boolean =>
    effect instanceof KeyframeEffect &&
    effect.getComputedTiming().endTime === Number.POSITIVE_INFINITY &&
    effect.getKeyframes().some(({ rotate, transform }) => rotate || String(transform).includes("rotate"));
  const shows = (element: Element): boolean => {
    const sign = element.matches(WAITING_SIGN) ? element : element.querySelector(WAITING_SIGN);
    return (sign instanceof SVGElement ? sign.ownerSVGElement : sign)?.checkVisibility() === true;
  };
  return animations.some(spins) || elements.some(shows);
}

export function isAnimatedIntoPlace(element: Element): boolean {
  const carries = ({ effect }: Animation): boolean =>
    effect instanceof KeyframeEffect && effect.target !== null && isWithin(element, effect.target);
  const root = element.getRootNode();
  const all = [...document.getAnimations(), ...(root instanceof ShadowRoot ? root.getAnimations() : [])];
  return all.some((animation) => carries(animation) && animates(animation, GEOMETRY));
}

function animates({ effect, playState, timeline }: Animation, properties: RegExp): boolean {
  if (playState !== "running" || !(effect instanceof KeyframeEffect) || timeline !== document.timeline) return false;
  // A pseudo-element's motion is decoration, such as a ripple or an underline.
  if (effect.pseudoElement || !Number.isFinite(effect.getComputedTiming().endTime)) return false;
  return effect.getKeyframes().some((keyframe) => Object.keys(keyframe).some((name) => properties.test(name)));
}
