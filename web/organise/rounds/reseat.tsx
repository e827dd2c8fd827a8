import { type ReactNode, useState } from 'react';
import type { Output } from 'rollbook/client';
import { Select } from '../../ui/fields.js';
import { AskingForm } from '../doubts/asking-form.js';
import { useEvent } from '../event-context.js';
import { hasResult, seatedIn } from '../terms.js';
import type { Round } from '../types.js';
import { arrivalsAt, ELSEWHERE, type Moves, seatsAfter } from './moves.js';

const RESEAT = 'PUT /v1/tournaments/{tournamentId}/rounds/{number}/seating';

export function Reseat({ round }: { round: Round }): ReactNode {
  const { api, tournamentId, entrants, nameOf, changed } = useEvent();
  const [moves, setMoves] = useState<Moves>({});
  const open = round.tables.filter((table) => !hasResult(table));
  const seated = seatedIn(round);
  const unseated = entrants.filter(({ id, withdrawn }) => !withdrawn && !seated.has(id));
  const groups = [
    { place: 'OUT', title: 'Without a seat', ids: unseated.map(({ id }) => id) },
    { place: 'BYE', title: 'With a bye', ids: round.byes },
    ...open.map(({ id, label, entrantIds }) => ({
      place: id,
      title: `Table ${label}`,
      ids: entrantIds,
    })),
  ].filter(({ ids }) => ids.length > 0);
  const after = open.map((table) => ({ ...table, entrantIds: seatsAfter(table, moves) }));

  const send = async (dryRun: boolean): Promise<Output<typeof RESEAT>> => {
    const tables = [
      ...after.map(({ id, entrantIds }) => ({ id, entrantIds })),
      { entrantIds: arrivalsAt('NEW', moves) },
    ].filter(({ entrantIds }) => entrantIds.length > 0);
    const alone = tables.find(({ entrantIds }) => entrantIds.length === 1)?.entrantIds[0];
    if (alone) throw new Error(`That would leave ${nameOf(alone)} alone at a table.`);
    const byes = [...round.byes.filter((id) => !moves[id]), ...arrivalsAt('BYE', moves)];
    const seating = { tournamentId, number: round.number, tables, byes };
    return api.request(RESEAT, { ...seating, dryRun });
  };
  return (
    <AskingForm
      label="Save the seating"
      check={() => send(true)}
      task={() => send(false).then(changed)}
    >
      <p>
        Choose where each person is to sit. To swap two, give each the other’s table. A table that
        has begun cannot change.
      </p>
      <div className="reseat">
        {groups.map(({ place, title, ids }) => (
          <fieldset key={place}>
            <legend>{title}</legend>
            {ids.map((entrantId) => (
              <Select
                key={entrantId}
                label={nameOf(entrantId)}
                className={(moves[entrantId] ?? place) === place ? undefined : 'moved'}
                value={moves[entrantId] ?? place}
                onChange={({ target }) => setMoves({ ...moves, [entrantId]: target.value })}
              >
                {after.map(({ id, label, entrantIds }) => (
                  <option key={id} value={id}>
                    Table {label} ({entrantIds.length} seated)
                  </option>
                ))}
                {Object.entries(ELSEWHERE).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </Select>
            ))}
          </fieldset>
        ))}
      </div>
    </AskingForm>
  );
}
