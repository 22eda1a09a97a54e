// The DSH plugin's half in DSH's page: the panel, its button, the calls' cards and the settings.

import { Card, TOOLS } from "./card.tsx";
import { PicksIntoComposer } from "./composer.tsx";
import type { Context, Seat, Slot, SlotName } from "./dsh.ts";
import { followLook, look } from "./look.ts";
import { Overlay, overlay } from "./overlay.tsx";
import { Frame, HeaderButton, Panel, place } from "./panel.tsx";
import { OtherRequests } from "./requests.tsx";
import { joinRightSidebar, TAB_TYPE } from "./sidebar.ts";
import style from "./style.css";

export const inject = ["slots", "locale", "theme"];

const id = "sidebar-browser";

function Settings() {
  return (
    <div className="sb-settings">
      <Frame query={{ settings: "" }} />
    </div>
  );
}

export function apply(ctx: Context): void {
  const fill = <Name extends SlotName>(name: Name, seat: Seat, component: Slot<Name>) =>
    ctx.slots.inject(name, () => ctx.slots.register({ name, ...seat }, component));

  followLook(ctx);
  ctx.effect(() => {
    const sheet = document.head.appendChild(Object.assign(document.createElement("style"), { textContent: style }));
    return () => sheet.remove();
  });

  place.set(overlay);
  ctx.inject(["sidebarRight", "sidebarRightTabs"], joinRightSidebar);
  fill("shell.overlay", { id }, Overlay);
  fill("shell.overlay", { id: `${id}-requests` }, (props) => <OtherRequests ctx={ctx} {...props} />);
  fill("sidebar.right.pane.tab", { key: TAB_TYPE }, Panel);
  fill("conversation.session.header.utilities", { id }, HeaderButton);
  fill("conversation.session.header.utilities", { id: `${id}-picks` }, (props) => (
    <PicksIntoComposer ctx={ctx} {...props} />
  ));
  for (const key of Object.keys(TOOLS)) fill("tool.call.toolview", { key }, (props) => <Card ctx={ctx} {...props} />);
  fill("settings.plugins.tab", { id, order: 5, label: () => look.get().words.browser }, Settings);
  fill("plugins.bundle.config", { key: "sidebar-browser-dsh" }, Settings);
}
