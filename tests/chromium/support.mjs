// What the Chromium tests and the mirror's benchmark share.

import { processesWith, until } from "../rig/index.mjs";

/** The processes of the Chromiums that an app runs on its stored profiles. */
export function chromiumsOf(app, type) {
  return processesWith(`--user-data-dir=${app.dataDir}`).filter((process) => !type || process.type === type);
}

/** Waits until the canvas shows a page that fills the pane and whose bottom left is `colour`. Gives its box. */
export async function mirrorShows(ui, colour) {
  const shows = (colour) => {
    const canvas = document.querySelector(".mirror canvas");
    if (!canvas) return false;
    const [box, room] = [canvas, canvas.parentElement].map((element) => element.getBoundingClientRect().toJSON());
    const pixel = canvas.getContext("2d").getImageData(2, canvas.height - 3, 1, 1).data;
    const fits = Math.abs(box.width - room.width) < 1 && Math.abs(box.height - room.height) < 1;
    return fits && colour.every((value, channel) => Math.abs(value - pixel[channel]) < 8) && box;
  };
  return until(`the mirror to show ${colour}`, () => ui.evaluate(shows, colour));
}
