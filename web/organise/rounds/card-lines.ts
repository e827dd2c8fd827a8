import type { Input } from 'rollbook/client';
import { type Line, readLines } from '../../staff/typed-result.js';
import { useEvent } from '../event-context.js';
import { hasResult } from '../terms.js';
import type { SeatedTable } from '../types.js';

const SET_RESULT = 'PUT /v1/tournaments/{tournamentId}/tables/{tableId}/result';

export function linesOf({ seats }: SeatedTable): Line[] {
  return seats.map(({ entrantId, name, score, givenPlace }) => ({
    id: entrantId,
    name,
    score: String(score ?? ''),
    place: String(givenPlace ?? ''),
  }));
}

export function seatsFrom(lines: readonly Line[]): Input<typeof SET_RESULT>['seats'] {
  return readLines(lines).map(({ id, ...result }) => ({ entrantId: id, ...result }));
}

/** Records a table's card. A card that is merely next in the pile needs no account of changes. */
export function useSaveCard(table: SeatedTable): (lines: readonly Line[]) => Promise<void> {
  const { api, tournamentId, changed } = useEvent();
  return async (lines) => {
    const card = { tournamentId, tableId: table.id, seats: seatsFrom(lines) };
    const answer = await api.request(SET_RESULT, card);
    changed(hasResult(table) || answer.changes.laterRounds.length > 0 ? answer : undefined);
  };
}
