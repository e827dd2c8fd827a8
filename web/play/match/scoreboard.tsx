import type { ReactNode } from 'react';
import { nameAt } from '../../log/entry-words.js';
import { ResultBadge } from '../../log/result-badge.js';
import { Card } from '../../ui/page.js';
import { Badge } from '../../ui/states.js';
import { figure, ordinal } from '../../ui/words.js';
import type { Begun } from '../games/game-ui.js';
import { uiOf } from '../games/index.js';
import type { Game } from '../matches.js';
import { Presence } from './presence.js';
import type { Playback } from './use-playback.js';

interface ScoreboardProps {
  game: Game;
  view: Begun;
  held: Playback['held'];
  mySeat?: number;
}

export function Scoreboard({ game, view, held, mySeat }: ScoreboardProps): ReactNode {
  const { seatNote } = uiOf(game);
  const onTurn = held?.seat ?? view.turnSeat;
  return (
    <Card title="Scores" actions={<ResultBadge view={view} />}>
      <ol className="scoreboard">
        {view.seats.map(({ seat, score, place, left }) => (
          <li key={seat} aria-current={seat === onTurn || undefined}>
            <span>
              <bdi>{nameAt(view.seats, seat)}</bdi>{' '}
              {seat === mySeat ? <small>(you)</small> : <Presence view={view} seat={seat} />}
              <small className="seat-note">
                {left ? 'Left the match' : seatNote?.(view, seat)}
              </small>
            </span>
            {place && <Badge tone={place === 1 ? 'good' : 'neutral'}>{ordinal(place)}</Badge>}
            <strong>{figure(held?.scores[seat] ?? score)}</strong>
          </li>
        ))}
      </ol>
    </Card>
  );
}
