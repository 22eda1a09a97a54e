// How addresses, sessions and sizes read.

import type { StoppedSession, TabView } from "./protocol.ts";
import type { Shell } from "./shell.ts";
import type { Words } from "./words/index.ts";

export const OWN_SESSION = "default";

export interface Site {
  safety: "secure" | "local" | "insecure" | "none";
  /** Who serves the page: the host as it is looked up, so never a user name or a look-alike script. */
  host: string;
  rest: string;
}

export function siteOf(address: string): Site {
  if (!URL.canParse(address)) return { safety: "none", host: "", rest: address };
  const url = new URL(address);
  if (url.origin === "null") return { safety: "none", host: url.protocol, rest: url.href.slice(url.protocol.length) };
  // A blob's origin is inside its path.
  const { protocol, host, hostname } = new URL(url.origin);
  const local = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname);
  const rest = url.protocol === "blob:" ? " (blob)" : url.pathname + url.search + url.hash;
  return {
    safety: protocol === "https:" ? "secure" : local ? "local" : "insecure",
    host,
    rest: rest === "/" ? "" : rest,
  };
}

export const isBlank = (address: string) => address === "" || address === "about:blank";

/** A slow or failed load leaves the tab on its old address, but the person sees the new one. */
export const addressOf = (tab: TabView) => tab.destination || tab.problem?.url || tab.url;

export function shortAddress(address: string): string {
  const { host, rest } = siteOf(address);
  return host + rest;
}

export function titleOf(tab: TabView, words: Words): string {
  const address = addressOf(tab);
  return (!tab.problem && tab.title.trim()) || (isBlank(address) ? words.commands.newTab : shortAddress(address));
}

export const folderName = (path: string) => path.split(/[\\/]/).findLast(Boolean) ?? path;

/** The end of a random one is enough to tell two apart. */
export const shortId = (id: string) => (/[\da-f]{8}$/i.test(id) ? id.slice(-4) : id);

type Named = Pick<StoppedSession, "id" | "workspace">;

/** People know an agent by the folder that it works in; its id is often random. */
export function sessionName(session: Named, { state, words }: Shell): string {
  if (session.id === OWN_SESSION) return words.sessions.own;
  const nameOf = ({ id, workspace }: Named) => (workspace ? folderName(workspace) : id);
  const name = nameOf(session);
  const twins = [...state.sessions, ...state.stopped].filter(
    (other) => other.id !== OWN_SESSION && other.id !== session.id && nameOf(other) === name,
  );
  return twins.length ? `${name} · ${shortId(session.id)}` : name;
}

export function byteSize(bytes: number): string {
  const units = ["B", "kB", "MB", "GB"];
  const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), units.length - 1);
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${units[power]}`;
}
