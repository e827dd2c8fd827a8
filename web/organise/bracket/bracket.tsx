import './bracket.css';
import type { CSSProperties, ReactNode } from 'react';
import { figure } from '../../ui/words.js';
import type { BracketRound } from '../types.js';

interface BracketProps {
  rounds: readonly BracketRound[];
  /** Whose way through it is marked. */
  entrantId?: string;
}

/** Scrolls sideways, by keyboard too, when it is wider than the screen. */
export function Bracket({ rounds, entrantId }: BracketProps): ReactNode {
  const style = { '--across': rounds.length } as CSSProperties;
  return (
    <div className="bracket" role="group" aria-label="Bracket" tabIndex={0} style={style}>
      {rounds.map((round, index) => (
        <div key={round.number} className={round.isSeated ? undefined : 'to-come'}>
          <h3>{round.name}</h3>
          <Links round={round} before={rounds[index - 1]} />
          <ol aria-hidden={!round.isSeated}>
            {round.tables.map(({ seats }, position) => (
              <li key={position}>
                <Box seats={seats} entrantId={entrantId} />
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

/** A round's tables share its height evenly, so their middles are known without measuring. */
function Links({ round, before }: { round: BracketRound; before?: BracketRound }): ReactNode {
  if (!before) return null;
  const middle = (position: number, { tables }: BracketRound): number =>
    (position + 0.5) / tables.length;
  const curves = round.tables.flatMap(({ seats }, to) =>
    seats.map(({ from }) => {
      if (from === null) return '';
      const [start, end] = [middle(from, before), middle(to, round)];
      return `M0 ${start}C0.6 ${start} 0.4 ${end} 1 ${end}`;
    }),
  );
  return (
    <div className="bracket-links" aria-hidden>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <path d={curves.join('')} />
      </svg>
    </div>
  );
}

type Seats = BracketRound['tables'][number]['seats'];

function Box({ seats, entrantId }: { seats: Seats; entrantId?: string }): ReactNode {
  return (
    <div className="bracket-box">
      {seats.map(({ name, score, forfeit, goesOn, ...seat }, index) => (
        <p
          key={index}
          className={goesOn ? 'goes-on' : undefined}
          aria-current={seat.entrantId === entrantId}
        >
          <bdi>{name}</bdi>
          {seats.length === 1 && <small>bye</small>}
          {forfeit ? <small>forfeit</small> : score !== null && <span>{figure(score)}</span>}
          {goesOn && <span className="visually-hidden">goes on</span>}
        </p>
      ))}
    </div>
  );
}
