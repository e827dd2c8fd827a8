// What keeps the next round from seating itself. A hold names nobody, so erasure need not reach it.
import { hasClash } from '../cards.js';
import { listed } from '../edits/mentions.js';
import { isPlayedOnline, type TableState, type TournamentState } from '../state.js';
import type { Hold } from './schedule.shapes.js';

function atTables(
  reason: Hold['reason'],
  tables: readonly TableState[],
  detail: (where: string) => string,
): Hold | null {
  if (tables.length === 0) return null;
  const where = `${tables.length > 1 ? 'tables' : 'table'} ${listed(tables.map(({ label }) => label))}`;
  return { reason, detail: detail(where), tableIds: tables.map(({ id }) => id), entrantIds: [] };
}

/** In a round that lacks results: the tables that will not get one by themselves, or are overdue. */
export function holdAtTables(state: TournamentState, isTimeUp: boolean): Hold | null {
  const open = state.rounds.at(-1)?.tables.filter(({ result }) => !result) ?? [];
  const voided = isPlayedOnline(state) ? open.filter(({ matchSeq }) => matchSeq !== null) : [];
  const overdue = isTimeUp ? open.filter(({ cards }) => cards.length === 0) : [];
  return (
    atTables(
      'CLASH',
      open.filter(hasClash),
      (where) => `The cards differ at ${where}. The organiser decides which counts.`,
    ) ??
    atTables(
      'NO_RESULT',
      voided,
      (where) =>
        `The match left no result at ${where}. The organiser can give one, or have it replayed.`,
    ) ??
    atTables('NO_RESULT', overdue, (where) => `Time is up, and there is no result yet at ${where}.`)
  );
}

export function disputeHold(tables: readonly TableState[]): Hold | null {
  return atTables('DISPUTE', tables, (where) => `A dispute at ${where} awaits a referee's ruling.`);
}

export function tieHold(entrantIds: readonly string[]): Hold | null {
  if (entrantIds.length === 0) return null;
  const detail = `${entrantIds.length} entrants are level for going on. The organiser can record a roll-off between them, or seat the round as it stands.`;
  return { reason: 'TIE', detail, tableIds: [], entrantIds: [...entrantIds] };
}

export function seatingHold({ rounds }: TournamentState, why: string): Hold {
  const remedy = rounds.length === 0 ? ' The organiser can set a new start, or seat it.' : '';
  const detail = `The round could not be seated: ${why}.${remedy}`;
  return { reason: 'CANNOT_SEAT', detail, tableIds: [], entrantIds: [] };
}
