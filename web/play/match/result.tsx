import type { ReactNode } from 'react';
import type { Match, MatchView, Rollbook } from 'rollbook/client';
import { useLocation } from 'wouter';
import { nameAt } from '../../log/entry-words.js';
import { Button } from '../../ui/button.js';
import { Failure } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import { ordinal } from '../../ui/words.js';
import { Moves } from '../games/pieces.js';
import { addressOf } from '../matches.js';
import { useProspect } from './prospect.js';

const REASONS = {
  PLAYED_OUT: '',
  OTHERS_LEFT: 'Everyone else left.',
  ROLL_LIMIT: 'The match used its last roll.',
  VOIDED: 'It counts for nothing.',
};

export function Result({
  match,
  view,
  client,
}: {
  match: Match;
  view: MatchView;
  client: Rollbook;
}): ReactNode {
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const mine = view.seats.find(({ seat }) => seat === match.mySeat);
  const canRematch = mine && !view.tournamentId && view.diceSource === 'SERVER';
  const prospect = useProspect(client, view.tournamentId, mine?.player.id);
  const rematch = async (): Promise<void> => navigate(addressOf((await match.rematch()).id));
  return (
    <div className="result">
      <h2>{headline(view, mine)}</h2>
      <p className="muted">
        {mine?.place && mine.place > 1 && `You came ${ordinal(mine.place)}. `}
        {reasonOf(view)}
      </p>
      {prospect?.news && <p role="status">{prospect.news}</p>}
      <Moves>
        {canRematch && (
          <Button kind="primary" size="large" busy={busy} onClick={() => run(rematch)}>
            {view.rematchId ? 'Join the rematch' : 'Rematch'}
          </Button>
        )}
        <Button size="large" onClick={() => navigate('/')}>
          {prospect?.playsOn ? 'Wait for your next table' : 'Another game'}
        </Button>
      </Moves>
      <Failure error={error} />
    </div>
  );
}

/** A ruling can void a match that was played out, and give a result to one that was void. */
function reasonOf({ status, amended, endReason }: MatchView): string {
  if (amended) return 'A referee amended the result.';
  return REASONS[status === 'VOID' ? 'VOIDED' : (endReason ?? 'PLAYED_OUT')];
}

function headline({ status, seats }: MatchView, mine?: MatchView['seats'][0]): string {
  if (status === 'VOID') return 'This match is void';
  const winners = seats.filter(({ place }) => place === 1);
  if (winners.length === 1 && winners[0] === mine) return 'You win';
  const names = new Intl.ListFormat('en-GB').format(winners.map(({ seat }) => nameAt(seats, seat)));
  return `${names} ${winners.length === 1 ? 'wins' : 'win'}`;
}
