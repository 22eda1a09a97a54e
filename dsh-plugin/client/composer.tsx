// Puts an element that the person points at in the panel into the message that they are writing.

import { useEffect } from "react";
import { PICKED_EVENT, type Picked } from "../contract.ts";
import type { ComposerProps, Context, SessionProps } from "./dsh.ts";
import { fetchWithKey } from "./fetch-with-key.ts";
import { look } from "./look.ts";

export function PicksIntoComposer({
  ctx,
  sessionId,
  useInput,
  inputActions,
}: SessionProps & ComposerProps & { ctx: Context }) {
  const draft = useInput((input) => input.draft);
  useEffect(() => {
    const add = async (event: Event) => {
      const { tab, name, note, picture } = (event as CustomEvent<Picked>).detail;
      // The name is the page's text, and must not pass for the person's own words.
      const mention = look.get().words.pointed(JSON.stringify(name), tab);
      inputActions.setDraft([draft.trimEnd(), note, mention].filter(Boolean).join("\n"));
      // An image would end the turn of a text-only model.
      const answer = await fetchWithKey("sees-images", { session: sessionId });
      if (!picture || !answer.ok || (await answer.json()) !== true) return;
      const bytes = Uint8Array.from(atob(picture.data), (byte) => byte.charCodeAt(0));
      const file = new File([bytes], picture.mediaType.replace("image/", "element."), { type: picture.mediaType });
      inputActions.addImages((ctx.get("conversation")?.createDraftImages?.([file]) ?? []).map(({ id }) => id));
    };
    addEventListener(PICKED_EVENT, add);
    return () => removeEventListener(PICKED_EVENT, add);
  }, [sessionId, draft, inputActions]);
  return null;
}
