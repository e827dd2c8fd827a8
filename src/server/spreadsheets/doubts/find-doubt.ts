// Every question that reading a file may raise. Two more depend on the tournament, and so are asked
// in plan/: `doubtFinal`, and which round a date is.
import type { Layout } from '../../../core/tournaments/layout.shapes.js';
import { type FileRefusal, inDoubt } from '../file-refusal.js';
import type { Reading } from '../reading/read-sheets.js';
import { quoted } from '../wording.js';
import { layoutAfter } from './answers.js';
import { doubtBareList } from './contents/bare-list.js';
import { doubtEncoding } from './contents/encoding.js';
import { doubtRemarks } from './contents/remarks.js';
import { doubtSecondBlock } from './contents/second-block.js';
import { doubtStandingsBelow } from './contents/standings-below.js';
import { doubtWordRows } from './contents/word-rows.js';
import { doubtBareColumns } from './names/bare-columns.js';
import { doubtEmptySeats } from './names/empty-seats.js';
import { doubtMarkedNames } from './names/marked-names.js';
import { doubtNameColumn } from './names/name-column.js';
import { doubtNameLists } from './names/name-lists.js';
import { doubtNumberedNames } from './names/numbered-names.js';
import { doubtRoundInitials } from './names/round-initials.js';
import { doubtSurnames } from './names/surnames.js';
import {
  type Attempt,
  type Correction,
  type Finding,
  firstFound,
  type Question,
} from './question.js';
import { doubtDateOrder } from './rounds/date-order.js';
import { doubtLateScores } from './rounds/late-scores.js';
import { doubtRepeatedRound } from './rounds/repeated-round.js';
import { doubtZeros } from './rounds/zeros.js';
import { doubtAdjustedScore } from './scores/adjusted-score.js';
import { doubtBracketedScores } from './scores/bracketed-scores.js';
import { doubtHiddenRounds } from './scores/hidden-rounds.js';
import {
  doubtIgnoredPlayers,
  doubtIgnoredRounds,
  doubtNoScores,
} from './scores/ignored-numbers.js';
import { doubtIgnoredStages } from './scores/ignored-stages.js';
import { doubtLargerScore } from './scores/larger-score.js';
import { doubtMarkedScores } from './scores/marked-scores.js';
import { doubtRunningScore } from './scores/running-score.js';
import { doubtBlocks } from './seating/blocks.js';
import { doubtMergedTables } from './seating/merged-tables.js';
import { doubtOpponents } from './seating/opponents.js';
import { doubtRoundTables } from './seating/round-tables.js';
import { doubtSideBySide } from './seating/side-by-side.js';
import { doubtTimes } from './seating/times.js';
import { doubtCopiedSheet } from './sheets/copied-sheet.js';
import { doubtGrowingSheets } from './sheets/growing-sheets.js';
import { doubtSheets } from './sheets/other-sheets.js';
import { doubtSummarySheet } from './sheets/summary-sheet.js';
import { doubtTotalColumns } from './totals/total-columns.js';
import { doubtTotalPlayers } from './totals/total-players.js';
import { doubtTotalRows } from './totals/total-rows.js';
import { doubtPlaces } from './winners/places.js';
import { doubtRankedList } from './winners/ranked-list.js';
import { doubtScoresArePlaces } from './winners/scores-as-places.js';
import { doubtWinnerColumn } from './winners/winner-column.js';

/**
 * A check doubts only what was guessed. So each answer that it offers must add something to
 * `attempt.given`, and the check must find nothing once that is there: see `guessedAs` for columns,
 * and `settledNameTest` for names. `attempt.layout` cannot tell, since it has the guesses too.
 */
type Check = (attempt: Attempt) => Finding | undefined;

/**
 * In the order of asking. An answer may change what the later ones find, so sheets come before their
 * columns, and totals before the checks that compare scores. Three may correct without asking:
 * `doubtSummarySheet`, `doubtSheets` and `doubtMergedTables`.
 */
const CHECKS: readonly Check[] = [
  // What is there to read?
  doubtEncoding,
  doubtSummarySheet,
  doubtSheets,
  doubtCopiedSheet,
  doubtGrowingSheets,
  doubtBareList,
  ofEachSheet(doubtNameLists),
  ofEachSheet(doubtRepeatedRound),
  doubtStandingsBelow,
  ofEachSheet(doubtSecondBlock),
  ofEachSheet(doubtLateScores),
  doubtTimes,
  ofEachSheet(doubtBracketedScores),
  doubtTotalPlayers,
  // Where are the names, and who sat together?
  ofEachSheet(doubtBareColumns),
  ofEachSheet(doubtNameColumn),
  ofEachSheet(doubtSurnames),
  ofEachSheet(doubtRoundInitials),
  ofEachSheet(doubtMarkedScores),
  ofEachSheet(doubtIgnoredStages),
  ofEachSheet(doubtSideBySide),
  ofEachSheet(doubtOpponents),
  ofEachSheet(doubtMergedTables),
  ofEachSheet(doubtRoundTables),
  ofEachSheet(doubtBlocks),
  // Which numbers are the scores?
  ofEachSheet(doubtLargerScore),
  doubtRunningScore,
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
  ofEachSheet(doubtWinnerColumn),
  // Who is a player, and which rounds were played when?
  doubtRemarks,
  doubtNumberedNames,
  doubtMarkedNames,
  doubtEmptySeats,
  doubtZeros,
  doubtDateOrder,
];

/** Checks a reading against itself. Gives the first question, or a layout to read by in its place. */
export function findDoubt(attempt: Attempt): FileRefusal | { corrected: Layout } | undefined {
  const found = firstFound(CHECKS, (check) => check(attempt));
  if (!found) return undefined;
  const { sheet } = found;
  if ('certain' in found) return { corrected: layoutAfter(found.certain, attempt, sheet) };

  const { text, answers, row = sheet?.headerRow } = found;
  const choices = Object.entries(answers).map(([label, answer]) => ({
    label,
    layout: layoutAfter(answer, attempt, sheet),
  }));
  // A question about some rows says which sheet has them.
  const needsSheet = sheet && attempt.sheets.length > 1 && (row ?? 0) > sheet.headerRow;
  const question = needsSheet ? `Sheet ${quoted(sheet.name)}: ${text}` : text;
  return inDoubt({ question, choices }, row || undefined);
}

function ofEachSheet(
  check: (reading: Reading, attempt: Attempt) => Question | Correction | undefined,
): Check {
  return (attempt) =>
    firstFound(attempt.readings, (reading) => {
      const found = check(reading, attempt);
      return found && { ...found, sheet: reading.sheet };
    });
}
