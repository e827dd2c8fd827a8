import type { ReactNode } from 'react';
import { fillSentence, type GameWords, type Match, type Output } from 'rollbook/client';
import { facesIn, nameAt } from '../../log/entry-words.js';
import { Dice } from '../../ui/die.js';
import { Loaded } from '../../ui/states.js';
import { useAsync } from '../../ui/use-async.js';
import { figure } from '../../ui/words.js';

type Advice = Output<'GET /v1/matches/{matchId}/advice'>;

const MOVES_SHOWN = 3;

const rounded = (value: number): string => figure(Math.round(value * 10) / 10 || 0);

/** So that a move which can still lose, or win, never reads as certain. */
function percent(chance: number): string {
  if (chance > 0.999 && chance < 1 - 1e-9) return 'over 99.9%';
  return chance < 0.001 && chance > 1e-9 ? 'under 0.1%' : `${rounded(100 * chance)}%`;
}

const ODDS: Record<NonNullable<Advice['unit']>, (value: number) => string> = {
  POINTS: (value) => `worth ${rounded(value)} points on average`,
  CHIPS: (value) => `worth ${rounded(value)} chips on average`,
  WIN_CHANCE: (value) => `${percent(value)} to win`,
  POT_CHANCE: (value) => `${percent(value)} to take the pot`,
  TURNS: (value) => `${rounded(-value)} turns to finish on average`,
};

/** The expert bot's move and the next best, each with its odds. */
export function Hint({ match, words }: { match: Match; words: GameWords }): ReactNode {
  const { seq, seats } = match.view;
  const advice = useAsync(() => match.advice(seq), [match, seq]);
  const tell = ({ move, input }: Advice['moves'][0]): ReactNode => {
    const { choice = [move], diceField } = words.moves.find(({ name }) => name === move) ?? {};
    const faces = facesIn(input, diceField);
    return (
      <>
        {fillSentence(choice, input, (seat) => nameAt(seats, seat))}{' '}
        {faces.length > 0 && <Dice faces={faces} />}
      </>
    );
  };
  return (
    <div className="card hint" role="group" aria-label="Hint" aria-live="polite">
      <Loaded from={advice}>
        {({ unit, moves }) => (
          <ol>
            {moves
              .toSorted((a, b) => Number(b.best) - Number(a.best) || b.value - a.value)
              .slice(0, MOVES_SHOWN)
              .map((move, index) => (
                <li key={index}>
                  <strong>
                    {move.best && 'Best: '}
                    {tell(move)}
                  </strong>{' '}
                  <small>{unit && ODDS[unit](move.value)}</small>
                </li>
              ))}
          </ol>
        )}
      </Loaded>
    </div>
  );
}
