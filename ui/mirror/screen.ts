// The canvas: it draws frames, and converts between its own pixels and the page's.

import type { Point, Rect, Size } from "../../src-tauri/types/common.ts";

const HEADER_BYTES = 4;

export class Screen {
  /** The page's size. It is the pane's, unless the agent fixed it or the pane is very small. */
  #page = { width: 0, height: 0 };
  /** Where a button last went down, in the canvas's parent. */
  pressed: Point = { x: 0, y: 0 };
  #scale = 1;
  /** The size of its own that the page had last, until a frame of another size comes. */
  #formerSize: Size | null = null;
  #received = 0;
  #drawn = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly ownSize: () => Size | null,
  ) {
    this.fit();
  }

  async draw(frame: ArrayBuffer) {
    const number = ++this.#received;
    const image = await createImageBitmap(new Blob([new Uint8Array(frame, HEADER_BYTES)], { type: "image/jpeg" }));
    // A small frame can be decoded before an earlier, larger one.
    if (number > this.#drawn) {
      this.#drawn = number;
      const { canvas } = this;
      if (canvas.width !== image.width) canvas.width = image.width;
      if (canvas.height !== image.height) canvas.height = image.height;
      canvas.getContext("2d", { alpha: false })?.drawImage(image, 0, 0);
      const header = new DataView(frame);
      const [width, height] = [header.getUint16(0, true), header.getUint16(2, true)];
      if (width !== this.#page.width || height !== this.#page.height) {
        [this.#page, this.#formerSize] = [{ width, height }, null];
        this.fit();
      }
    }
    image.close();
  }

  /**
   * Shows the whole page in the canvas's parent. A frame from before a change of control keeps its scale and its corner,
   * so that nothing jumps under the person's pointer.
   */
  fit() {
    const { width, height } = this.#page;
    const [room, own] = [this.canvas.parentElement, this.ownSize()];
    this.#formerSize = own ?? this.#formerSize;
    const isOutdated = !own && this.#formerSize?.width === width && this.#formerSize.height === height;
    if (room && own) this.#scale = room.clientWidth / own.width;
    else if (room && width && !isOutdated)
      this.#scale = Math.min(1, room.clientWidth / width, room.clientHeight / height);
    room?.classList.toggle("from-corner", !!own || isOutdated);
    this.canvas.style.width = `${width * this.#scale}px`;
    this.canvas.style.height = `${height * this.#scale}px`;
  }

  pointOf(event: MouseEvent): Point {
    const corner = this.canvas.getBoundingClientRect();
    return { x: (event.clientX - corner.x) / this.#scale, y: (event.clientY - corner.y) / this.#scale };
  }

  /** Where a box of the page is in the canvas's parent. */
  boxOf({ x, y, width, height }: Rect): Rect {
    const scale = this.#scale;
    const { offsetLeft, offsetTop } = this.canvas;
    return { x: offsetLeft + x * scale, y: offsetTop + y * scale, width: width * scale, height: height * scale };
  }

  /** Lays an element over a box of the page. */
  place(element: HTMLElement, bounds: Rect) {
    const { x, y, width, height } = this.boxOf(bounds);
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }
}
