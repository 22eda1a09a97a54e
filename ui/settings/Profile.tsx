// One stored profile.

import { ConfirmButton } from "../controls.tsx";
import { folderName, OWN_SESSION, shortId } from "../names.ts";
import type { ProfileView } from "../protocol.ts";
import { type Shell, useShell } from "../shell.ts";

/** A session's id says little, so its folder comes first. */
export function profileName(name: string, { state, words }: Shell): string {
  if (name === OWN_SESSION) return words.profiles.own;
  const profile = state.profiles.find((profile) => profile.name === name);
  const workspace = profile?.workspaces[0] ?? profile?.firstWorkspace;
  return workspace ? `${folderName(workspace)} · ${shortId(name)}` : name;
}

export function Profile({ profile: { id, name, workspaces, inUse } }: { profile: ProfileView }) {
  const shell = useShell();
  const { words, send } = shell;
  const facts = [
    inUse && words.profiles.inUse,
    workspaces.length > 0 && words.profiles.keptFor(workspaces.map(folderName).join(", ")),
  ];
  return (
    <div class="row profile" title={workspaces.join("\n")}>
      <span class="grow">
        <span class="clipped">{profileName(name, shell)}</span>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <ConfirmButton {...words.profiles.clear} onConfirm={() => send({ type: "clearProfile", profile: id })} />
    </div>
  );
}
