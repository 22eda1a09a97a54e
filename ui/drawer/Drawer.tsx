// The panel beside or below the page. Its size is fixed, so that new entries do not resize the page.

import { close } from "../commands.ts";
import { IconButton } from "../controls.tsx";
import { arrowsMoveAmong } from "../keyboard.ts";
import { type DrawerPage, useShell } from "../shell.ts";
import { Activity } from "./Activity.tsx";
import { Downloads } from "./Downloads.tsx";
import { History } from "./History.tsx";
import { Sessions } from "./Sessions.tsx";

const PAGES = { activity: Activity, sessions: Sessions, downloads: Downloads, history: History };

export function Drawer({ page }: { page: DrawerPage }) {
  const shell = useShell();
  const { words, change } = shell;
  const Page = PAGES[page];
  return (
    <aside class="drawer" data-page={page}>
      <div class="drawer-head">
        <div role="tablist" onKeyDown={arrowsMoveAmong("[role=tab]")}>
          {(Object.keys(PAGES) as DrawerPage[]).map((drawer) => (
            <button
              key={drawer}
              type="button"
              role="tab"
              aria-selected={drawer === page}
              tabIndex={drawer === page ? 0 : -1}
              onFocus={() => change({ drawer })}
              onClick={() => change({ drawer })}
            >
              {words.commands[drawer]}
            </button>
          ))}
        </div>
        <IconButton icon="close" label={words.close} onClick={() => close(shell, { drawer: undefined })} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: WebKit does not let the keyboard scroll it otherwise */}
      <div key={page} class="drawer-page" role="tabpanel" tabIndex={0} aria-label={words.commands[page]}>
        <Page />
      </div>
    </aside>
  );
}
