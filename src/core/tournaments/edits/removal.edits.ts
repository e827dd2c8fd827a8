import { Refusal } from '../../kit/refusal.js';
import { entrantIdsOf } from '../model.js';
import { withByesAfterLeaving } from '../seating/make-up-byes.js';
import type { EntrantState, RoundState, TableState, TournamentState } from '../state.js';
import { withSeats } from './round.edits.js';

/** Takes out an entrant who has not played. Whoever that leaves alone at a table gets a bye. */
export function removeEntrant(
  state: TournamentState,
  { id, name }: EntrantState,
  hasBegun: (table: TableState) => boolean,
): TournamentState | Refusal {
  const rounds: RoundState[] = [];
  for (const round of state.rounds) {
    if (!entrantIdsOf(round).includes(id)) {
      rounds.push(round);
      continue;
    }
    const own = round.tables.filter(({ entrantIds }) => entrantIds.includes(id));
    const begun = own.find(hasBegun);
    if (begun) {
      const where = `table ${begun.label} of round ${round.number}`;
      return new Refusal(`"${name}" has played at ${where}: withdraw them instead`, 'WRONG_STATUS');
    }
    const others = (ids: readonly string[]): string[] => ids.filter((other) => other !== id);
    const left = round.tables.map((table) =>
      own.includes(table) ? withSeats(table, others(table.entrantIds)) : table,
    );
    const tables = left.filter(({ entrantIds }) => entrantIds.length > 1);
    const alone = left.flatMap(({ entrantIds }) => (entrantIds.length > 1 ? [] : entrantIds));
    if (tables.length === 0 && own.length > 0) {
      return new Refusal(
        `round ${round.number} would have no table: drop it first`,
        'WRONG_STATUS',
      );
    }
    rounds.push({ ...round, tables, byes: [...others(round.byes), ...alone] });
  }
  const entrants = state.entrants.filter((entrant) => entrant.id !== id);
  const applicants = state.applicants.filter((applicant) => applicant.id !== id);
  return withByesAfterLeaving(state, { ...state, rounds, entrants, applicants });
}
