import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/dialog.js';
import { Page } from '../../ui/page.js';
import { Notice } from '../../ui/states.js';
import { NoGuests } from '../guest.js';
import type { Game } from '../matches.js';
import type { Session } from '../session.js';
import { MyMatches } from './my-matches.js';
import { NewMatch } from './new-match.js';
import { Leaderboard, MyRecord } from './records.js';

export function Home({ session, games }: { session: Session; games: Game[] }): ReactNode {
  const { client, player, guests, wasRefused, signOut } = session;
  const [isLeaving, setIsLeaving] = useState(false);
  const reader = player ? client : guests;
  return (
    <Page
      title={player ? `Your table, ${player.name}` : 'Pull up a chair'}
      lead="The dice are sealed before you sit down, and your own browser checks every roll."
      actions={
        player && (
          <Button kind="quiet" onClick={() => setIsLeaving(true)}>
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
      {reader ? <NewMatch session={session} games={games} /> : <NoGuests />}
      <div className="columns">
        {player && <MyRecord client={client} player={player} games={games} />}
        {reader && <Leaderboard client={reader} playerId={player?.id} games={games} />}
      </div>
      {isLeaving && (
        <Confirm
          title="Sign out?"
          yes="Yes, sign out"
          onConfirm={signOut}
          onClose={() => setIsLeaving(false)}
        >
          There is no password. Unless you came by an event’s link, you cannot get back to your
          matches.
        </Confirm>
      )}
    </Page>
  );
}
