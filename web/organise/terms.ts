// The API's names in an organiser's words.
import type { Format, Round, SeatedTable, TieBreak, Tournament } from './types.js';

export const FORMATS: Record<Format, { label: string; hint: string }> = {
  TABLES: {
    label: 'Mixed tables',
    hint: 'New company each round, and a final if you like. Best for a dice night.',
  },
  KNOCKOUT: { label: 'Knockout', hint: 'The best of each table go on, down to a final.' },
  LIVES: { label: 'Lives', hint: 'Last place at a table costs a life. The last one left wins.' },
  ROUND_ROBIN: { label: 'Round robin', hint: 'In pairs, until everyone has met everyone.' },
  SWISS: { label: 'Swiss', hint: 'In pairs, each against someone with a similar record.' },
  OPEN: {
    label: 'Open',
    hint: 'People sit where they like, and you record who played. Best for a pub league.',
  },
};

export const TIE_BREAKS: Record<TieBreak, string> = {
  TOTAL_SCORE: 'Total score',
  WINS: 'Wins',
  BEST_GAME: 'Best game',
  HEAD_TO_HEAD: 'Head to head',
  BUCHHOLZ: 'Opponents’ points',
  ROLL_OFF: 'Roll-off',
  SCORE_DIFFERENCE: 'Score difference',
};

export const STATUSES: Record<Tournament['status'], string> = {
  REGISTERING: 'Taking names',
  PLAYING: 'In play',
  FINISHED: 'Finished',
};

export function isInPairs(format: Format): boolean {
  return format === 'ROUND_ROBIN' || format === 'SWISS';
}

export function putsOut(format: Format): boolean {
  return format === 'KNOCKOUT' || format === 'LIVES';
}

export function isOnline({ diceSource, format }: Tournament): boolean {
  return diceSource === 'SERVER' && format !== 'OPEN';
}

export function hasResult({ resultSource }: SeatedTable): boolean {
  return resultSource !== null;
}

/** At a table, or with a bye. */
export function seatedIn({ tables, byes }: Round): Set<string> {
  return new Set([...byes, ...tables.flatMap(({ entrantIds }) => entrantIds)]);
}

export function roundName({ isFinal, number }: Round): string {
  return isFinal ? 'Final' : `Round ${number}`;
}

export function pointsInFigures(points: number): string {
  return points.toLocaleString('en', { maximumFractionDigits: 2 }).replace('-', '−');
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, undefined, { numeric: true });
}
