// Tells of an agent that waits for the person in a conversation that is not open.

import { useEffect, useState } from "react";
import { PANEL_PATH } from "../contract.ts";
import type { Context, GlobalProps } from "./dsh.ts";
import { look } from "./look.ts";

const POLL_MS = 1000;

export function OtherRequests({ ctx, useSessions }: GlobalProps & { ctx: Context }) {
  const { words } = look.use();
  const [waiting, setWaiting] = useState<string[]>([]);
  useEffect(() => {
    const poll = () =>
      fetch(`${PANEL_PATH}/waiting`)
        .then((response): Promise<string[]> => response.json())
        // DSH may be restarting.
        .catch(() => [])
        .then((now) => setWaiting((before) => (String(before) === String(now) ? before : now)));
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const current = useSessions((list) => list.current);
  const other = waiting.find((conversation) => conversation !== current);
  const title = useSessions((list) => list.byId[other ?? ""]?.displayTitle);
  if (!other) return null;
  return (
    <div className="sb-request sb-elsewhere" role="alert">
      <p dir="auto">{title ? words.waitingIn(title) : words.waiting}</p>
      <button type="button" className="sb-button" onClick={() => ctx.get("sessions")?.open(other)}>
        {words.show}
      </button>
    </div>
  );
}
