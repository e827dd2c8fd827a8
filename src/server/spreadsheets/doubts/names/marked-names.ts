import { groupBy } from '../../../../core/tournaments/collections.js';
import { nameKey } from '../../../../core/tournaments/names.js';
import { hasExportHeader } from '../../layout/laid-out-sheet.js';
import { type FileTable, type NamedRow, seatsAt } from '../../results-file.js';
import { listed, quoted } from '../../wording.js';
import { unmarkedName } from '../../words/cell-words.js';
import { ask, type Attempt, type Question } from '../question.js';

/** Longer words in brackets, as in "Jo (York)" and "Jo (Hull)", are there to tell people apart. */
const REMARK = /[([](?!(?:[wdl]|won|lost)[)\]])/i;

/**
 * Names that differ only by a mark, such as a star for the winner, and that never meet.
 *
 *     Round,Player,Score
 *     1,Ada*,90
 *     1,Bo,70
 *     2,Ada,20
 *     2,Bo*,60
 */
export function doubtMarkedNames({
  given,
  sheets,
  tables,
  entrantRows,
}: Attempt): Question | undefined {
  if (sheets.every(hasExportHeader)) return undefined;
  const rows = [...seatsAt(tables), ...entrantRows.filter(({ kind }) => kind === 'bye')];

  const alike = alikeButForMarks(rows, given.keepNames ?? []);
  const marked = neverMeeting(alike, tables).flat().filter(isMarked);
  if (marked.length === 0) return undefined;
  const bare = [...new Set(marked.map(unmarkedName))];
  return ask(
    `${marked.length > 1 ? 'Are' : 'Is'} ${listed(marked.map(quoted))} the same as ${listed(bare.map(quoted))}?`,
    {
      'Yes, ignore the marks': { markedNames: marked },
      'No, they are different players': { keepNames: marked },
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
