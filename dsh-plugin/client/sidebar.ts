// The panel's place from DSH 0.1.5 on: a tab of the right sidebar.

import type { Context, RightSidebar } from "./dsh.ts";
import { look } from "./look.ts";
import { overlay } from "./overlay.tsx";
import { Globe, type Place, place } from "./panel.tsx";

export const TAB_TYPE = "sidebar-browser";

export function joinRightSidebar(ctx: Context & RightSidebar): void {
  const { sidebarRight: sidebar } = ctx;
  const title = () => look.get().words.browser;
  // 0.2 wants an `id` in a guide entry.
  const entry = { id: TAB_TYPE, order: 50, title, description: () => look.get().words.about, icon: Globe };
  const type = { id: TAB_TYPE, kind: TAB_TYPE, title, guide: [entry] };
  const tab: Place = {
    isOpen: () => sidebar.isExpanded() && sidebar.active()?.kind === TAB_TYPE,
    setOpen(conversation, open) {
      if (open) sidebar.openTab(TAB_TYPE);
      else if (tab.isOpen(conversation)) sidebar.toggleExpanded();
      place.set({ ...tab });
    },
  };
  ctx.effect(() => ctx.sidebarRightTabs.register(type));
  ctx.effect(() => {
    place.set(tab);
    return () => place.set(overlay);
  });
}
