import type { TieBreak } from '../../core/tournaments/rules.shapes.js';
import type { Standing } from '../../core/tournaments/standings/standing.shapes.js';
import type { Cell, Row } from './formats/cells.js';

/** The other tie-breaks are figures that always have a column. */
const TIE_BREAK_HEADINGS: Partial<Record<TieBreak, string>> = {
  HEAD_TO_HEAD: 'Head to head',
  BUCHHOLZ: 'Buchholz',
  ROLL_OFF: 'Roll-off',
};

/** The standings as people read them, under a header. */
export function standingRows(standings: readonly Standing[]): Row[] {
  const lines = standings.map(figuresOf);
  const headings = lines[0]?.map(([heading]) => heading) ?? ['Rank', 'Player', 'Points'];
  return [headings, ...lines.map((line) => line.map(([, cell]) => cell))];
}

function figuresOf(standing: Standing): [heading: string, cell: Cell][] {
  const figures: [string | undefined, Cell | null][] = [
    ['Rank', standing.rank],
    ['Player', standing.entrant.name],
    ['Points', standing.points],
    ['Total score', standing.totalScore],
    ['Played', standing.played],
    ['Wins', standing.wins],
    ['Best score', standing.bestScore],
    [standing.livesLeft === null ? undefined : 'Lives left', standing.livesLeft],
  ];
  for (const { name, value } of standing.tieBreaks) figures.push([TIE_BREAK_HEADINGS[name], value]);
  return figures.flatMap(([heading, cell]) => (heading ? [[heading, cell ?? '']] : []));
}
