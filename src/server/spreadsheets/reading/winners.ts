// A column that says who won: by name in any of a table's rows, or by a tick in the winner's.
import { cellAt, plainText, type Sheet } from '../formats/cells.js';
import type { FileSeat } from '../results-file.js';
import { quoted } from '../wording.js';
import { WINNER_MARKS } from '../words/cell-words.js';
import type { CellReader } from './cell-reader.js';

/** The winner comes first, and the rest go by their scores. */
export function withWinner<Seat extends FileSeat>(
  seats: readonly Seat[],
  sheet: Sheet,
  column: number | undefined,
  cellReader?: CellReader,
): readonly Seat[] {
  if (column === undefined) return seats;
  const winners = new Set<Seat>();
  let isDraw = false;
  const byName = new Map(seats.map((seat) => [plainText(seat.name), seat]));
  const byRow = new Map(seats.map((seat) => [seat.row, seat]));
  for (const [row, seat] of byRow) {
    const cell = cellAt(sheet, row, column);
    const text = plainText(cell);
    const winner =
      byName.get(text) ?? (byRow.size > 1 && WINNER_MARKS.won.test(text) ? seat : undefined);
    if (winner) winners.add(winner);
    else if (WINNER_MARKS.drawn.test(text)) isDraw = true;
    else if (!WINNER_MARKS.notWon.test(text)) {
      const none = seats.length === 2 ? 'neither of the two' : "none of the table's";
      cellReader?.fault(row, `The winner ${quoted(cell)} is ${none} players.`);
    }
  }
  if (winners.size === 0) {
    // With nothing else to show for it, a draw would pass for a game still to be played.
    const isBlank = seats.every(
      ({ score, place, forfeit }) => score === null && place === null && !forfeit,
    );
    return isDraw && isBlank ? seats.map((seat) => ({ ...seat, place: 1 })) : seats;
  }
  return seats.map((seat) => {
    if (seat.forfeit || seat.place !== null) return seat;
    if (winners.has(seat)) return { ...seat, place: 1 };
    return seat.score === null || seats.length === 2 ? { ...seat, place: 2 } : seat;
  });
}

/** 1, 2, nothing, 4 with level scores is a shared second, as a merged cell is once saved as CSV. */
export function withBlankTies<Seat extends FileSeat>(seats: readonly Seat[]): readonly Seat[] {
  if (!seats.some(({ place }) => place === null) || seats[0]?.place !== 1) return seats;
  let above: Seat | undefined;
  const filled = seats.map((seat) => {
    const isLevel = seat.place === null && seat.score !== null && seat.score === above?.score;
    above = isLevel && !seat.forfeit ? { ...seat, place: above?.place ?? null } : seat;
    return above;
  });
  const areRanks = filled.every(
    ({ place }, nth) => place === nth + 1 || (place !== null && place === filled[nth - 1]?.place),
  );
  // With no place after the blank, a lone 1 may be there to break the tie.
  return areRanks && seats.at(-1)?.place ? filled : seats;
}
