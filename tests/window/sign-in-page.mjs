// A sign-in page that the person finds by its colours, and that tells the server what it holds.

import { until } from "../rig/index.mjs";

export const [USER, SECRET] = ["#00ffff", "#ff00ff"];
export const FOCUSED = "#00ff00";

export const FIELD_STYLE = `<style>body { margin: 0 } input { all: unset; display: block; width: 300px; height: 60px }
  input { background: ${USER} } [type=password] { background: ${SECRET} } input:focus { background: ${FOCUSED} }</style>`;

export function signInPage(site, { extra = "", form = "", path } = {}) {
  const typed = site.page("");
  const url = site.page(
    `<title>Sign in</title>${FIELD_STYLE}
    <form ${form} oninput="fetch('${typed}?' + new URLSearchParams(new FormData(this)))">
      <input name=user><input name=password type=password><button>Go</button></form>${extra}`,
    { path, headers: { "cache-control": "no-store" } },
  );
  const values = (name) => site.hits(typed).map(({ query }) => query.get(name));
  const holds = (name, text) =>
    until(`the ${name} to be typed`, () => values(name).includes(text)).catch((error) => {
      throw new Error(`${error.message}; it held ${JSON.stringify(values(name))}, in ${site.hits(url).length} loads`);
    });
  return {
    url,
    values,
    holds,
    loaded: (times) => until(`load ${times} of the page`, () => site.hits(url).length >= times),
  };
}

/** Clicks a field, and again if a bar that came or went has moved it from under the pointer. */
export async function enterField(person, colour) {
  let clicked;
  await until(`the focus in the field with ${colour}`, async () => {
    // A page that is being resized can be blank for a moment, so both come from one picture.
    const [field, focused] = await person.lookFor(colour, FOCUSED);
    if (!field) return clicked && focused;
    if (field.y === clicked?.y) return false;
    clicked = field;
    await person.click(field.x + field.width / 2, field.y + field.height / 2);
  });
}

/** Taking control lays the page out again, at the pane's size. */
export const fitsPane = (agent) =>
  until("the page at the pane's size", async () => (await agent.status()).viewport.width < 1280);
