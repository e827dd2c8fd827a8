import { groupBy, Tally } from '../../../../core/tournaments/collections.js';
import { memoized } from '../../formats/cells.js';
import { hasExportHeader } from '../../layout/laid-out-sheet.js';
import { isLargeScore, most } from '../../numbers.js';
import { type FileSeat, type FileTable, seatsAt, tablesIn } from '../../results-file.js';
import { quoted } from '../../wording.js';
import { mayBeEmptySeat } from '../../words/cell-words.js';
import { settledNameTest } from '../answers.js';
import { ask, type Attempt, type Question } from '../question.js';

/**
 * A word with 0, where a seat was not taken. As a player, it would give the others points.
 *
 *     Player 1,Score 1,Player 2,Score 2,Player 3,Score 3
 *     Ada,90,Bo,70,nobody,0
 */
export function doubtEmptySeats({ given, readings }: Attempt): Question | undefined {
  const isSettled = settledNameTest(given);
  const typed = readings.filter(({ sheet }) => !hasExportHeader(sheet));
  const forms = typed.filter(({ sheet }) => sheet.shape === 'TABLE_ROWS');
  const seats = [...namedAsEmpty(tablesIn(typed)), ...alwaysLastAtZero(tablesIn(forms))];
  const seat = seats.find(({ name }) => !isSettled(name));
  if (!seat) return undefined;
  return ask(
    `${quoted(seat.name)} never scores, and may stand for an empty seat. Is that a player?`,
    {
      'No, the seat was empty': { skipNames: [seat.name] },
      'Yes, a player': { keepNames: [seat.name] },
    },
    seat.row,
  );
}

function namedAsEmpty(tables: readonly FileTable[]): FileSeat[] {
  const isNamedSo = memoized(mayBeEmptySeat);
  const seats = tables
    .flatMap(({ seats, absent }) => [...seats, ...absent])
    .filter(({ name }) => isNamedSo(name));
  return [...groupBy(seats, ({ name }) => name).values()]
    .filter((own) => own.every(({ score, place }) => !score && place === null))
    .flat();
}

/** Under any name, among large scores. One lost game of two is no sign. */
function alwaysLastAtZero(tables: readonly FileTable[]): FileSeat[] {
  const atZero = tables.flatMap(({ seats }) => {
    const last = seats.at(-1);
    const isZero = last?.score === 0 && last.place === null && !last.forfeit;
    return isZero && seats.some(({ score }) => score) ? { last, isPair: seats.length === 2 } : [];
  });
  if (atZero.length === 0) return [];
  const all = seatsAt(tables);
  const scores = all.flatMap(({ score }) => score || []);
  if (!most(scores, isLargeScore)) return [];
  const sittings = new Tally(all.map(({ name }) => name));
  const zeros = new Tally(atZero.map(({ last }) => last.name));
  return atZero
    .filter(({ last }) => zeros.of(last.name) === sittings.of(last.name))
    .filter(({ last, isPair }) => !isPair || zeros.of(last.name) > 1)
    .map(({ last }) => last);
}
