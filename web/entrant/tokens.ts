// Who this phone is in each event. A token outlasts its tab, since a QR code opens a new one.
import { RollbookError } from 'rollbook/client';
import { connect } from '../shell/rollbook.js';

const LASTING = 'rollbook/entrant-tokens';
/** A cup's entrants keep their players, so the token of a recent event may serve for this one. */
const RECENT_EVENTS = 5;

const tabSlot = (tournamentId: string): string => `rollbook/entrant-token/${tournamentId}`;

/** By tournament, oldest first. */
function lastingTokens(): Record<string, string> {
  return JSON.parse(localStorage.getItem(LASTING) ?? '{}') as Record<string, string>;
}

export function keepToken(tournamentId: string, token: string): void {
  sessionStorage.setItem(tabSlot(tournamentId), token);
  localStorage.setItem(LASTING, JSON.stringify({ ...lastingTokens(), [tournamentId]: token }));
}

export function isRefusal(error: unknown): boolean {
  return error instanceof RollbookError && [401, 403, 404].includes(error.status ?? 0);
}

async function isEntered(tournamentId: string, token: string): Promise<boolean> {
  try {
    await connect(token).request('GET /v1/tournaments/{tournamentId}/me', { tournamentId });
    return true;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

/** Takes the token out of the address, where it could be passed on by mistake. */
function takeLinkedToken(tournamentId: string): void {
  const linked = /^#token=([\w-]+)/.exec(location.hash)?.[1];
  if (!linked) return;
  sessionStorage.setItem(tabSlot(tournamentId), linked);
  history.replaceState(null, '', location.pathname + location.search);
}

/** `wasRefused`: this phone had a token for the event, which is no longer an entrant's. */
export async function findToken(
  tournamentId: string,
): Promise<{ token?: string; wasRefused?: boolean }> {
  takeLinkedToken(tournamentId);
  const lasting = lastingTokens();
  const own = sessionStorage.getItem(tabSlot(tournamentId)) ?? lasting[tournamentId];
  const candidates = own ? [own] : Object.values(lasting).reverse().slice(0, RECENT_EVENTS);
  for (const token of new Set(candidates)) {
    if (!(await isEntered(tournamentId, token))) continue;
    // Somebody else's link serves for its tab, and does not displace the phone's owner.
    const owner = lasting[tournamentId];
    if (!owner || (owner !== token && !(await isEntered(tournamentId, owner))))
      keepToken(tournamentId, token);
    return { token };
  }
  return { wasRefused: own !== undefined };
}
