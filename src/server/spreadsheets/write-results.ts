import { type Entrant, entrantIdsOf } from '../../core/tournaments/model.js';
import { standingsOf } from '../../core/tournaments/standings/standings.js';
import type { RoundState, TournamentState } from '../../core/tournaments/state.js';
import type { Row } from './formats/cells.js';
import { writeCsv } from './formats/csv.js';
import { writeWorkbook } from './formats/write-workbook.js';
import { type EntrantRow, EXPORT_HEADER, FORFEIT, NO_SCORE, PENDING } from './results-file.js';
import { standingRows } from './standing-rows.js';
import { isBye } from './words/cell-words.js';

export type SpreadsheetFormat = 'csv' | 'xlsx';

/** All that the standings depend on, settings aside, in the long shape that an import reads. */
export async function writeResults(
  tournament: TournamentState,
  format: SpreadsheetFormat,
): Promise<Buffer> {
  const rows = resultRows(tournament);
  if (format === 'csv') return writeCsv(rows);
  return writeWorkbook([
    { name: 'Results', rows },
    { name: 'Standings', rows: standingRows(standingsOf(tournament)) },
  ]);
}

function resultRows({ rules, entrants, rounds }: TournamentState): Row[] {
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  const seated = new Set(rounds.flatMap(entrantIdsOf));
  const entered = (listed: readonly Entrant[]): Row[] =>
    listed.map(({ name }) => entrantRow('entered', name));
  // A player who is called Bye would otherwise be taken for an empty seat.
  const needsEntry = ({ id, name }: Entrant): boolean => !seated.has(id) || isBye(name);
  // A tie at a knockout's table may go by the order of entry, which is the order of first mention.
  const isOrdered = rules.format === 'KNOCKOUT';
  const bonuses = entrants.flatMap(({ name, adjustments = [] }) =>
    adjustments.map(({ points, reason }): Row => [
      ...entrantRow('bonus', name).with(3, points),
      reason,
    ]),
  );
  const rows = [
    EXPORT_HEADER,
    ...entered(isOrdered ? entrants : []),
    ...rounds.flatMap((round) => roundRows(round, (id) => names.get(id) ?? id)),
    ...entered(isOrdered ? [] : entrants.filter(needsEntry)),
    ...entrants.flatMap(rowsAbout),
  ];
  if (bonuses.length === 0) return rows;
  return [...rows.map((row, index) => [...row, index === 0 ? 'Reason' : '']), ...bonuses];
}

function roundRows(
  { number, isFinal, tables, byes }: RoundState,
  nameOf: (entrantId: string) => string,
): Row[] {
  const round = isFinal ? `${number} (final)` : number;
  const seatRows = tables.flatMap(({ label, entrantIds, result }) => {
    const table = /^[1-9]\d{0,8}$/.test(label) ? Number(label) : label;
    const seats = new Map(result?.map((seat) => [seat.entrantId, seat]));
    return entrantIds.map((id): Row => {
      const seat = seats.get(id);
      if (!seat) return [round, table, nameOf(id), PENDING, ''];
      if (seat.forfeit) return [round, table, nameOf(id), seat.score ?? '', FORFEIT];
      return [
        round,
        table,
        nameOf(id),
        seat.score ?? (seat.place ? '' : NO_SCORE),
        seat.place ?? '',
      ];
    });
  });
  return [...seatRows, ...byes.map((id) => entrantRow('bye', nameOf(id)).with(0, round))];
}

function rowsAbout({ name, seeding, rollOff, withdrawn }: Entrant): Row[] {
  return [
    ...(seeding === null ? [] : [entrantRow('seeding', name, seeding)]),
    ...(rollOff === null ? [] : [entrantRow('roll-off', name, rollOff)]),
    ...(withdrawn ? [entrantRow('withdrawn', name)] : []),
  ];
}

function entrantRow(kind: EntrantRow['kind'], name: string, place?: number): Row {
  return ['', kind, name, '', place ?? ''];
}
