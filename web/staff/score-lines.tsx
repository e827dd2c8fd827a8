// A score card as it is typed: by an organiser, or by a referee who amends a result.
import type { KeyboardEvent, ReactNode } from 'react';
import { ordinal } from '../ui/words.js';
import { isForfeit, type Line, wholeNumber } from './typed-result.js';

interface ScoreLinesProps {
  lines: readonly Line[];
  onChange: (lines: Line[]) => void;
  withPlaces: boolean;
  /** Whether F may stand in place of a score. */
  mayForfeit?: boolean;
  /** By line: the places that count at present. */
  places?: readonly (number | null)[];
}

const STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/** Enter and the arrows move between the boxes. Enter in the last one submits the form. */
function step(event: KeyboardEvent<HTMLElement>): void {
  const boxes: EventTarget[] = [...event.currentTarget.querySelectorAll('input')];
  const by = STEPS[event.key];
  const next = by && boxes[boxes.indexOf(event.target) + by];
  if (!(next instanceof HTMLInputElement)) return;
  event.preventDefault();
  next.focus();
}

export function ScoreLines({
  lines,
  onChange,
  withPlaces,
  mayForfeit,
  places,
}: ScoreLinesProps): ReactNode {
  const box = (line: Line, field: 'score' | 'place'): ReactNode => (
    <input
      className={`${field}-box`}
      aria-label={`${line.name}: ${field}`}
      aria-invalid={
        Number.isNaN(wholeNumber(line[field])) &&
        line[field] !== '-' &&
        !(mayForfeit && isForfeit(line))
      }
      placeholder={field}
      autoComplete="off"
      // A phone's number pad may have no minus sign, and scores can be negative.
      inputMode={field === 'place' ? 'numeric' : undefined}
      enterKeyHint="next"
      value={line[field]}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) =>
        onChange(lines.map((each) => (each === line ? { ...line, [field]: target.value } : each)))
      }
    />
  );
  return (
    <ol className="score-lines" onKeyDown={step}>
      {lines.map((line, index) => (
        <li key={line.id}>
          <bdi className="who">{line.name}</bdi>
          {!withPlaces && <Place place={places?.[index] ?? null} />}
          {box(line, 'score')}
          {withPlaces && box(line, 'place')}
        </li>
      ))}
    </ol>
  );
}

export function Place({ place }: { place: number | null }): ReactNode {
  if (place === null) return null;
  return <span className={place === 1 ? 'placed first' : 'placed'}>{ordinal(place)}</span>;
}
