// Who is playing. The publishable key makes a guest, whose token is kept so that they can come back.
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Player, type Rollbook, RollbookError } from 'rollbook/client';
import { connect } from '../shell/rollbook.js';
import { type Loadable, useAsync } from '../ui/use-async.js';

const TOKEN = 'rollbook/token';

interface Identity {
  /** The player's client; for a visitor, one that can only read public matches. */
  client: Rollbook;
  player?: Player;
  /** Makes guests. Missing when the server gives its pages no key. */
  guests?: Rollbook;
  /** Whether the server refused the token that was kept, or that came in the link. */
  wasRefused?: boolean;
}

export interface Session extends Identity {
  /** Runs a task as the player. A visitor first becomes a guest of that name. */
  asPlayer: <T>(name: string, task: (client: Rollbook, player: Player) => Promise<T>) => Promise<T>;
  signOut: () => void;
}

export function useSession(): Loadable<Session> {
  const [token, setToken] = useState(currentToken);
  useEffect(() => {
    const follow = (): void => setToken(currentToken());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const { data: found, error, reload } = useAsync(() => identify(token), [token]);
  const [newcomer, setNewcomer] = useState<Identity>();
  if (!found) return { error, reload };

  const identity = found.player ? found : (newcomer ?? found);
  const asPlayer: Session['asPlayer'] = async (name, task) => {
    const { client, player, guests } = identity;
    if (player) return task(client, player);
    if (!guests) throw new Error('this server lets no guests play');
    const guest = await guests.signIn(name);
    localStorage.setItem(TOKEN, guest.key);
    // After the task, or the page would open a match that is still being joined. But then at once,
    // or the caller's next page would be opened as a visitor.
    const show = (): void =>
      flushSync(() => setNewcomer({ client: guest, player: guest.player, guests }));
    return task(guest, guest.player).finally(show);
  };
  const signOut = (): void => {
    tokenStore().removeItem(TOKEN);
    location.assign('/');
  };
  return { data: { ...identity, asPlayer, signOut }, reload };
}

/** A link's token lasts for its tab, so it never displaces the guest that this browser holds. */
function tokenStore(): Storage {
  return sessionStorage.getItem(TOKEN) ? sessionStorage : localStorage;
}

/** An entrant's link ends in `#token=…`, a part of the address that is never sent to a server. */
function currentToken(): string | null {
  const linked = /^#token=([\w-]+)/.exec(location.hash)?.[1];
  if (linked) {
    sessionStorage.setItem(TOKEN, linked);
    history.replaceState(null, '', location.pathname + location.search);
  }
  return tokenStore().getItem(TOKEN);
}

async function identify(token: string | null): Promise<Identity> {
  // A frontend of your own would have its publishable key in its source.
  const response = await fetch('/pages.json');
  if (!response.ok) throw new Error('the server is not ready');
  const { publishableKey } = (await response.json()) as { publishableKey: string | null };
  const visitor = {
    client: connect(),
    guests: publishableKey ? connect(publishableKey) : undefined,
  };
  if (!token) return visitor;
  try {
    const client = connect(token);
    return { ...visitor, client, player: await client.request('GET /v1/me') };
  } catch (error) {
    const isRefused = error instanceof RollbookError && [401, 403].includes(error.status ?? 0);
    if (!isRefused) throw error;
    for (const store of [sessionStorage, localStorage])
      if (store.getItem(TOKEN) === token) store.removeItem(TOKEN);
    return { ...visitor, wasRefused: true };
  }
}
