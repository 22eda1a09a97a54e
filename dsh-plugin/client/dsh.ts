// The part of DSH's page that the plugin uses. The right sidebar's types are DSH's own.

import type { Context as Cordis } from "@deepseek-ai/cordis";
import type {} from "@deepseek-ai/dsh-client-ui-sidebar-right/client";
import type { ComponentType } from "react";

export interface Attachment {
  attachmentId: string;
  mediaType: string;
}

export type Content = { type: "text"; text: string } | { type: "image"; attachment: Attachment };

/** A call that is being written or is running, or else its result. */
export type CallBlock =
  | { kind?: undefined; argsRaw?: string }
  | { kind: "tool-result"; call: { argsRaw: string } | null; content: Content[]; isError: boolean };

export interface SessionProps {
  sessionId: string;
}

export interface CardProps extends SessionProps {
  toolName: string;
  block: CallBlock;
  /** From 0.2 on. */
  loadImage?(attachment: Attachment): Promise<string>;
}

interface Slots {
  "shell.overlay": { useSessions<Part>(pick: (list: { current?: string }) => Part): Part };
  "sidebar.right.pane.tab": SessionProps;
  "conversation.session.header.utilities": SessionProps;
  "tool.call.toolview": CardProps;
  "settings.plugins.tab": object;
  "plugins.bundle.config": object;
}

export type SlotName = keyof Slots;
export type Slot<Name extends SlotName> = ComponentType<Slots[Name]>;
export type Seat = { id: string; order?: number; label?(): string } | { key: string };

export type RightSidebar = Pick<Cordis, "sidebarRight" | "sidebarRightTabs">;

interface Conversation {
  readAttachment(id: string): Promise<{ ok: true; value: { data: Uint8Array } } | { ok: false }>;
}

export interface Context {
  slots: {
    /** Runs `register` if and while the page has that slot. */
    inject(name: SlotName, register: () => unknown): void;
    register<Name extends SlotName>(seat: Seat & { name: Name }, component: Slot<Name>): unknown;
  };
  locale: { getLocale(): { active: string } };
  theme: { getTheme(): { active: { colorScheme: "light" | "dark" } } };
  get(name: "sessions"): { binding(id: string): { session: Conversation } | undefined } | undefined;
  inject(names: (keyof RightSidebar)[], use: (ctx: Context & RightSidebar) => void): void;
  on(event: "locale/change" | "theme/change", listener: () => void): void;
  effect(setUp: () => () => unknown): void;
}
