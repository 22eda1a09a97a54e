import { PANEL_PATH, STORED_KEY } from "../contract.ts";

/** Asks one of the plugin's routes that only a paired web browser may. */
export function fetchWithKey(route: string, query: Record<string, string>): Promise<Response> {
  const headers = { "x-viewer-key": localStorage.getItem(STORED_KEY) ?? "" };
  return fetch(`${PANEL_PATH}/${route}?${new URLSearchParams(query)}`, { headers });
}
