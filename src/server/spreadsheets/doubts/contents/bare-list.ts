import { type Cell, filledCells, isGap } from '../../formats/cells.js';
import { quoted } from '../../wording.js';
import { isResult } from '../../words/cell-words.js';
import type { Answer } from '../answers.js';
import { ask, type Attempt, type Question } from '../question.js';

/**
 * One column of names, with no heading that is known.
 *
 *     Ada
 *     Bo
 *     Cy
 */
export function doubtBareList({ sheets: [sheet] }: Attempt): Question | undefined {
  if (sheet?.shape !== 'UNKNOWN' || sheet.given.columns) return undefined;
  const { rows } = sheet;
  const isList = rows.every((cells) => filledCells(cells.slice(1)).length === 0);
  const [first, ...rest] = rows.flatMap(filledCells);
  const top = rows.findIndex((cells) => filledCells(cells).length > 0) + 1;
  // Above a gap, the first line may be any title.
  const isTop = first !== undefined && (mayBeName(first) || isGap(rows[top] ?? []));
  if (!isList || !isTop || rest.length === 0 || !rest.every(mayBeName)) return undefined;

  const below = (headerRow: number): Answer => ({
    ofSheet: () => ({ headerRow }),
    columns: { PLAYER: [0] },
  });
  const question = `This looks like a list of names. Is the first one, ${quoted(first)}, a player?`;
  return ask(question, { 'Yes, enter them all': below(0), 'No, it is a heading': below(top) }, top);
}

function mayBeName(cell: Cell): boolean {
  return /^\p{L}[^\d,;\t]*$/u.test(String(cell).trim()) && !isResult(cell);
}
