// Says that something the person asked for did not happen.

import { IconButton } from "../controls.tsx";
import { Icon } from "../icons.tsx";
import type { ToolError } from "../protocol.ts";
import { useShell } from "../shell.ts";

export function FailureBar({ failure }: { failure: ToolError }) {
  const { words, change } = useShell();
  return (
    <div class="tray row failure" role="alert">
      <Icon name="warning" />
      <p class="grow prose">
        <strong>{words.failed}</strong> {failure.message}
      </p>
      <IconButton icon="close" label={words.close} onClick={() => change({ failure: undefined })} />
    </div>
  );
}
