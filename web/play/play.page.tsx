import type { ReactNode } from 'react';
import type { Item } from 'rollbook/client';
import { useSearchParams } from 'wouter';
import { connect } from '../shell/rollbook.js';
import { Loaded } from '../ui/states.js';
import { useAsync } from '../ui/use-async.js';
import { useTapGuard } from '../ui/use-tap-guard.js';
import { Home } from './home/home.js';
import { MatchScreen } from './match/match-screen.js';
import { useSession } from './session.js';
import './play.css';

/** The address holds the match and the server holds its state, so a refresh loses nothing. */
export default function PlayPage(): ReactNode {
  const [query] = useSearchParams();
  const [id, inviteCode] = [query.get('match'), query.get('invite') ?? undefined];
  const spectatorCode = query.get('watch') ?? undefined;
  const loadingSession = useSession();
  const loadingGames = useAsync(listGames, []);
  useTapGuard();
  return (
    <Loaded from={loadingSession}>
      {(session) => (
        <Loaded from={loadingGames}>
          {(games) =>
            id ? (
              <MatchScreen key={id} {...{ id, inviteCode, spectatorCode, session, games }} />
            ) : (
              <Home session={session} games={games} />
            )
          }
        </Loaded>
      )}
    </Loaded>
  );
}

async function listGames(): Promise<Item<'GET /v1/games'>[]> {
  const games = [];
  for await (const game of connect().list('GET /v1/games')) games.push(game);
  return games;
}
