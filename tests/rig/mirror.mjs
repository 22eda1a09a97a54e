// Finds a page's elements in the picture that a viewer has of it.

import { until } from "./until.mjs";

/** Waits until the canvas has `colour` somewhere, and gives the middle of that in the viewer's own pixels. */
export function placeOf(ui, colour) {
  const find = (colour) => {
    const canvas = document.querySelector(".mirror canvas");
    if (!canvas?.width) return false;
    const [red, green, blue] = colour.match(/\w\w/g).map((part) => Number.parseInt(part, 16));
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [count, x, y] = [0, 0, 0];
    const near = (at, value) => Math.abs(value - data[at]) <= 20;
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (!near(pixel * 4, red) || !near(pixel * 4 + 1, green) || !near(pixel * 4 + 2, blue)) continue;
      [count, x, y] = [count + 1, x + (pixel % width), y + Math.floor(pixel / width)];
    }
    const box = canvas.getBoundingClientRect();
    return count > 60 && { x: box.x + (x / count / width) * box.width, y: box.y + (y / count / height) * box.height };
  };
  return until(`${colour} in the mirror`, () => ui.evaluate(find, colour));
}

export async function clickOn(ui, colour, options) {
  const { x, y } = await placeOf(ui, colour);
  await ui.mouse.click(x, y, { delay: 100, ...options });
}
