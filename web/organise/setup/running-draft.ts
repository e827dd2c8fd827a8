// The settings by which an event runs itself, as their form holds them.
import type { Input } from 'rollbook/client';
import type { Tournament } from '../types.js';

export interface RunningDraft {
  registration: Tournament['registration'];
  maxEntrants: string;
  checkIn: boolean;
  checkInMinutes: string;
  selfReport: boolean;
  /** In the organiser's own zone, as a `datetime-local` input has it. */
  startsAt: string;
  autoAdvance: boolean;
  breakMinutes: string;
  roundMinutes: string;
  finalists: string;
}

export const RUN_BY_HAND: RunningDraft = {
  registration: 'CLOSED',
  maxEntrants: '',
  checkIn: false,
  checkInMinutes: '',
  selfReport: false,
  startsAt: '',
  autoAdvance: false,
  breakMinutes: '5',
  roundMinutes: '',
  finalists: '',
};

function onWallClock(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function runningDraftOf(tournament: Tournament): RunningDraft {
  const { registration, checkIn, selfReport, autoAdvance, startsAt } = tournament;
  const minutes = (seconds: number | null): string =>
    seconds === null ? '' : String(Number((seconds / 60).toFixed(2)));
  return {
    ...{ registration, checkIn, selfReport, autoAdvance },
    maxEntrants: String(tournament.maxEntrants ?? ''),
    finalists: String(tournament.finalists ?? ''),
    startsAt: startsAt ? onWallClock(startsAt) : '',
    checkInMinutes: minutes(tournament.checkInSeconds),
    breakMinutes: minutes(tournament.breakSeconds),
    roundMinutes: minutes(tournament.roundSeconds),
  };
}

/** Which of them an event has a use for, as its other settings stand. */
export type RunningUses = Record<keyof RunningDraft, boolean>;

export function runningOrderFor(
  draft: RunningDraft,
  uses: RunningUses,
): Partial<Input<'POST /v1/tournaments'>> {
  const isSet = (key: keyof RunningDraft): boolean => uses[key] && Boolean(draft[key]);
  const numberIn = (key: keyof RunningDraft, unit = 1): number | undefined =>
    isSet(key) ? Math.round(Number(draft[key]) * unit) : undefined;
  return {
    registration: draft.registration,
    maxEntrants: numberIn('maxEntrants'),
    checkIn: isSet('checkIn'),
    checkInSeconds: numberIn('checkInMinutes', 60),
    selfReport: isSet('selfReport'),
    startsAt: isSet('startsAt') ? new Date(draft.startsAt).toISOString() : undefined,
    autoAdvance: isSet('autoAdvance'),
    breakSeconds: numberIn('breakMinutes', 60) ?? 0,
    roundSeconds: numberIn('roundMinutes', 60),
    finalists: numberIn('finalists'),
  };
}
