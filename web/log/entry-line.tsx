import './log.css';
import type { ReactNode } from 'react';
import type { Entry, GameWords } from 'rollbook/client';
import { Dice } from '../ui/die.js';
import { type Seats, tell } from './entry-words.js';

interface EntryProps {
  entry: Entry;
  seats: Seats;
  words: GameWords | undefined;
}

/** One entry as a line of the score book. */
export function EntryLine(props: EntryProps & { isUndone?: boolean }): ReactNode {
  const { entry, seats, words, isUndone } = props;
  const { deed, dice, outcome } = tell(entry, seats, words);
  const line = (
    <span className="entry-line">
      <span>{deed}</span> {dice.length > 0 && <Dice faces={dice} />}{' '}
      {outcome && <span className="muted">{outcome}</span>}
    </span>
  );
  if (!isUndone) return line;
  return (
    <span className="entry-line">
      <del className="undone">{line}</del> <small>(taken back)</small>
    </span>
  );
}

/** One entry, large, for the felt. */
export function EntryOnTable({ entry, seats, words }: EntryProps): ReactNode {
  const { deed, dice, outcome } = tell(entry, seats, words);
  return (
    <div className="entry-on-table" key={entry.seq}>
      <p className="call">{deed}</p>
      {dice.length > 0 && (
        <div className="tray thrown">
          <Dice faces={dice} />
        </div>
      )}
      {outcome && <p className="sentence outcome">{outcome}</p>}
    </div>
  );
}
