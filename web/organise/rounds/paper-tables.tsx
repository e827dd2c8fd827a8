// Typing a pile of cards, in any order, without the mouse: table number, Enter, scores, Enter.
import { type ReactNode, useRef, useState } from 'react';
import { Checkbox, Form } from '../../ui/fields.js';
import { Badge } from '../../ui/states.js';
import { CardForm } from '../cards/card-form.js';
import { useCard } from '../cards/use-card.js';
import { useEvent } from '../event-context.js';
import { SentCards } from '../running/sent-cards.js';
import { hasResult } from '../terms.js';
import type { Round, SeatedTable } from '../types.js';
import { resultsIn, TableFrame } from './table-frame.js';

export function PaperTables({ round }: { round: Round }): ReactNode {
  const { game, drafts } = useEvent();
  const { tables } = round;
  // The scores of a race do not show who finished first.
  const [withPlaces, setWithPlaces] = useState(game?.isRace ?? false);
  const [wanted, setWanted] = useState('');
  const [news, setNews] = useState('');
  const tableBox = useRef<HTMLInputElement>(null);

  const goToTable = (): void => {
    const label = wanted.trim().toLowerCase();
    const table = tables.find((each) =>
      label
        ? each.label.toLowerCase() === label
        : !hasResult(each) && !drafts.all[each.id]?.isSending,
    );
    setWanted('');
    if (!table) return setNews(label ? `There is no table ${wanted}.` : 'Every card is in.');
    setNews(hasResult(table) ? `You are correcting table ${table.label}.` : '');
    document.getElementById(table.id)?.querySelector('input')?.focus();
  };
  const follow = async ({ label }: SeatedTable, saving: Promise<boolean>): Promise<void> => {
    // At once, so that nothing typed for the next card is lost while this one is saved.
    tableBox.current?.focus({ preventScroll: true });
    setNews(
      (await saving)
        ? `Table ${label} is saved.`
        : `Table ${label} is NOT saved: its card says why.`,
    );
  };

  return (
    <>
      <Form className="card-desk" onSubmit={goToTable}>
        <label>
          Card for table
          <input
            ref={tableBox}
            autoComplete="off"
            aria-describedby="typing-hint"
            value={wanted}
            onChange={({ target }) => setWanted(target.value)}
          />
        </label>
        <p id="typing-hint" className="keys">
          Type its number, then each score, with <kbd>Enter</kbd> after each. <kbd>F</kbd> is a
          forfeit.
        </p>
        <p role="status">
          <strong>{resultsIn(round)}</strong> {news}
        </p>
      </Form>
      <div className="tables">
        {tables.map((table) => (
          <PaperTable
            key={table.id}
            table={table}
            withPlaces={withPlaces}
            onSaving={(saving) => void follow(table, saving)}
          />
        ))}
      </div>
      <Checkbox
        label="Type places too"
        hint="For a tie that was settled at the table, or a card without scores. Places win over scores."
        checked={withPlaces}
        onChange={() => setWithPlaces(!withPlaces)}
      />
    </>
  );
}

interface PaperTableProps {
  table: SeatedTable;
  withPlaces: boolean;
  onSaving: (saving: Promise<boolean>) => void;
}

function PaperTable(props: PaperTableProps): ReactNode {
  const { table } = props;
  const card = useCard(table);
  return (
    <TableFrame
      table={table}
      badge={card.draft ? <Badge tone="warning">Not saved</Badge> : badgeOf(table)}
    >
      <CardForm {...props} card={card} />
      {!table.hasClash && table.cards.length > 0 && <SentCards table={table} />}
    </TableFrame>
  );
}

function badgeOf(table: SeatedTable): ReactNode {
  if (hasResult(table)) return <Badge tone="good">Saved</Badge>;
  if (table.hasClash) return <Badge tone="bad">Cards differ</Badge>;
  if (table.cards.length > 0) return <Badge tone="warning">To be confirmed</Badge>;
  return <Badge>{table.scorekeeperId ? 'Keeping score' : 'Waiting'}</Badge>;
}
