import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { Notice } from '../../ui/states.js';
import { NoGuests } from '../guest.js';
import type { Game } from '../matches.js';
import type { Session } from '../session.js';
import { MyMatches } from './my-matches.js';
import { NewMatch } from './new-match.js';

export function Home({ session, games }: { session: Session; games: Game[] }): ReactNode {
  const { client, player, guests, wasRefused, signOut } = session;
  return (
    <Page
      title={player ? `Your table, ${player.name}` : 'Pull up a chair'}
      lead="The dice are sealed before you sit down, and your own browser checks every roll."
      actions={
        player && (
          <Button kind="quiet" onClick={signOut}>
            Sign out
          </Button>
        )
      }
    >
      {wasRefused && (
        <Notice tone="warning">
          <p>Your link or saved sign-in is no longer valid. For an event, ask for a new link.</p>
        </Notice>
      )}
      {player && <MyMatches key={player.id} client={client} player={player} games={games} />}
      {(player ?? guests) ? <NewMatch session={session} games={games} /> : <NoGuests />}
    </Page>
  );
}
