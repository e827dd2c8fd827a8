// Who is playing. The publishable key makes a guest, whose token is kept so that they can come back.
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { type Player, type Rollbook, RollbookError } from 'rollbook/client';
import { connectLive } from '../shell/rollbook.js';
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
  const identity = found?.player ? found : (newcomer ?? found);
  useOtherTabs(identity, setNewcomer);
  if (!identity) return { error, reload };

  const asPlayer: Session['asPlayer'] = async (name, task) => {
    if (identity.player) return task(identity.client, identity.player);
    const guest = await becomeGuest(name, identity);
    // After the task, or the page would open a match that is still being joined. But then at once,
    // or the caller's next page would be opened as a visitor.
    return task(guest.client, guest.player).finally(() => flushSync(() => setNewcomer(guest)));
  };
  const signOut = (): void => {
    tokenStore().removeItem(TOKEN);
    location.assign('/');
  };
  return { data: { ...identity, asPlayer, signOut }, reload };
}

/** A browser holds one guest. A visitor's tab follows when another makes it, and all sign out with it. */
function useOtherTabs(identity: Identity | undefined, adopt: (guest: Identity) => void): void {
  useEffect(() => {
    const follow = ({ key, oldValue, newValue }: StorageEvent): void => {
      if (key !== TOKEN || !identity) return;
      if (identity.player && oldValue === identity.client.key) location.reload();
      // If this fails, `becomeGuest` still finds the token.
      if (!identity.player && newValue) identify(newValue).then(adopt, () => undefined);
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [identity, adopt]);
}

/** Another tab may have made the guest before this one asked, or while it did. Then that one stays. */
async function becomeGuest(
  name: string,
  visitor: Identity,
): Promise<Identity & { player: Player }> {
  if (!visitor.guests) throw new Error('this server lets no guests play');
  const made = localStorage.getItem(TOKEN) ? undefined : await visitor.guests.signIn(name);
  const kept = localStorage.getItem(TOKEN);
  if (made && !kept) {
    localStorage.setItem(TOKEN, made.key);
    return { client: made, player: made.player, guests: visitor.guests };
  }
  const { player, ...found } = await identify(kept);
  return player ? { ...found, player } : becomeGuest(name, visitor);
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
    client: connectLive(),
    guests: publishableKey ? connectLive(publishableKey) : undefined,
  };
  if (!token) return visitor;
  try {
    const client = connectLive(token);
    return { ...visitor, client, player: await client.request('GET /v1/me') };
  } catch (error) {
    const isRefused = error instanceof RollbookError && [401, 403].includes(error.status ?? 0);
    if (!isRefused) throw error;
    for (const store of [sessionStorage, localStorage])
      if (store.getItem(TOKEN) === token) store.removeItem(TOKEN);
    return { ...visitor, wasRefused: true };
  }
}
