import { groupBy } from '../../../../core/tournaments/collections.js';
import { type Cell, rowAt } from '../../formats/cells.js';
import { most } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import { type FileSeat, seatsAt } from '../../results-file.js';
import { quoted } from '../../wording.js';
import { unbracketedScore } from '../../words/cell-words.js';
import { ask, type Attempt, type Question } from '../question.js';

/**
 * An accountant's brackets mean less than 0. A league's mark each player's worst score.
 *
 *     Player,Week 1,Week 2,Week 3
 *     Ada,50,(30),45
 *     Bo,(20),40,48
 */
export function doubtBracketedScores(
  { sheet, tables }: Reading,
  { given }: Attempt,
): Question | undefined {
  if (given.brackets !== undefined) return undefined;
  const seats = seatsAt(tables);
  const rows = new Set(seats.filter(isNegative).map(({ row }) => row));
  const row = [...rows].find((each) => rowAt(sheet, each).some(isBracketed));
  if (row === undefined) return undefined;
  const regulars = [...groupBy(seats, ({ name }) => name).values()].filter(
    ({ length }) => length > 1,
  );
  if (!most(regulars, dropsTheWorst)) return undefined;
  const cell = rowAt(sheet, row).find(isBracketed);
  return ask(
    `The score ${quoted(cell)} stands in brackets. Is it below 0?`,
    {
      'No, count it as if it had none': { brackets: 'IGNORE' },
      'Yes, brackets mean minus': { brackets: 'NEGATIVE' },
    },
    row,
  );
}

function isBracketed(cell: Cell): boolean {
  return unbracketedScore(cell) !== cell;
}

function isNegative({ score }: FileSeat): boolean {
  return (score ?? 0) < 0;
}

/** Those in brackets would be the player's lowest even without their minus. */
function dropsTheWorst(seats: readonly FileSeat[]): boolean {
  const scores = seats.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const [lowest = 0] = scores;
  const lowestKept = scores.find((score) => score > 0);
  return lowest < 0 && lowestKept !== undefined && -lowest <= lowestKept;
}
