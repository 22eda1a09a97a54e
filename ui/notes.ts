// The notes that the person has begun for each agent. They outlast a switch of sessions and a closed panel.

const keyOf = (session: string) => `sidebar-browser.note ${session}`;

export const keptNote = (session: string): string => sessionStorage.getItem(keyOf(session)) ?? "";

export function keepNote(session: string, note: string): void {
  if (note) sessionStorage.setItem(keyOf(session), note);
  else sessionStorage.removeItem(keyOf(session));
}
