import type { Layout, Role } from '../../core/tournaments/layout.shapes.js';
import { findDoubt } from './doubts/find-doubt.js';
import type { Attempt } from './doubts/question.js';
import { withReadableChoices } from './doubts/readable-choices.js';
import { unreadResults } from './doubts/sheets/other-sheets.js';
import { excessOf, faultsOf } from './file-faults.js';
import { type FileRefusal, isRefusal } from './file-refusal.js';
import type { OpenFile } from './formats/open-file.js';
import { namesSheets } from './layout/choose-sheets.js';
import { guessLayout } from './layout/guess-layout.js';
import { hasExportHeader, type LaidOutSheet } from './layout/laid-out-sheet.js';
import { type FileSeen, withMadeFor } from './layout/later-files/made-for.js';
import { openByLayout } from './layout/later-files/open-by-layout.js';
import { hasRole } from './layout/roles.js';
import { notesOn } from './notes.js';
import { previewOf } from './preview.js';
import { isInFinalsRound, isNamedFinal, withFinals } from './reading/final-tables.js';
import { readSheets } from './reading/read-sheets.js';
import type { ReadOptions, ResultsFile } from './results-file.js';

interface CheckedAttempt extends Attempt {
  readonly doubt?: FileRefusal;
}

type Outcome = Omit<ResultsFile, 'layout' | 'warnings'> | FileRefusal;

/** Opens a file, guesses its layout, reads by that, and checks the reading against itself. */
export async function readResults(
  bytes: Buffer,
  { layout = {}, preview }: ReadOptions = {},
): Promise<ResultsFile | FileRefusal> {
  const opened = await openByLayout(bytes, layout);
  if (isRefusal(opened)) return opened;
  const { file, digest, given, newSheets, warnings } = opened;
  const attempt = attemptAt(file, given, newSheets);
  if (isRefusal(attempt)) return attempt;
  const outcome = outcomeOf(attempt, file);
  const seen = { digest, sheets: sheetsSeenIn(attempt), allSheets: file.sheets };
  return {
    ...(isRefusal(outcome)
      ? withChoicesMadeFor(outcome, seen)
      : { ...outcome, given: withMadeFor(outcome.given, seen), warnings }),
    layout: withMadeFor(attempt.layout, seen),
    ...(preview && { sheets: previewOf(file.sheets, attempt.readings) }),
  };
}

/** A correction adds to what is given, and so cannot come again: that ends the recursion. */
function attemptAt(
  file: OpenFile,
  given: Layout,
  newSheets: readonly string[] = [],
): CheckedAttempt | FileRefusal {
  const guess = guessLayout(file, given);
  if (isRefusal(guess)) return guess;
  const attempt = { given, newSheets, ...guess, ...readSheets(guess.sheets, guess.layout) };
  const excess = excessOf(attempt);
  if (excess) return excess;
  const doubt = findDoubt(attempt);
  return doubt && 'corrected' in doubt
    ? attemptAt(file, doubt.corrected, newSheets)
    : { ...attempt, doubt };
}

/** A question goes before the faults, since rows may be bad only because the file was misread. */
function outcomeOf(attempt: CheckedAttempt, file: OpenFile): Outcome {
  if (!attempt.doubt) return faultsOf(attempt) ?? resultsFileOf(attempt);
  const asked = withReadableChoices(attempt.doubt, file, (layout) => {
    const answered = attemptAt(file, layout);
    return isRefusal(answered) ? answered : (answered.doubt ?? faultsOf(answered));
  });
  // If no answer helps, the file's faults are told as it stands.
  return asked.doubt ? asked : (faultsOf(attempt) ?? asked);
}

function sheetsSeenIn(attempt: CheckedAttempt): readonly LaidOutSheet[] {
  // Guessed sheets that raised no question have left no results out, so the rest are not read again.
  if (!attempt.doubt && !namesSheets(attempt.given)) return attempt.sheets;
  return [...attempt.sheets, ...unreadResults(attempt)];
}

function withChoicesMadeFor(refusal: FileRefusal, file: FileSeen): FileRefusal {
  if (!refusal.doubt) return refusal;
  const choices = refusal.doubt.choices.map(({ label, layout }) => ({
    label,
    layout: withMadeFor(layout, file),
  }));
  return { ...refusal, doubt: { ...refusal.doubt, choices } };
}

function resultsFileOf(attempt: Attempt): Outcome {
  const { given, sheets, readings, tables, entrantRows, namedRounds } = attempt;
  const shape =
    sheets.map((sheet) => sheet.shape).find((each) => each !== 'UNKNOWN') ?? 'SEAT_ROWS';
  const has = (role: Role): boolean => sheets.some((sheet) => hasRole(sheet, role));
  return {
    tables: given.finalTables === 'FINAL' ? withFinals(tables) : tables,
    entrantRows,
    given,
    shape,
    namedRounds,
    hasSeveralRounds: attempt.roundCount > 1,
    isUnlabelled:
      given.blocks === 'SEPARATE' || has('OPPONENT') || (shape === 'TABLE_ROWS' && !has('TABLE')),
    mayHaveFinal:
      given.finalTables === undefined &&
      readings.some((each) =>
        each.tables.some(hasExportHeader(each.sheet) ? isInFinalsRound : isNamedFinal),
      ),
    notes: notesOn(attempt),
  };
}
