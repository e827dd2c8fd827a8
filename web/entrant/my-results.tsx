import { type ReactNode, useState } from 'react';
import { Bracket } from '../organise/bracket/bracket.js';
import { useBracket } from '../organise/bracket/use-bracket.js';
import { SeatList } from '../organise/rounds/seat-list.js';
import { hasResult, pointsInFigures } from '../organise/terms.js';
import { addressOf } from '../play/matches.js';
import { Button } from '../ui/button.js';
import { Card } from '../ui/page.js';
import { Loaded } from '../ui/states.js';
import { Facts } from '../ui/table.js';
import { figure, ordinal } from '../ui/words.js';
import { withToken } from './address.js';
import { useMyEvent } from './my-event.js';

export function MyResults(): ReactNode {
  const { tournament, entrant, results, standing, entrantCount, token } = useMyEvent();
  const known = results.filter(({ table }) => !table || hasResult(table));
  if (!standing || known.length === 0) return null;
  const everyone = tournament.visibility === 'PUBLIC' && (
    <a href={`/projector?event=${tournament.id}`}>All standings</a>
  );
  return (
    <Card title="Your results" actions={everyone}>
      <Facts
        facts={{
          Standing: `${ordinal(standing.rank)} of ${figure(entrantCount)}`,
          Points: pointsInFigures(standing.points),
          Lives: standing.livesLeft ?? undefined,
          'Total score': figure(standing.totalScore),
        }}
      />
      {known.toReversed().map(({ round, roundName, table }) => (
        <div key={table?.id ?? round}>
          <div className="heading">
            <h3>
              {roundName}, {table ? `table ${table.label}` : 'a bye'}
            </h3>
            {table?.matchId && (
              <a href={withToken(addressOf(table.matchId), token)}>See the rolls</a>
            )}
          </div>
          {table && <SeatList seats={table.seats} entrantId={entrant.id} />}
        </div>
      ))}
    </Card>
  );
}

/** Read only when asked for: in a large knockout, every phone would read it after every result. */
export function MyBracket(): ReactNode {
  const { tournament, standing } = useMyEvent();
  const [isShown, setIsShown] = useState(false);
  if (tournament.format !== 'KNOCKOUT' || tournament.status === 'REGISTERING' || !standing)
    return null;
  if (!isShown) return <Button onClick={() => setIsShown(true)}>Show the bracket</Button>;
  return <BracketCard />;
}

function BracketCard(): ReactNode {
  const { client, tournament, entrant } = useMyEvent();
  return (
    <Card title="Bracket">
      <Loaded from={useBracket(client, tournament)}>
        {(rounds) => <Bracket rounds={rounds} entrantId={entrant.id} />}
      </Loaded>
    </Card>
  );
}
