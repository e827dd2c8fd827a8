import { type Difference, differenceOf } from '../../../core/tournaments/edits/difference.js';
import { summarise } from '../../../core/tournaments/edits/summary.js';
import { statusOf, type TournamentState } from '../../../core/tournaments/state.js';
import type { Announcement } from '../../platform/outbox.js';
import type { TournamentRecord } from './tournament-record.js';

/** One step from a version of a tournament to the next. */
export interface Revision {
  readonly before: TournamentRecord;
  /** The same as `before` when the edit changed nothing. */
  readonly after: TournamentRecord;
  readonly difference: Difference;
  /** With entrants' ids where their names go. */
  readonly summary: string[];
  /** The key that asked for it; null for what the server does by itself. */
  readonly by: string | null;
}

export function revise(
  before: TournamentRecord,
  edited: TournamentState,
  by: string | null,
  changedAt: Date,
): Revision {
  const { entrants, rounds, isClosed } = edited;
  const difference = differenceOf(before, edited);
  const summary = summarise(before, edited, difference);
  if (isClosed === before.isClosed && difference.entrants.length + difference.rounds.length === 0) {
    return { before, after: before, difference, summary, by };
  }
  const next = { status: statusOf(edited), version: before.version + 1, changedAt };
  const after = { ...before, entrants, rounds, isClosed, ...next };
  return { before, after, difference, summary, by };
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
  return announcements;
}
