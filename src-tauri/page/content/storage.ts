// What the page keeps for its origin, besides cookies.

import type { Databases, WebStorage } from "../../types/script.ts";

/** A document without an origin throws at each of them. */
const hasStorage = () => origin !== "null";

function entriesOf(storage: Storage): [string, string][] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
  return keys.sort().map((key) => [key, storage.getItem(key) ?? ""]);
}

export function readStorage(): WebStorage {
  if (!hasStorage()) return { origin, local: [], session: [] };
  return { origin, local: entriesOf(localStorage), session: entriesOf(sessionStorage) };
}

export function fillStorage({ origin: owner, local, session }: WebStorage): null {
  if (owner !== origin) return null;
  for (const [key, value] of local) localStorage.setItem(key, value);
  for (const [key, value] of session) sessionStorage.setItem(key, value);
  return null;
}

export async function listDatabases(): Promise<Databases> {
  if (!hasStorage()) return { indexed: [], caches: [] };
  const indexed = (await indexedDB.databases()).flatMap(({ name }) => name ?? []);
  return { indexed, caches: (await globalThis.caches?.keys()) ?? [] };
}

export async function clearStorage(): Promise<string[]> {
  if (!hasStorage()) return [];
  localStorage.clear();
  sessionStorage.clear();
  const databases = await listDatabases();
  await Promise.all(databases.caches.map((name) => caches.delete(name)));
  const held = databases.indexed.map(
    (name) =>
      new Promise<string[]>((ended) => {
        const request = indexedDB.deleteDatabase(name);
        request.onsuccess = () => ended([]);
        request.onblocked = request.onerror = () => ended([name]);
      }),
  );
  return (await Promise.all(held)).flat();
}
