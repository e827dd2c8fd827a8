// Names and scores with a mark on them, such as a star for the winner.
import { groupBy } from '../../../core/tournaments/collections.js';
import { nameKey } from '../../../core/tournaments/names.js';
import { rowAt, wholeNumberIn } from '../formats/cells.js';
import { hasExportHeader } from '../layout/laid-out-sheet.js';
import { SCORE_ROLES } from '../layout/roles.js';
import type { Reading } from '../reading/read-sheets.js';
import { type FileTable, type NamedRow, seatsAt, tablesIn } from '../results-file.js';
import { listed, quoted } from '../wording.js';
import { unmarkedName, unmarkedScore } from '../words/cell-words.js';
import { ask, type Attempt, firstFound, type Question } from './question.js';

/** Longer words in brackets, as in "Jo (York)" and "Jo (Hull)", are there to tell people apart. */
const REMARK = /[([](?!(?:[wdl]|won|lost)[)\]])/i;

export function doubtMarkedNames({ given, readings }: Attempt): Question | undefined {
  if (readings.every(({ sheet }) => hasExportHeader(sheet))) return undefined;
  const { keepNames = [], markedNames = [] } = given;
  const tables = tablesIn(readings);
  const byes = readings
    .flatMap(({ entrantRows }) => entrantRows)
    .filter(({ kind }) => kind === 'bye');
  const rows = [...seatsAt(tables), ...byes];
  const marked = neverMeeting(alikeButForMarks(rows, keepNames), tables).flat().filter(isMarked);
  if (marked.length === 0) return undefined;
  const bare = [...new Set(marked.map(unmarkedName))];
  return ask(
    `${marked.length > 1 ? 'Are' : 'Is'} ${listed(marked.map(quoted))} the same as ${listed(bare.map(quoted))}?`,
    {
      'Yes, ignore the marks': { ...given, markedNames: [...markedNames, ...marked] },
      'No, they are different players': { ...given, keepNames: [...keepNames, ...marked] },
    },
    rows.find(({ name }) => name === marked[0])?.row,
  );
}

function isMarked(name: string): boolean {
  return unmarkedName(name) !== name;
}

/** Groups such as "Ann", "Ann*" and "Ann (W)". */
function alikeButForMarks(rows: readonly NamedRow[], keepNames: readonly string[]): string[][] {
  const kept = new Set(keepNames.map(nameKey));
  const spellings = [...new Set(rows.map(({ name }) => name))].filter(
    (name) => !(kept.has(nameKey(name)) && isMarked(name)),
  );
  return [...groupBy(spellings, (name) => nameKey(unmarkedName(name))).values()].filter(
    (names) => new Set(names.map(nameKey)).size > 1 && !names.every((name) => REMARK.test(name)),
  );
}

/** Two who sit at one table are two players. */
function neverMeeting(alike: readonly string[][], tables: readonly FileTable[]): string[][] {
  if (alike.length === 0) return [];
  const groupOf = new Map(alike.flatMap((names) => names.map((name) => [name, names] as const)));
  const apart = new Set(alike);
  for (const { seats } of tables) {
    for (const [names, own] of groupBy(seats, ({ name }) => groupOf.get(name))) {
      if (names && own.length > 1) apart.delete(names);
    }
  }
  return [...apart];
}

export function doubtMarkedScores(
  { given }: Attempt,
  { sheet, faults }: Reading,
): Question | undefined {
  if (given.scoreMarks !== undefined) return undefined;
  return firstFound(faults, ({ row }) => {
    const cell = rowAt(sheet, row).find(
      (each, column) =>
        SCORE_ROLES.includes(sheet.roles[column] ?? 'IGNORED') &&
        unmarkedScore(each) !== each &&
        wholeNumberIn(unmarkedScore(each)) !== undefined,
    );
    if (cell === undefined) return undefined;
    return ask(
      `The score ${quoted(cell)} has a mark. Do marked scores count as they stand? If not, mend them in the file.`,
      { 'Yes, ignore the marks': { ...given, scoreMarks: 'IGNORE' } },
      row,
    );
  });
}
