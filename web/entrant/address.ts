const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

/** An event's page for its entrants. It grants nothing, with a table or without. */
export function entrantLink(tournamentId: string, tableId?: string): string {
  return `${location.origin}/event?id=${tournamentId}${tableId ? `&table=${tableId}` : ''}`;
}

/** Whoever has it is that entrant. What follows `#` is never sent to a server. */
export function withToken(link: string, token: string): string {
  return `${link}#token=${encodeURIComponent(token)}`;
}

/** Whether links made here would lead a phone to itself. */
export function isOnlyThisComputer(): boolean {
  return THIS_COMPUTER.includes(location.hostname);
}
