// Every question that reading a file may raise. Two more depend on the tournament, and so are asked
// in plan/: `doubtFinal`, and which round a date is.
import type { Reading } from '../reading/read-sheets.js';
import { quoted } from '../wording.js';
import { doubtBlocks } from './block-doubts.js';
import { doubtIgnoredPlayers, doubtIgnoredRounds, doubtNoScores } from './column-doubts.js';
import { doubtCopiedSheet } from './copied-sheet.js';
import { doubtEmptySeats } from './empty-seats.js';
import { doubtBareList, doubtDates, doubtEncoding, doubtTimes, doubtZeros } from './file-doubts.js';
import { doubtHiddenRounds } from './hidden-rounds.js';
import { doubtMarkedNames, doubtMarkedScores } from './mark-doubts.js';
import { doubtBareColumns, doubtNameColumn, doubtSurnames } from './name-doubts.js';
import { doubtOpponents } from './opponent-doubts.js';
import { doubtPlaces, doubtRankedList, doubtScoresArePlaces } from './place-doubts.js';
import { type Attempt, type Correction, firstFound, type Question } from './question.js';
import { doubtRemarks, doubtStandingsBelow, doubtWordRows } from './row-doubts.js';
import { doubtAdjustedScore, doubtRunningScore, doubtScoreColumn } from './score-doubts.js';
import { doubtSheets } from './sheet-doubts.js';
import { doubtSideBySide } from './side-by-side.js';
import { doubtMergedTables, doubtSeatings } from './table-doubts.js';
import { doubtTotalColumns, doubtTotalPlayer, doubtTotalRows } from './total-doubts.js';
import { doubtWinners } from './winner-doubts.js';

/**
 * A check doubts only what was guessed. So each answer that it offers must give something in the
 * layout which stops it from firing again.
 */
type Check = (attempt: Attempt) => Finding;
type Finding = Question | Correction | undefined;

/** In the order of asking: an answer to one may change what the later ones find. */
const CHECKS: readonly Check[] = [
  // What is there to read?
  doubtEncoding,
  doubtSheets,
  doubtCopiedSheet,
  doubtBareList,
  doubtStandingsBelow,
  doubtTimes,
  doubtTotalPlayer,
  // Where are the names, and who sat together?
  ofEachSheet(doubtBareColumns),
  ofEachSheet(doubtNameColumn),
  ofEachSheet(doubtSurnames),
  ofEachSheet(doubtMarkedScores),
  ofEachSheet(doubtSideBySide),
  ofEachSheet(doubtOpponents),
  ofEachSheet(doubtMergedTables),
  ofEachSheet(doubtSeatings),
  ofEachSheet(doubtBlocks),
  // Which numbers are the scores?
  ofEachSheet(doubtScoreColumn),
  ofEachSheet(doubtRunningScore),
  ofEachSheet(doubtHiddenRounds),
  ofEachSheet(doubtAdjustedScore),
  ofEachSheet(doubtIgnoredRounds),
  ofEachSheet(doubtIgnoredPlayers),
  ofEachSheet(doubtNoScores),
  ofEachSheet(doubtTotalColumns),
  ofEachSheet(doubtTotalRows),
  ofEachSheet(doubtWordRows),
  // Who won?
  ofEachSheet(doubtPlaces),
  ofEachSheet(doubtRankedList),
  ofEachSheet(doubtScoresArePlaces),
  ofEachSheet(doubtWinners),
  // Who is a player, and which rounds were played when?
  doubtRemarks,
  doubtMarkedNames,
  doubtEmptySeats,
  doubtZeros,
  doubtDates,
];

/** Checks a reading against itself. */
export function findDoubt(attempt: Attempt): Finding {
  return firstFound(CHECKS, (check) => check(attempt));
}

/** A question about some rows says which sheet has them. */
function ofEachSheet(check: (attempt: Attempt, reading: Reading) => Finding): Check {
  return (attempt) =>
    firstFound(attempt.readings, (reading) => {
      const found = check(attempt, reading);
      if (!found || 'corrected' in found) return found;
      const { name, headerRow } = reading.sheet;
      const needsSheet = attempt.sheets.length > 1 && (found.row ?? 0) > headerRow;
      return needsSheet
        ? { ...found, question: `Sheet ${quoted(name)}: ${found.question}` }
        : found;
    });
}
