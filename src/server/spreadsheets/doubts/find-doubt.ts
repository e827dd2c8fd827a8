import { doubtBlocks } from './block-doubts.js';
import {
  doubtLeftOut,
  doubtMergedTables,
  doubtNoScores,
  doubtSeatings,
  doubtSideBySide,
} from './column-doubts.js';
import { doubtBareList, doubtDates, doubtEncoding, doubtTimes, doubtZeros } from './file-doubts.js';
import { doubtMarkedNames, doubtMarkedScores } from './mark-doubts.js';
import { doubtNameColumn, doubtScoreColumn, doubtSurnames } from './name-doubts.js';
import { doubtPlaces, doubtRankedList, doubtScores, doubtWinners } from './place-doubts.js';
import { type Attempt, firstFound, type Question } from './question.js';
import { doubtRemarks, doubtStandingsBelow, doubtTotalRows, doubtWordRows } from './row-doubts.js';
import { doubtAdjustedScore, doubtHiddenRounds } from './score-doubts.js';
import { doubtCopiedSheet, doubtSheets } from './sheet-doubts.js';
import { doubtTotalPlayer } from './total-doubts.js';

const OF_A_SHEET = [
  doubtNameColumn,
  doubtSurnames,
  doubtMarkedScores,
  doubtSideBySide,
  doubtMergedTables,
  doubtSeatings,
  doubtBlocks,
  doubtScoreColumn,
  doubtHiddenRounds,
  doubtAdjustedScore,
  doubtLeftOut,
  doubtNoScores,
  doubtTotalRows,
  doubtWordRows,
  doubtPlaces,
  doubtRankedList,
  doubtScores,
  doubtWinners,
];

/** In the order of asking: an answer to one may change what the later ones find. */
const CHECKS: readonly ((attempt: Attempt) => Question | undefined)[] = [
  doubtEncoding,
  doubtSheets,
  doubtCopiedSheet,
  doubtBareList,
  doubtStandingsBelow,
  doubtTimes,
  doubtTotalPlayer,
  ...OF_A_SHEET.map(
    (check) => (attempt: Attempt) =>
      firstFound(attempt.readings, (reading) => check(attempt, reading)),
  ),
  doubtRemarks,
  doubtMarkedNames,
  doubtZeros,
  doubtDates,
];

/** Checks a reading against itself. Only what was guessed is ever doubted. */
export function findDoubt(attempt: Attempt): Question | undefined {
  return firstFound(CHECKS, (check) => check(attempt));
}
