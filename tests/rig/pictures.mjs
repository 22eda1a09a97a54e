// The pixels of a result's images.
import { PNG } from "pngjs";

export const RED = [255, 0, 0];

export const decode = (image) => PNG.sync.read(Buffer.from(image.data, "base64"));

export function countOf([red, green, blue], { images }) {
  let count = 0;
  for (const { data } of images.map(decode)) {
    for (let at = 0; at < data.length; at += 4)
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
  }
  return count;
}
