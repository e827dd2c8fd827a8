// The API's names in an organiser's words.
import { ordinal } from '../ui/words.js';
import type {
  Entrant,
  Format,
  Round,
  SeatedTable,
  Standing,
  TieBreak,
  Tournament,
} from './types.js';

export const FORMATS: Record<Format, { label: string; hint: string }> = {
  TABLES: {
    label: 'Mixed tables',
    hint: 'New company each round, and a final if you like. Best for a dice night.',
  },
  KNOCKOUT: { label: 'Knockout', hint: 'The best of each table go on, down to a final.' },
  LIVES: { label: 'Lives', hint: 'Last place at a table costs a life. The last one left wins.' },
  ROUND_ROBIN: { label: 'Round robin', hint: 'In pairs, until everyone has met everyone.' },
  SWISS: { label: 'Swiss', hint: 'In pairs or at larger tables, with others on a similar record.' },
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
  return format === 'ROUND_ROBIN';
}

export function putsOut(format: Format): boolean {
  return format === 'KNOCKOUT' || format === 'LIVES';
}

export function isOnline({ diceSource, format }: Tournament): boolean {
  return diceSource === 'SERVER' && format !== 'OPEN';
}

export function isSigningUp({ registration, status }: Tournament): boolean {
  return registration !== 'CLOSED' && status === 'REGISTERING';
}

export function hasResult({ resultSource }: SeatedTable): boolean {
  return resultSource !== null;
}

/** At a table, or with a bye. */
export function seatedIn({ tables, byes }: Round): Set<string> {
  return new Set([...byes, ...tables.flatMap(({ entrantIds }) => entrantIds)]);
}

/** What ranks an entrant before its points do, if anything. */
export function progressInWords(line: Standing, format: Format): string {
  const { finalPlace, roundReached, isOut, withdrawn } = line;
  if (finalPlace !== null) return `${ordinal(finalPlace)} in the final`;
  if (roundReached === null) return '';
  if (!putsOut(format)) return 'in the final';
  return isOut || withdrawn ? `out in round ${roundReached}` : '';
}

export function pointsInFigures(points: number): string {
  return points.toLocaleString('en', { maximumFractionDigits: 2 }).replace('-', '−');
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, undefined, { numeric: true });
}

export function authorOf({ by, byName }: { by: string | null; byName: string | null }): string {
  return by === null ? 'Rollbook' : (byName ?? `Key …${by.slice(-6)}`);
}

export function rollOffOrder(entrants: readonly Entrant[]): string[] {
  return entrants
    .filter(({ rollOff }) => rollOff !== null)
    .sort((a, b) => Number(a.rollOff) - Number(b.rollOff))
    .map(({ id }) => id);
}

export function signed(points: number): string {
  return `${points > 0 ? '+' : ''}${pointsInFigures(points)}`;
}
