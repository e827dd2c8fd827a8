// A new event as its form holds it, and what the API is sent for it.
import type { GameId, Input } from 'rollbook/client';
import { isInPairs, putsOut } from '../terms.js';
import type { Format, TieBreak, Tournament } from '../types.js';
import {
  RUN_BY_HAND,
  type RunningDraft,
  runningOrderFor,
  type RunningUses,
} from './running-draft.js';

type Order = Input<'POST /v1/tournaments'>;

export interface Draft extends RunningDraft {
  name: string;
  game: GameId;
  preset: string;
  /** The house rules that were changed. */
  options: NonNullable<Order['options']>;
  format: Format;
  diceSource: Tournament['diceSource'];
  isPublic: boolean;
  tableSize: string;
  rounds: string;
  lives: string;
  advancing: string;
  bestOf: string;
  bestGames: string;
  moveSeconds: string;
  joinSeconds: string;
  /** Their ids. Undefined for the app's default. */
  witnesses?: string[];
  scoring: 'SHARE' | 'PLACES' | 'TOTAL';
  /** By table size, where the suggestion was changed. */
  placePoints: Record<number, string>;
  tieBreaks: (TieBreak | '')[];
}

export interface DraftProps {
  draft: Draft;
  edit: (change: Partial<Draft>) => void;
}

export const MOST_SEATS = 20;

export const BLANK: Omit<Draft, 'game'> = {
  ...RUN_BY_HAND,
  name: '',
  preset: '',
  options: {},
  format: 'TABLES',
  diceSource: 'PHYSICAL',
  isPublic: true,
  tableSize: '4',
  rounds: '',
  lives: '3',
  advancing: '1',
  bestOf: '',
  bestGames: '',
  moveSeconds: '60',
  joinSeconds: '600',
  scoring: 'SHARE',
  placePoints: {},
  tieBreaks: ['TOTAL_SCORE', 'WINS', 'ROLL_OFF'],
};

export function isPlayedOnline({ diceSource, format }: Draft): boolean {
  return diceSource === 'SERVER' && format !== 'OPEN';
}

/** With real dice, a table that keeps score roll by roll has one. */
export function mayHaveMatches(draft: Draft): boolean {
  return isPlayedOnline(draft) || (draft.selfReport && draft.format !== 'OPEN');
}

/** Which of the settings that depend on the format this one has. */
export function settingsOf(
  format: Format,
): Record<'tableSize' | 'rounds' | 'lives' | 'advancing' | 'bestOf' | 'bestGames', boolean> {
  return {
    tableSize: !isInPairs(format),
    rounds: !putsOut(format) && format !== 'OPEN',
    lives: format === 'LIVES',
    advancing: format === 'KNOCKOUT',
    bestOf: !putsOut(format),
    // Only there can an entrant play more than one game in a round.
    bestGames: format === 'OPEN',
  };
}

export function runningUsesOf(draft: Draft): RunningUses {
  const isSeated = draft.format !== 'OPEN';
  return {
    ...{ checkIn: isSeated, startsAt: isSeated, autoAdvance: isSeated, roundMinutes: isSeated },
    registration: true,
    maxEntrants: draft.registration !== 'CLOSED',
    checkInMinutes: isSeated && draft.checkIn && draft.startsAt !== '',
    selfReport: isSeated && !isPlayedOnline(draft),
    breakMinutes: isSeated && draft.autoAdvance,
    // Mixed tables have a last round only if they are given a number.
    finalists:
      settingsOf(draft.format).rounds && (draft.format !== 'TABLES' || draft.rounds !== ''),
  };
}

/** The points for each size of table, largest first. Unless changed, all share a top and a bottom. */
export function placePointsOf(draft: Draft): { size: number; text: string }[] {
  const typed = Math.min(Math.max(Math.trunc(Number(draft.tableSize)), 2), MOST_SEATS);
  const most = isInPairs(draft.format) ? 2 : typed;
  const larger = Object.entries(draft.placePoints)
    .map(([size, text]) => ({ size: Number(size), text }))
    .filter(({ size }) => size > most);
  const usual = Array.from({ length: most - 1 }, (_, fewer) => {
    const size = most - fewer;
    const suggested = Array.from({ length: size }, (_, beaten) =>
      Math.round(1 + (2 * (most - 1) * beaten) / (size - 1)),
    );
    return { size, text: draft.placePoints[size] ?? suggested.reverse().join(' ') };
  });
  return [...larger.reverse(), ...usual];
}

export function readPlacePoints({
  size,
  text,
}: {
  size: number;
  text: string;
}): [number, number[]] {
  const points = text
    .trim()
    .split(/[\s,;]+/)
    .map(Number);
  if (points.length === size && points.every(Number.isFinite)) return [size, points];
  throw new Error(`A table of ${size} needs ${size} numbers of points, with spaces between them.`);
}

export function orderFor(draft: Draft): Order {
  const { name, game, format, scoring, preset, options } = draft;
  const numberIn = (text: string): number | undefined => (text === '' ? undefined : Number(text));
  const has = settingsOf(format);
  const setting = (key: keyof typeof has): number | undefined =>
    has[key] ? numberIn(draft[key]) : undefined;
  const online = {
    diceSource: 'SERVER',
    moveSeconds: numberIn(draft.moveSeconds),
    joinSeconds: numberIn(draft.joinSeconds),
    witnesses: draft.witnesses,
  } as const;
  return {
    ...runningOrderFor(draft, runningUsesOf(draft)),
    ...{ name, game, format },
    ...(mayHaveMatches(draft) && { preset: preset || undefined, options }),
    ...(isPlayedOnline(draft) ? online : { diceSource: 'PHYSICAL' }),
    visibility: draft.isPublic ? 'PUBLIC' : 'PRIVATE',
    tableSize: setting('tableSize'),
    rounds: setting('rounds'),
    lives: setting('lives'),
    advancing: setting('advancing'),
    bestOf: setting('bestOf'),
    bestGames: setting('bestGames'),
    scoring: scoring === 'TOTAL' ? 'TOTAL' : 'PLACEMENT',
    placePoints:
      scoring === 'PLACES'
        ? Object.fromEntries(
            placePointsOf(draft)
              .filter(({ text }) => text.trim() !== '')
              .map(readPlacePoints),
          )
        : undefined,
    tieBreaks: [...new Set(draft.tieBreaks.filter((tieBreak) => tieBreak !== ''))],
  };
}
