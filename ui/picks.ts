// Gets an element that the person pointed at to the agent that they mean.

import { PICKED_EVENT, type Picked } from "../dsh-plugin/contract.ts";
import { IS_IN_DSH } from "./embedding.ts";
import { OWN_SESSION, sessionName } from "./names.ts";
import type { EventOf, Notice, Shell } from "./shell.ts";

/** Gives what to tell the person. */
export function passOnPick({ tab, name, note, picture }: EventOf<"picked">, shell: Shell): Notice {
  const { state, session, words } = shell;
  const text = words.pick.done(name);
  const agents = state.sessions.filter(({ id }) => id !== OWN_SESSION);
  const hasNoAgent = session?.id === OWN_SESSION && state.activity.length === 0;
  if (!hasNoAgent) {
    const detail: Picked = { tab, name, note, picture };
    if (IS_IN_DSH) parent.dispatchEvent(new CustomEvent(PICKED_EVENT, { detail }));
    return { text };
  }
  const [agent, another] = agents;
  const notice = { text: `${text} ${words.pick.unseen}`, lasts: true };
  if (!agent) return notice;
  const sendTab = ({ send, change }: Shell) => {
    send({ type: "sendTab", tab, session: agent.id });
    change({ notice: undefined });
  };
  const choose = ({ change }: Shell) => change({ drawer: "sessions", notice: undefined });
  const action = another
    ? { label: words.pick.chooseAgent, run: choose }
    : { label: words.pick.sendTo(sessionName(agent, shell)), run: sendTab };
  return { ...notice, action };
}
