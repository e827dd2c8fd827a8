// Typing a pile of cards, in any order, without the mouse: table number, Enter, scores, Enter.
import { type ReactNode, useRef, useState } from 'react';
import { ScoreLines } from '../../staff/score-lines.js';
import { type Line, readLines } from '../../staff/typed-result.js';
import { Button } from '../../ui/button.js';
import { Checkbox, Form } from '../../ui/fields.js';
import { Badge, Failure } from '../../ui/states.js';
import { useAction } from '../../ui/use-async.js';
import { useEvent } from '../event-context.js';
import { hasResult } from '../terms.js';
import type { Round, SeatedTable } from '../types.js';
import { linesOf, useSaveCard } from './card-lines.js';
import { resultsIn, TableFrame } from './table-frame.js';

export function PaperTables({ round }: { round: Round }): ReactNode {
  const { game } = useEvent();
  const { tables } = round;
  // The scores of a race do not show who finished first.
  const [withPlaces, setWithPlaces] = useState(game?.isRace ?? false);
  const [wanted, setWanted] = useState('');
  const [news, setNews] = useState('');
  const tableBox = useRef<HTMLInputElement>(null);
  /** Those whose card is on its way to the server, which are no longer waiting. */
  const sending = useRef(new Set<string>());

  const goToTable = (): void => {
    const label = wanted.trim().toLowerCase();
    const table = tables.find((each) =>
      label
        ? each.label.toLowerCase() === label
        : !hasResult(each) && !sending.current.has(each.id),
    );
    setWanted('');
    if (!table) return setNews(label ? `There is no table ${wanted}.` : 'Every card is in.');
    setNews(hasResult(table) ? `You are correcting table ${table.label}.` : '');
    document.getElementById(table.id)?.querySelector('input')?.focus();
  };
  const follow = async ({ id, label }: SeatedTable, saving: Promise<void>): Promise<void> => {
    // At once, so that nothing typed for the next card is lost while this one is saved.
    tableBox.current?.focus({ preventScroll: true });
    sending.current.add(id);
    try {
      await saving;
      setNews(`Table ${label} is saved.`);
    } catch (error) {
      sending.current.delete(id);
      setNews(`Table ${label} is NOT saved: its card says why.`);
      throw error;
    }
  };
  for (const table of tables) if (hasResult(table)) sending.current.delete(table.id);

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
          Type its number, then each score, with <kbd>Enter</kbd> after each.
        </p>
        <p role="status">
          <strong>{resultsIn(round)}</strong> {news}
        </p>
      </Form>
      <div className="tables">
        {tables.map((table) => (
          <PaperTable
            key={`${table.id} ${table.entrantIds.join()}`}
            table={table}
            withPlaces={withPlaces}
            follow={(saving) => follow(table, saving)}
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
  follow: (saving: Promise<void>) => Promise<void>;
}

function PaperTable({ table, withPlaces, follow }: PaperTableProps): ReactNode {
  const saveCard = useSaveCard(table);
  const action = useAction();
  const stored = linesOf(table);
  const basis = JSON.stringify(stored.map(({ score, place }) => [score, place]));
  // What was typed gives way once the stored result changes, whoever changed it.
  const [typed, setTyped] = useState<{ basis: string; lines: Line[]; isSaved?: boolean }>();
  if (typed && typed.basis !== basis) setTyped(undefined);
  const lines = typed?.lines ?? stored;
  const isUnsaved = typed !== undefined && !typed.isSaved;

  const save = async (): Promise<void> => {
    // A card that cannot be read keeps the focus.
    readLines(lines);
    await follow(saveCard(lines));
    setTyped((latest) => (latest?.lines === lines ? { ...latest, isSaved: true } : latest));
  };
  const settled = hasResult(table) ? <Badge tone="good">Saved</Badge> : <Badge>Waiting</Badge>;
  return (
    <TableFrame table={table} badge={isUnsaved ? <Badge tone="warning">Not saved</Badge> : settled}>
      <Form onSubmit={() => action.run(save)}>
        <ScoreLines
          lines={lines}
          onChange={(edited) => setTyped({ basis, lines: edited })}
          withPlaces={withPlaces || lines.some(({ place }) => place !== '')}
          places={isUnsaved ? undefined : table.seats.map(({ place }) => place)}
        />
        <Failure error={action.error} />
        {/* Enter submits a form only if it has this button, so it is there even when hidden. */}
        <div className={isUnsaved ? 'row' : 'row idle'}>
          <Button type="submit" kind="primary" size="small" busy={action.busy}>
            {hasResult(table) ? 'Save the correction' : 'Save'}
          </Button>
          <Button
            size="small"
            onClick={() => action.run(() => Promise.resolve(setTyped(undefined)))}
          >
            Discard
          </Button>
        </div>
      </Form>
    </TableFrame>
  );
}
