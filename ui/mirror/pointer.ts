// Sends the mouse and the wheel.

import type { MousePhase } from "../../src-tauri/types/mirror.ts";
import type { Send } from "./index.ts";
import { heldIn } from "./keys.ts";
import type { Screen } from "./screen.ts";

const PIXELS_A_LINE = 40;
const PIXELS_A_ZOOM_STEP = 40;

export function watchPointer(
  screen: Screen,
  send: Send,
  focus: () => void,
  zoom: (key: "+" | "-") => void,
  signal: AbortSignal,
) {
  const { canvas } = screen;
  /** The buttons that were pressed on the canvas. Their drag goes on outside it. */
  const pressed = new Set<number>();
  const report = (phase: MousePhase, event: MouseEvent) => {
    const count = phase === "move" ? 0 : Math.min(Math.max(event.detail, 1), 3);
    const buttons = pressed.size ? event.buttons : 0;
    send({
      type: "mouse",
      phase,
      at: screen.pointOf(event),
      button: event.button,
      buttons,
      count,
      held: heldIn(event),
    });
  };

  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    focus();
    pressed.add(event.button);
    screen.pressed = { x: canvas.offsetLeft + event.offsetX, y: canvas.offsetTop + event.offsetY };
    report("down", event);
  });
  const release = (event: MouseEvent) => {
    if (!pressed.delete(event.button)) return;
    // Else the back button would move the viewer's own history.
    event.preventDefault();
    report("up", event);
  };
  addEventListener("mouseup", release, { signal, capture: true });
  const move = (event: MouseEvent) => (pressed.size || event.target === canvas) && report("move", event);
  addEventListener("mousemove", move, { signal, capture: true });
  // A point outside the page ends its hover.
  canvas.addEventListener("mouseleave", (event) => report("move", event));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  let zoomed = 0;
  const turn = (event: WheelEvent) => {
    event.preventDefault();
    const unit = [1, PIXELS_A_LINE, canvas.clientHeight][event.deltaMode] ?? 1;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (!event.ctrlKey) return send({ type: "wheel", at: screen.pointOf(event), dx, dy, held: heldIn(event) });
    zoomed += dy;
    if (Math.abs(zoomed) < PIXELS_A_ZOOM_STEP) return;
    zoom(zoomed < 0 ? "+" : "-");
    zoomed = 0;
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
