import { groupBy } from '../../../../core/tournaments/collections.js';
import { roundsIn } from '../../layout/laid-out-sheet.js';
import { isTimeOfSending } from '../../layout/times.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileTable, seatsAt } from '../../results-file.js';
import { quoted } from '../../wording.js';
import { dayBefore, dayIn, dayInWords } from '../../words/dates.js';
import { ask, type Attempt, firstFound, type Question } from '../question.js';

/**
 * A form's dates say when each score was sent, which may be after midnight.
 *
 *     Timestamp,Name,Score
 *     7 Jan 23:52,Ada,90
 *     7 Jan 23:58,Bo,80
 *     8 Jan 00:01,Cy,70
 *     8 Jan 09:13,Di,60
 */
export function doubtNextDay({ sheet, tables }: Reading, { given }: Attempt): Question | undefined {
  if (given.nextDay !== undefined || sheet.shape !== 'SEAT_ROWS') return undefined;
  const byDate = groupBy(tables, ({ round }) => round.name ?? '');
  return firstFound(byDate, ([date, late]) => {
    const day = dayIn(date.toLowerCase(), 'DAY_FIRST');
    const eve = day && dayInWords(dayBefore(day));
    if (!eve || !areHalves(byDate.get(eve) ?? [], late)) return undefined;
    if (!roundsIn(sheet).some(({ text }) => isTimeOfSending(text))) return undefined;
    return ask(
      `Some scores were sent on ${quoted(eve)}, and other players' on the next day. Are they of one round?`,
      {
        'Yes, those were sent late': { nextDay: 'SAME_ROUND' },
        'No, each day is a round': { nextDay: 'OWN_ROUND' },
      },
      late[0]?.seats[0]?.row,
    );
  });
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
