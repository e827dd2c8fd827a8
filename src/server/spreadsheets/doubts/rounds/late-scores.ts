import { groupBy } from '../../../../core/tournaments/collections.js';
import { roundsIn } from '../../layout/laid-out-sheet.js';
import { daysJustBefore } from '../../layout/late-days.js';
import { isTimeOfSending } from '../../layout/times.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileTable, seatsAt } from '../../results-file.js';
import { quoted } from '../../wording.js';
import { dayIn } from '../../words/dates.js';
import { ask, type Attempt, firstFound, type Question } from '../question.js';

/**
 * A form's dates say when each score was sent, which may be after midnight or days later.
 *
 *     Timestamp,Name,Score
 *     7 Jan 23:52,Ada,90
 *     7 Jan 23:58,Bo,80
 *     8 Jan 00:01,Cy,70
 *     8 Jan 09:13,Di,60
 */
export function doubtLateScores(
  { sheet, tables }: Reading,
  { given }: Attempt,
): Question | undefined {
  if (given.lateScores !== undefined) return undefined;
  const isOneRound = sheet.shape === 'SEAT_ROWS' ? areHalves : areSentAgain;
  const byDate = groupBy(tables, ({ round }) => round.name ?? '');
  const dates = firstFound(byDate, ([date, late]) => {
    const day = dayIn(date.toLowerCase(), 'DAY_FIRST');
    const played = day && daysJustBefore(day).find((earlier) => byDate.has(earlier));
    return played && isOneRound(byDate.get(played) ?? [], late)
      ? { played, date, late }
      : undefined;
  });
  if (!dates || !roundsIn(sheet).some(({ text }) => isTimeOfSending(text))) return undefined;
  return ask(
    `Some scores were sent on ${quoted(dates.played)}, and more on ${quoted(dates.date)}. Are they of one round?`,
    {
      'Yes, those were sent late': { lateScores: 'SAME_ROUND' },
      'No, each day is a round': { lateScores: 'OWN_ROUND' },
    },
    dates.late[0]?.seats[0]?.row,
  );
}

/** Both days have the same table, and nobody has a score on both. */
function areHalves(early: readonly FileTable[], late: readonly FileTable[]): boolean {
  const labels = new Set(early.map(({ label }) => label));
  const names = new Set(seatsAt(early).map(({ name }) => name));
  return (
    late.some(({ label }) => labels.has(label)) &&
    !seatsAt(late).some(({ name }) => names.has(name))
  );
}

/** A few of the tables come again with the same players, as corrections do. */
function areSentAgain(early: readonly FileTable[], late: readonly FileTable[]): boolean {
  const playersAt = ({ seats }: FileTable): string =>
    seats
      .map(({ name }) => name)
      .sort()
      .join();
  const played = new Set(early.map(playersAt));
  return late.length * 2 <= early.length && late.some((table) => played.has(playersAt(table)));
}
