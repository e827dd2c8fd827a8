// What goes on one screen, and in how many columns, so that names stay large.
import type { BracketRound, SeatedTable, Standing, Update } from '../types.js';

export type Slide = { across: number; down: number; lines: number } & (
  | { kind: 'seating'; tables: SeatedTable[] }
  | { kind: 'standings'; standings: Standing[] }
  | { kind: 'bracket'; rounds: BracketRound[] }
);

/** Of text, from the top of the screen to the bottom. */
const MOST_LINES = 21;
/** A bracket may be set smaller, for 32 entrants in pairs, until its first rounds can be left out. */
const MOST_BRACKET_LINES = 40;
const MOST_ROUNDS_ACROSS = 6;
const MOST_TABLES_ACROSS = 5;
const STANDINGS_A_SLIDE = 60;
const STANDINGS_A_COLUMN = 20;
/** Up to this many entrants, seating and standings share the screen. */
export const FEW_ENTRANTS = 16;

/** In parts of `most` or fewer, as even as can be. */
function split<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

export function seatingSlides({ round, tournament }: Update): Slide[] {
  if (!round || tournament.format === 'OPEN') return [];
  const linesEach = 1 + Math.max(...round.tables.map(({ seats }) => seats.length));
  // An imported round can be one table of everybody, which is no seating to show.
  if (linesEach > MOST_LINES) return [];
  const mostDown = Math.floor(MOST_LINES / linesEach);
  return split(round.tables, mostDown * MOST_TABLES_ACROSS).map((tables) => {
    const squarish = Math.ceil(Math.sqrt((tables.length * linesEach) / 5));
    const needed = Math.ceil(tables.length / mostDown);
    const across = Math.min(Math.max(squarish, needed), MOST_TABLES_ACROSS, tables.length);
    const down = Math.ceil(tables.length / across);
    return { kind: 'seating', tables, across, down, lines: down * (linesEach + 0.6) };
  });
}

export function standingsSlides(update: Update): Slide[] {
  return split(update.standings, STANDINGS_A_SLIDE).map((standings) => {
    const least = standings.length > FEW_ENTRANTS ? 2 : 1;
    const across = Math.max(least, Math.ceil(standings.length / STANDINGS_A_COLUMN));
    const down = Math.ceil(standings.length / across);
    return { kind: 'standings', standings, across, down, lines: down };
  });
}

/** In lines of text, with the room between its tables. */
function heightOf({ tables }: BracketRound): number {
  return tables.length * (Math.max(...tables.map(({ seats }) => seats.length)) + 0.5);
}

/** The latest round, with as many around it as fit. There is none while that round is too large. */
export function bracketSlides(all: readonly BracketRound[]): Slide[] {
  const latest = all.findLastIndex(({ isSeated }) => isSeated);
  const rounds = all
    .filter(
      (round, index) =>
        index >= latest || (heightOf(round) <= MOST_LINES && index > latest - MOST_ROUNDS_ACROSS),
    )
    .slice(0, MOST_ROUNDS_ACROSS);
  const lines = Math.max(...rounds.map(heightOf));
  if (rounds.length === 0 || lines > MOST_BRACKET_LINES) return [];
  return [{ kind: 'bracket', rounds, across: rounds.length, down: 1, lines }];
}
