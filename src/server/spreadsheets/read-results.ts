import type { Role } from '../../core/tournaments/layout.shapes.js';
import { MAX_ENTRANTS, MAX_SEATS_IN_ALL } from '../../core/tournaments/limits.js';
import { nameKey } from '../../core/tournaments/names.js';
import { findDoubt } from './doubts/find-doubt.js';
import type { Attempt } from './doubts/question.js';
import { withReadableChoices } from './doubts/readable-choices.js';
import {
  badRows,
  type FileRefusal,
  inDoubt,
  isRefusal,
  tooLarge,
  unreadable,
} from './file-refusal.js';
import { openFile, type OpenFile } from './formats/open-file.js';
import { guessDelimiter } from './layout/guess-delimiter.js';
import { guessLayout } from './layout/guess-layout.js';
import { hasExportHeader } from './layout/laid-out-sheet.js';
import { hasRole } from './layout/roles.js';
import { withDittosFilled } from './layout/rows/dittos.js';
import { notesOn } from './notes.js';
import { previewOf } from './preview.js';
import { isInFinalsRound, isNamedFinal, withFinals } from './reading/final-tables.js';
import { readSheets } from './reading/read-sheets.js';
import {
  type FileContents,
  type ReadOptions,
  type ResultsFile,
  seatsAt,
  tablesIn,
} from './results-file.js';

/** Opens a file, guesses its layout, reads by that, and checks the reading against itself. */
export async function readResults(
  bytes: Buffer,
  options: ReadOptions = {},
): Promise<ResultsFile | FileRefusal> {
  const opened = await openFile(bytes, options.layout ?? {}, guessDelimiter);
  if (isRefusal(opened)) return opened;
  const file = { ...opened, sheets: opened.sheets.map(withDittosFilled) };
  const outcome = readOpenFile(file, options);
  return isRefusal(outcome) && outcome.doubt ? withAnswersTried(outcome, file, options) : outcome;
}

function readOpenFile(
  file: OpenFile,
  { layout: given = {}, preview, mayAsk = true }: ReadOptions & { mayAsk?: boolean },
): ResultsFile | FileRefusal {
  const guess = guessLayout(file, given);
  if (isRefusal(guess)) return guess;
  const attempt = { given, ...guess, ...readSheets(guess.sheets, guess.layout) };
  const contents = contentsOf(attempt);
  const excess = excessOf(contents);
  if (excess) return tooLarge(excess);

  // A doubt goes first, since rows may be bad only because the file was misread.
  const doubt = mayAsk ? findDoubt(attempt) : undefined;
  if (doubt && 'corrected' in doubt)
    return readOpenFile(file, { layout: doubt.corrected, preview });
  const refusal = doubt ? inDoubt(doubt, doubt.row) : faultsOf(attempt, contents);
  return {
    ...(refusal ?? resultsFileOf(attempt, contents)),
    layout: guess.layout,
    ...(preview && { sheets: previewOf(file.sheets, attempt.readings) }),
  };
}

/** Offers only answers that lead somewhere. If none does, the file's faults are told as it stands. */
function withAnswersTried(asked: FileRefusal, file: OpenFile, options: ReadOptions): FileRefusal {
  const narrowed = withReadableChoices(asked, file, (layout) => readOpenFile(file, { layout }));
  if (narrowed.doubt) return narrowed;
  const unasked = readOpenFile(file, { ...options, mayAsk: false });
  return isRefusal(unasked) ? unasked : narrowed;
}

function contentsOf({ readings }: Attempt): FileContents {
  return {
    tables: tablesIn(readings),
    entrantRows: readings.flatMap(({ entrantRows }) => entrantRows),
  };
}

function resultsFileOf(
  attempt: Attempt,
  { tables, entrantRows }: FileContents,
): Omit<ResultsFile, 'layout'> {
  const { given, sheets, readings, namedRounds } = attempt;
  const shape =
    sheets.map((sheet) => sheet.shape).find((each) => each !== 'UNKNOWN') ?? 'SEAT_ROWS';
  const has = (role: Role): boolean => sheets.some((sheet) => hasRole(sheet, role));
  return {
    tables: given.finalTables === 'FINAL' ? withFinals(tables) : tables,
    entrantRows,
    given,
    shape,
    namedRounds,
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

function faultsOf(
  attempt: Attempt,
  { tables, entrantRows }: FileContents,
): FileRefusal | undefined {
  const [first, second] = attempt.sheets;
  const headerRow = Math.max(1, first?.headerRow ?? 1);
  if (!second && first?.headerFault) return unreadable(first.headerFault, headerRow);
  const faults = attempt.readings.flatMap((reading) => reading.faults);
  if (faults.length > 0) return badRows(faults);
  if (tables.length + entrantRows.length > 0) return undefined;
  return unreadable('The file has no results below its header.', headerRow);
}

function excessOf({ tables, entrantRows }: FileContents): string | undefined {
  const seats = seatsAt(tables);
  if (seats.length > MAX_SEATS_IN_ALL) {
    return `A file may hold ${MAX_SEATS_IN_ALL.toLocaleString('en')} scores at most.`;
  }
  const spellings = new Set([...seats, ...entrantRows].map(({ name }) => name));
  if (new Set([...spellings].map(nameKey)).size > MAX_ENTRANTS) {
    return `A file may name ${MAX_ENTRANTS.toLocaleString('en')} entrants at most.`;
  }
  return undefined;
}
