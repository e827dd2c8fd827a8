import type { ReactNode } from 'react';
import type { GameWords, Match, Rollbook } from 'rollbook/client';
import { useLocation } from 'wouter';
import { Button } from '../../ui/button.js';
import { PassingFailure } from '../../ui/passing-failure.js';
import { useAction } from '../../ui/use-async.js';
import { ordinal } from '../../ui/words.js';
import { Moves } from '../games/pieces.js';
import { keepScoreAgain } from '../home/start-match.js';
import { addressOf } from '../matches.js';
import { headlineOf, reasonOf } from './outcome-words.js';
import { useProspect } from './prospect.js';

interface ResultProps {
  match: Match;
  words: GameWords;
  client: Rollbook;
  /** For one who keeps the score of real dice: seats the same names again. */
  guests?: Rollbook;
}

export function Result({ match, words, client, guests }: ResultProps): ReactNode {
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const { view } = match;
  const mine = view.seats.find(({ seat }) => seat === match.mySeat);
  const canRematch = !view.tournamentId && (view.diceSource === 'SERVER' ? mine : guests);
  const prospect = useProspect(client, view.tournamentId, mine?.player.id);
  const rematch = async (): Promise<void> => {
    const next = await (guests ? keepScoreAgain(match, { client, guests }) : match.rematch());
    navigate(addressOf(next.id));
  };
  return (
    <div className="result">
      <h2>{headlineOf(match)}</h2>
      <p className="muted">
        {reasonOf(match, words)}
        {mine?.place && mine.place > 1 && ` You came ${ordinal(mine.place)}.`}
      </p>
      {prospect?.news && <p role="status">{prospect.news}</p>}
      <Moves>
        {canRematch && (
          <Button kind="primary" size="large" busy={busy} onClick={() => run(rematch)}>
            {view.rematchId && !guests ? 'Join the rematch' : 'Rematch'}
          </Button>
        )}
        <Button size="large" onClick={() => navigate('/')}>
          {prospect?.playsOn ? 'Wait for your next table' : 'Another game'}
        </Button>
      </Moves>
      <PassingFailure error={error} />
    </div>
  );
}
