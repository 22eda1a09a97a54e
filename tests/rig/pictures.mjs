// The pixels of a result's images.
import { PNG } from "pngjs";

export const RED = [255, 0, 0];

export const decode = (image) => PNG.sync.read(Buffer.from(image.data, "base64"));

export function countOf(colour, { images }) {
  let count = 0;
  for (const { data } of images.map(decode)) {
    for (let at = 0; at < data.length; at += 4) if (colour.every((part, index) => data[at + index] === part)) count++;
  }
  return count;
}
