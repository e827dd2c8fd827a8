import { guessedAs, type LaidOutSheet } from '../../layout/laid-out-sheet.js';
import { hasRole } from '../../layout/roles.js';
import { isInScale, sizeOf, sum } from '../../numbers.js';
import type { Reading } from '../../reading/read-sheets.js';
import type { FileSeat } from '../../results-file.js';
import { columnInWords, columnsInWords } from '../../wording.js';
import { headingOf, isAside } from '../../words/headings.js';
import { type Formula, gives, OF_A_TEAM, SUM } from '../formulas.js';
import { ask, type Question } from '../question.js';
import {
  firstScoredSeats,
  guessedScoreOfSeat,
  ignoredNumberColumns,
  MOST_COLUMNS_COMPARED,
  numberAt,
} from './seat-figures.js';

/** A total that was added up by hand may be out here and there. */
const LEAST_SHARE_FITTING = 2 / 3;

/** The columns that may be rounds, and how the points follow from them, if they do. */
interface HiddenRounds {
  readonly columns: readonly number[];
  readonly formula?: Formula;
}

/**
 * The points may come from rounds that have unknown headings.
 *
 *     Team,Crown,Swan,Points
 *     Ada,90,80,170
 *     Bo,70,20,90
 */
export function doubtHiddenRounds(reading: Reading): Question | undefined {
  const { sheet } = reading;
  const score = guessedScoreOfSeat(sheet);
  if (score === undefined || hasRole(sheet, 'ROUND') || sheet.round) return undefined;
  const { columns, formula } = hiddenRoundsIn(reading);
  if (columns.length < 2) return undefined;
  const total = columnInWords(sheet.headings, score);
  const rounds = columnsInWords(sheet.headings, columns);
  return ask(
    formula
      ? `The column ${total} is ${formula.words} of ${rounds}. Are those rounds?`
      : `The numbers under ${rounds} look like scores, and only ${total} would count. Are those rounds?`,
    {
      'Yes, each column is a round': {
        columns: {
          ROUND_SCORE: columns,
          IGNORED: guessedAs(sheet, 'SCORE', 'PLACE'),
        },
      },
      [`No, count only ${total}`]: { columns: { SCORE: [score] } },
    },
  );
}

function hiddenRoundsIn({ sheet, tables }: Reading): HiddenRounds {
  const unknown = ignoredNumberColumns(sheet).filter((column) => {
    const heading = headingOf(sheet.headings[column]);
    const isRank = heading.text === '' && column < sheet.roles.indexOf('PLAYER');
    return !isAside(heading) && !isRank;
  });
  if (unknown.length < 2) return { columns: [] };
  const seats = firstScoredSeats(tables).filter(({ score }) => score);
  const explained = byFormula(sheet, seats, unknown);
  return explained ?? { columns: hasRole(sheet, 'TABLE') ? [] : bySize(sheet, seats, unknown) };
}

function byFormula(
  sheet: LaidOutSheet,
  seats: readonly FileSeat[],
  unknown: readonly number[],
): HiddenRounds | undefined {
  // One of them may be something else, such as the number of games.
  const oddOnes = unknown.length > 2 ? unknown.slice(-MOST_COLUMNS_COMPARED) : [];
  const candidates = [
    { formula: SUM, columns: unknown },
    ...oddOnes.map((odd) => ({ formula: SUM, columns: unknown.filter((each) => each !== odd) })),
    ...OF_A_TEAM.map((formula) => ({ formula, columns: unknown })),
  ];
  return candidates.find(({ formula, columns }) => {
    const figuresOf = (seat: FileSeat): number[] =>
      columns.flatMap((column) => numberAt(sheet, seat, column) ?? []);
    const fitting = seats.filter((seat) => gives(formula, figuresOf(seat), seat.score ?? 0));
    return fitting.length > 1 && fitting.length >= seats.length * LEAST_SHARE_FITTING;
  });
}

/** Rounds are of one size, and not far below the points. Counts of turns or of sixes are. */
function bySize(
  sheet: LaidOutSheet,
  seats: readonly FileSeat[],
  unknown: readonly number[],
): number[] {
  const sized = unknown.map((column) => ({
    column,
    size: sizeOf(seats.flatMap((seat) => numberAt(sheet, seat, column) ?? [])),
  }));
  const sizes = sized.map(({ size }) => size);
  const middle = sizes.toSorted((a, b) => a - b)[Math.floor((sizes.length - 1) / 2)] ?? 0;
  const largest = Math.max(...sizes.slice(-MOST_COLUMNS_COMPARED));
  const rounds =
    [largest, middle]
      .map((usual) => sized.filter(({ size }) => isInScale(size, usual)))
      .find(({ length }) => length > 1) ?? [];
  const points = sizeOf(seats.map(({ score }) => score ?? 0));
  return sum(rounds.map(({ size }) => size)) * 2 > points ? rounds.map(({ column }) => column) : [];
}
