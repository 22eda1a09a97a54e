// The events by which the script in the page's own world speaks to the page script. A page can forge them.

export const SIGNALS = {
  /** Cancelled if the clipboard is the agent's now. With a text as its `detail`, that is copied. */
  write: "sidebar-clipboard-write",
  /** Cancelled likewise, and then carried out. Its `detail` is "copy" or "cut". */
  command: "sidebar-clipboard-command",
  /** Its `relatedTarget` is about to be put into a closed shadow root, and gets `inClosedRoot` there. */
  probe: "sidebar-probe",
  inClosedRoot: "sidebar-in-closed-root",
} as const;

const { CustomEvent } = globalThis;
const dispatch = dispatchEvent.bind(window);

/** Whether the other side cancelled it. */
export function signal(type: string, detail: unknown = null): boolean {
  return !dispatch(new CustomEvent(type, { detail, cancelable: true }));
}
