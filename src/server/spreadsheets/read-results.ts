import { MAX_ENTRANTS, MAX_SEATS_IN_ALL } from '../../core/tournaments/limits.js';
import { nameKey } from '../../core/tournaments/names.js';
import { findDoubt } from './doubts/find-doubt.js';
import { type Attempt, isLikeAnExport } from './doubts/question.js';
import { withReadableChoices } from './doubts/readable-choices.js';
import {
  badRows,
  type FileRefusal,
  inDoubt,
  isRefusal,
  tooLarge,
  unreadable,
} from './file-refusal.js';
import { type OpenFile, openFile } from './formats/open-file.js';
import { guessLayout } from './layout/guess-layout.js';
import { withDittosFilled } from './layout/rows/dittos.js';
import { notesOn } from './notes.js';
import { previewOf } from './preview.js';
import { isNamedFinal, withFinals } from './reading/final-tables.js';
import { readParts } from './reading/read-sheets.js';
import type { FileContents, ReadOptions, ResultsFile } from './results-file.js';

/** Opens a file, guesses its layout, reads by that, and checks the reading against itself. */
export async function readResults(
  bytes: Buffer,
  options: ReadOptions = {},
): Promise<ResultsFile | FileRefusal> {
  const opened = await openFile(bytes, options.layout ?? {});
  if (isRefusal(opened)) return opened;
  const file = { ...opened, sheets: opened.sheets.map(withDittosFilled) };
  const outcome = readOpenFile(file, options);
  if (!isRefusal(outcome)) return outcome;
  const tried = withReadableChoices(outcome, file, (layout) => readOpenFile(file, { layout }));
  if (tried.doubt || !outcome.doubt) return tried;
  // No answer would help, so the file's faults are told as it stands.
  const unasked = readOpenFile(file, options, () => undefined);
  return isRefusal(unasked) ? unasked : tried;
}

function readOpenFile(
  file: OpenFile,
  { layout: given = {}, preview }: ReadOptions,
  doubtIn: typeof findDoubt = findDoubt,
): ResultsFile | FileRefusal {
  const guess = guessLayout(file, given);
  if (isRefusal(guess)) return guess;
  const { readings, namedRounds } = readParts(guess.parts, guess.layout);
  const contents = {
    tables: readings.flatMap(({ tables }) => tables),
    marks: readings.flatMap(({ marks }) => marks),
  };
  const excess = excessOf(contents);
  if (excess) return tooLarge(excess);

  const attempt = { ...guess, given, readings, namedRounds };
  const findings = {
    layout: guess.layout,
    ...(preview && { sheets: previewOf(file.sheets, readings) }),
  };
  // A doubt goes first, since rows may be bad only because the file was misread.
  const found = doubtIn(attempt);
  if (found?.isForegone)
    return readOpenFile(file, { layout: found.choices[0]?.layout, preview }, doubtIn);
  const refusal = found
    ? inDoubt({ question: found.question, choices: found.choices }, found.row)
    : faultsOf(attempt, contents);
  if (refusal) return { ...refusal, ...findings };
  const [shape = 'LONG'] = guess.parts.flatMap(({ grid }) =>
    typeof grid === 'string' ? [] : grid.shape,
  );
  const isUnlabelled =
    given.blocks === 'SEPARATE' ||
    guess.parts.some(({ roles }) => roles.includes('OPPONENT')) ||
    (shape === 'TABLE_ROWS' && !guess.parts.some(({ roles }) => roles.includes('TABLE')));
  const notes = notesOn(attempt);
  const mayHaveFinal =
    given.finalTables === undefined &&
    readings.some(({ part, tables }) => !isLikeAnExport(part) && tables.some(isNamedFinal));
  const tables = given.finalTables === 'FINAL' ? withFinals(contents.tables) : contents.tables;
  const told = { given, shape, namedRounds, isUnlabelled, mayHaveFinal, notes };
  return { tables, marks: contents.marks, ...findings, ...told };
}

function faultsOf(attempt: Attempt, { tables, marks }: FileContents): FileRefusal | undefined {
  const [first, second] = attempt.parts;
  const headerRow = Math.max(1, first?.headerRow ?? 1);
  if (!second && typeof first?.grid === 'string') return unreadable(first.grid, headerRow);
  const faults = attempt.readings.flatMap((reading) => reading.faults);
  if (faults.length > 0) return badRows(faults);
  if (tables.length + marks.length > 0) return undefined;
  return unreadable('The file has no results below its header.', headerRow);
}

function excessOf({ tables, marks }: FileContents): string | undefined {
  const seats = tables.flatMap((table) => table.seats);
  if (seats.length > MAX_SEATS_IN_ALL) {
    return `A file may hold ${MAX_SEATS_IN_ALL.toLocaleString('en')} scores at most.`;
  }
  const spellings = new Set([...seats, ...marks].map(({ name }) => name));
  if (new Set([...spellings].map(nameKey)).size > MAX_ENTRANTS) {
    return `A file may name ${MAX_ENTRANTS.toLocaleString('en')} entrants at most.`;
  }
  return undefined;
}
