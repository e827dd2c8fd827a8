import { type Cell, isEmpty, plainText, type Row } from './cells.js';

/** How far down a header is looked for, below titles and notes. */
export const HEADER_ROWS = 100;

/** Where a file has two names of a kind, such as Score and Points, the earlier one here is read. */
const SYNONYMS = {
  player: [
    'player name',
    'name',
    'full name',
    'player',
    'entrant',
    'entrant name',
    'participant',
    'competitor',
    'first name',
    'team name',
    'team',
  ],
  surname: ['surname', 'last name', 'family name'],
  round: ['round', 'rnd', 'rd', 'week', 'wk'],
  table: ['table', 'tbl', 'match'],
  game: ['game'],
  score: ['score', 'final score', 'points', 'pts', 'result'],
  place: ['place', 'placing', 'position', 'pos', 'rank'],
};
type Role = keyof typeof SYNONYMS;

const ROUND_WORD = '(?:round|rnd|rd|r|game|g|week|wk|w)';
const NUMBERED_ROUND = new RegExp(
  `^(?:${ROUND_WORD}[ .#-]{0,3}(\\d+)|(\\d+)(?:st|nd|rd|th) ${ROUND_WORD})(?: score| points)?$`,
);
const LONGEST_HEADING = 60;

interface Columns {
  /** The header's own row, counted from 1. */
  readonly row: number;
  readonly cells: Row;
  /** One column, or a first name's and a surname's. */
  readonly name: readonly number[];
}

export interface LongHeader extends Columns {
  readonly shape: 'LONG';
  readonly round?: number;
  readonly table: number;
  readonly score?: number;
  readonly place?: number;
}

export interface WideHeader extends Columns {
  readonly shape: 'WIDE';
  readonly rounds: readonly { readonly column: number; readonly round: number }[];
}

export type Header = LongHeader | WideHeader;

export function findHeader(rows: readonly Row[]): Header | undefined {
  for (const [index, cells] of rows.slice(0, HEADER_ROWS).entries()) {
    const header = headerOf(cells, index + 1);
    if (header) return header;
  }
  return undefined;
}

/** The most headings that any one row has, to tell a good split of a CSV file from a bad one. */
export function headerLikeness(rows: readonly Row[]): number {
  return findHeader(rows) ? Infinity : Math.max(0, ...rows.map(headingCount));
}

/** Why no header was found, said of the row that comes nearest to being one. */
export function missingHeader(rows: readonly Row[]): { row: number; detail: string } {
  const counts = rows.slice(0, HEADER_ROWS).map(headingCount);
  const index = counts.indexOf(Math.max(...counts));
  const found = rolesIn(rows[index] ?? []);
  const advice =
    'Name the columns Round, Table, Player, Score and Place (Round and one of the last two may ' +
    'be left out), or Player, Round 1, Round 2 and so on.';
  if (!counts[index]) return { row: 1, detail: `The file has no row of column names. ${advice}` };
  const lacking = !found.has('player')
    ? 'Player'
    : found.has('table') || found.has('game')
      ? 'Score or Place'
      : 'Table';
  return { row: index + 1, detail: `The header has no ${lacking} column. ${advice}` };
}

/** The number in "Round 3", "R3", "Week 3" or "3rd game". */
export function numberedRound(cell: Cell | undefined): number | undefined {
  const [, after, before] = NUMBERED_ROUND.exec(headingOf(cell)) ?? [];
  return (after ?? before) ? Number(after ?? before) : undefined;
}

export function columnsRead(header: Header): number[] {
  const results =
    header.shape === 'WIDE'
      ? header.rounds.map(({ column }) => column)
      : [header.round, header.table, header.score, header.place];
  return [...header.name, ...results.filter((column) => column !== undefined)];
}

/** A heading that is read and stands twice, so that either column could be meant. */
export function repeatedHeading(header: Header): Cell | undefined {
  const meanings = header.cells.map((cell) => numberedRound(cell) ?? headingOf(cell));
  const last = new Map(meanings.map((meaning, column) => [meaning, column]));
  const column = columnsRead(header).find((read) => last.get(meanings[read] ?? '') !== read);
  return column === undefined ? undefined : header.cells[column];
}

/** Printed sheets repeat the header above each round or page. */
export function repetitionOf(header: Header): (cells: Row) => boolean {
  const headings = [...columnsRead(header).slice(-1), ...header.name].map((column) => ({
    column,
    heading: plainText(header.cells[column]),
  }));
  return (cells) => headings.every(({ column, heading }) => plainText(cells[column]) === heading);
}

function headerOf(cells: Row, row: number): Header | undefined {
  const roles = rolesIn(cells);
  const name = [roles.get('player'), roles.get('surname')].filter((column) => column !== undefined);
  if (name.length === 0) return undefined;
  // "Game" is the round beside a Table column, and the table without one.
  const table = roles.get('table') ?? roles.get('game');
  const round = roles.get('round') ?? (roles.has('table') ? roles.get('game') : undefined);
  const [score, place] = [roles.get('score'), roles.get('place')];
  const rounds = roundColumns(cells);
  // Beside a column for each round, a lone Rank column is the outcome and not a result.
  const hasResults = score !== undefined || (place !== undefined && rounds.length === 0);
  if (table !== undefined && hasResults) {
    return { shape: 'LONG', row, cells, name, round, table, score, place };
  }
  return rounds.length > 0 ? { shape: 'WIDE', row, cells, name, rounds } : undefined;
}

function roundColumns(cells: Row): WideHeader['rounds'] {
  const columns = cells.map((cell, column) => ({ column, heading: headingOf(cell) }));
  const named = columns.flatMap(({ column, heading }) => {
    const round = numberedRound(heading);
    return round === undefined ? [] : [{ column, round }];
  });
  if (named.length > 0) return named;
  // Bare numbers count only as a run from 1, so that "Players: 10" above the header is not one.
  const bare = columns
    .filter(({ heading }) => /^\d+$/.test(heading))
    .map(({ column, heading }) => ({ column, round: Number(heading) }));
  return bare.length > 1 && bare.every(({ round }, index) => round === index + 1) ? bare : [];
}

function rolesIn(cells: Row): Map<Role, number> {
  const headings = cells.map(headingOf);
  const roles = new Map<Role, number>();
  for (const role of Object.keys(SYNONYMS) as Role[]) {
    const heading = SYNONYMS[role].find((synonym) => headings.includes(synonym));
    if (heading) roles.set(role, headings.indexOf(heading));
  }
  return roles;
}

function headingCount(cells: Row): number {
  return rolesIn(cells).size + cells.filter((cell) => numberedRound(cell) !== undefined).length;
}

/** "Table no.", "SCORE (pts):" and "Players" all come down to one word. */
function headingOf(cell: Cell | undefined): string {
  if (isEmpty(cell) || String(cell).length > LONGEST_HEADING) return '';
  return plainText(cell)
    .replace(/\(.*\)|\[.*\]/g, '')
    .replace(/[ _]+/g, ' ')
    .replace(/[ .:*#]+$/, '')
    .replace(/^(round|week|table|match|game) ?(?:no|nr|num|number|id)$/, '$1')
    .replace(/^(player|name|entrant|team|score|result)s$/, '$1')
    .trim();
}
