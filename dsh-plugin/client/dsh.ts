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

interface Conversations {
  current?: string;
  byId: Record<string, { displayTitle: string; cwd?: string; pendingInteraction?: unknown } | undefined>;
}

/** Every slot gets these. */
export interface GlobalProps {
  useSessions<Part>(pick: (list: Conversations) => Part): Part;
}

export interface SessionProps extends GlobalProps {
  sessionId: string;
}

/** The message that the person is writing. */
export interface ComposerProps {
  useInput<Part>(pick: (input: { draft: string }) => Part): Part;
  inputActions: { setDraft(text: string): void; addImages(ids: string[]): boolean };
}

export interface CardProps extends SessionProps {
  toolName: string;
  block: CallBlock;
  /** From 0.2 on. */
  loadImage?(attachment: Attachment): Promise<string>;
}

interface Slots {
  "shell.overlay": GlobalProps;
  "sidebar.right.pane.tab": SessionProps;
  "conversation.session.header.utilities": SessionProps & ComposerProps;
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
  get(
    name: "sessions",
  ): { binding(id: string): { session: Conversation } | undefined; open(id: string): void } | undefined;
  get(name: "conversation"): { createDraftImages?(files: File[]): { id: string }[] } | undefined;
  inject(names: (keyof RightSidebar)[], use: (ctx: Context & RightSidebar) => void): void;
  on(event: "locale/change" | "theme/change", listener: () => void): void;
  effect(setUp: () => () => unknown): void;
}
