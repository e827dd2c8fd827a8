// What people lose by being late: a place, a seat, or the right to contest a card.
import { hasEnded } from '../../../core/play/match.js';
import { countUncontested } from '../../../core/tournaments/edits/card.edits.js';
import { forfeitSeats } from '../../../core/tournaments/edits/result.edits.js';
import {
  checkInOpensAt,
  isoTime,
  leewayIn,
  nextRoundAt,
  noShowsForfeitAt,
  roundEndsAt,
} from '../../../core/tournaments/schedule/times.js';
import {
  everyoneIn,
  isPlayedOnline,
  type TableState,
  type TournamentState,
} from '../../../core/tournaments/state.js';
import type { TournamentRecord } from '../storage/tournament-record.js';
import type { TournamentDraft } from '../tournament-draft.js';

interface NoShows {
  readonly table: TableState;
  readonly entrantIds: string[];
}

/** Gives the times at which it has to look at a match again. */
export async function enforceTimeLimits(
  draft: TournamentDraft,
  servingSince: number,
): Promise<number[]> {
  const now = +draft.at;
  // This brings the schedule up to the present.
  draft.apply(draft.state);
  const tables = await matchesPastTime(draft);
  const deadlineAt = (table: TableState): number =>
    noShowsForfeitAt(draft.state, draft.matches.at(table)?.createdAt ?? draft.at) ?? Infinity;

  const noShows: NoShows[] = [];
  for (const table of tables.filter((each) => deadlineAt(each) <= now)) {
    const entrantIds = await draft.matches.absentAt(table);
    if (entrantIds.length > 0) noShows.push({ table, entrantIds });
  }
  const { state, counted } = countUncontested(draft.state, now);

  const isAtStake = noShows.length + counted.length > 0 || isClosingCheckIn(draft.state, now);
  const graceEnd = graceEndAfter(draft.state, servingSince);
  if (isAtStake && graceEnd > now) {
    draft.tell('The server was out of reach, so everyone has a little longer.');
    draft.reschedule({ graceEndsAt: isoTime(graceEnd) });
  } else if (counted.length > 0) {
    draft.tell('Time was up, so the cards that nobody contested count.');
    draft.apply(state);
  } else if (noShows.length > 0) {
    draft.tell('Time was up, so those who never came forfeit.');
    draft.apply(
      noShows.reduce<TournamentState>(
        (next, { table, entrantIds }) => forfeitSeats(next, table, entrantIds),
        draft.state,
      ),
    );
  }
  return tables.map(deadlineAt).filter(Number.isFinite);
}

/** The online tables whose matches are still open when the round's time is up. */
async function matchesPastTime(draft: TournamentDraft): Promise<TableState[]> {
  if (!draft.state.schedule.isTimeUp || !isPlayedOnline(draft.state)) return [];
  const open = draft.state.rounds.at(-1)?.tables.filter(({ result }) => !result) ?? [];
  await draft.matches.read(open);
  return open.filter((table) => {
    const match = draft.matches.at(table);
    return match && !hasEnded(match.state);
  });
}

function isClosingCheckIn(event: TournamentRecord, now: number): boolean {
  const { isCheckInOpen, hold } = event.schedule;
  if (!isCheckInOpen || hold || (nextRoundAt(event) ?? Infinity) > now) return false;
  return everyoneIn(event).some(({ checkedIn, withdrawn }) => !checkedIn && !withdrawn);
}

/** A check-in or a round that began after the outage lost nothing by it. */
function graceEndAfter(event: TournamentRecord, servingSince: number): number {
  const { status, createdAt, schedule, automation } = event;
  const [from, to] =
    status === 'REGISTERING'
      ? [checkInOpensAt(event) ?? +createdAt, Date.parse(automation.startsAt ?? '')]
      : [Date.parse(schedule.roundStartedAt ?? ''), roundEndsAt(event) ?? NaN];
  return from < servingSince ? servingSince + leewayIn(to - from) : 0;
}
