import { v7 as newId } from 'uuid';
import { isSame } from '../../../core/log/json.js';
import { type Difference, differenceOf } from '../../../core/tournaments/edits/difference.js';
import type { Note } from '../../../core/tournaments/edits/mentions.js';
import { ofStatus, summarise } from '../../../core/tournaments/edits/summary.js';
import { withPlacesFilled } from '../../../core/tournaments/edits/sign-up.edits.js';
import { hasForfeit } from '../../../core/tournaments/model.js';
import { replan, scheduleInWords } from '../../../core/tournaments/schedule/replan.js';
import type { RoundState, TableState } from '../../../core/tournaments/state.js';
import type { Announcement } from '../../platform/outbox.js';
import { settingsInWords } from '../settings.js';
import type { TournamentRecord } from './tournament-record.js';

/** One step from a version of a tournament to the next. */
export interface Revision {
  readonly before: TournamentRecord;
  /** The same as `before` when the edit changed nothing. */
  readonly after: TournamentRecord;
  readonly difference: Difference;
  /** With ids where names and notes go. */
  readonly summary: string[];
  readonly notes: Note[];
}

export function unchanged(before: TournamentRecord): Revision {
  const difference = { entrants: [], rounds: [], tables: [] };
  return { before, after: before, difference, summary: [], notes: [] };
}

/**
 * Adds what follows from any edit: tables' versions, places from the waiting list, the status and
 * the schedule, and the history's sentences. `told` is what the edit says of itself, beyond what differs.
 */
export function revise(
  before: TournamentRecord,
  edited: TournamentRecord,
  changedAt: Date,
  told: readonly string[] = [],
): Revision {
  const rounds = edited.rounds.map((round) =>
    withVersions(
      round,
      before.rounds.find(({ number }) => number === round.number),
    ),
  );
  const next = replan(before, withPlacesFilled({ ...edited, rounds }), +changedAt);
  const difference = differenceOf(before, next);
  const settings = settingsInWords(before, next);
  const changeCount =
    told.length + settings.length + difference.entrants.length + difference.rounds.length;
  if (
    changeCount === 0 &&
    next.isClosed === before.isClosed &&
    isSame(next.schedule, before.schedule)
  ) {
    return unchanged(before);
  }
  const after = { ...next, version: before.version + 1, changedAt };
  const { sentences, notes } = summarise(after, difference, newId);
  const summary = [
    ...settings,
    ...told,
    ...sentences,
    ...scheduleInWords(before.schedule, after.schedule),
    ...ofStatus(before.status, after.status),
  ];
  return { before, after, difference, summary, notes };
}

/**
 * Moves on the version of each table that a card typed a moment ago might no longer fit, and
 * drops the cards that were sent for other seats or that a result has overtaken.
 */
function withVersions(round: RoundState, former: RoundState | undefined): RoundState {
  if (!former || round === former) return round;
  const olds = new Map(former.tables.map((table) => [table.id, table]));
  const card = (t: TableState): unknown => [t.entrantIds, t.forfeitIds, t.matchId, t.result];
  const tables = round.tables.map((table) => {
    const old = olds.get(table.id);
    if (!old || old === table) return table;
    const cards = table.result || !isSame(old.entrantIds, table.entrantIds) ? [] : table.cards;
    return { ...table, cards, version: old.version + Number(!isSame(card(old), card(table))) };
  });
  return { ...round, tables };
}

export function announcementsOf({ before, after, difference }: Revision): Announcement[] {
  const about = { appId: after.appId, subjectId: after.id };
  // A round that arrives with all its results was played elsewhere, and nobody has a seat to find.
  const announcements = difference.rounds.flatMap((round): Announcement[] =>
    !round.before && round.after?.tables.some(({ result }) => !result)
      ? [{ ...about, topic: 'tournament.round_seated', details: { round: round.after.number } }]
      : [],
  );
  if (after.status === 'FINISHED' && before.status !== 'FINISHED') {
    announcements.push({ ...about, topic: 'tournament.finished' });
  }
  for (const { before: was, after: is } of difference.tables) {
    if (!was?.table.matchId || !is || hasForfeit(was.table) === hasForfeit(is.table)) continue;
    announcements.push({ ...about, topic: 'match.forfeited', subjectId: was.table.matchId });
  }
  return announcements;
}
