import { isSame } from '../../../core/log/json.js';
import { differenceOf, hasNewHead } from '../../../core/tournaments/edits/difference.js';
import { standingsDelta } from '../../../core/tournaments/standings/delta.js';
import { namesById } from '../../../core/tournaments/state.js';
import type { TournamentRecord } from '../storage/tournament-record.js';
import type { TournamentDelta, TournamentUpdate } from './tournament.shapes.js';
import { showTable } from './views.js';

/** One version of a tournament, and what a screen shows of it. */
export interface Picture {
  readonly record: TournamentRecord;
  readonly update: TournamentUpdate;
}

export function showDelta(was: Picture | undefined, { record, update }: Picture): TournamentDelta {
  const { tournament } = update;
  const whole = { tournament, whole: update, tables: [], standings: [], ranks: [], goneIds: [] };
  if (!was || !isSame(was.record.rules, record.rules)) return whole;
  const { entrants, rounds, tables } = differenceOf(was.record, record);
  const isReshaped =
    entrants.length > 0 ||
    rounds.some(hasNewHead) ||
    tables.some(({ before, after }) => !before || !after);
  if (isReshaped) return whole;
  const names = namesById(record);
  return {
    tournament,
    whole: null,
    tables: tables.flatMap(({ after }) => (after ? showTable(after, names) : [])),
    ...standingsDelta(was.update.standings, update.standings),
  };
}
