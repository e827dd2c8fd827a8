import type { Setup } from '../../../core/log/entry.shapes.js';
import { NO_AUTOMATION } from '../../../core/tournaments/automation.shapes.js';
import { NO_SCHEDULE } from '../../../core/tournaments/schedule/schedule.shapes.js';
import { defaultRules } from '../../../core/tournaments/rules.shapes.js';
import {
  type EntrantState,
  type EventState,
  everyoneIn,
  type RoundState,
  type TableInRound,
  type TournamentState,
} from '../../../core/tournaments/state.js';
import type { Tournament as TournamentRow } from '../../generated/prisma/client.js';
import { notFound } from '../../platform/errors.js';

/** A tournament's own row: all but its entrants and rounds. */
export interface TournamentHead
  extends
    Omit<TournamentRow, 'options' | 'diceSource' | 'rules' | 'automation' | 'schedule' | 'dueAt'>,
    Pick<EventState, 'diceSource' | 'rules' | 'automation' | 'schedule'>,
    Pick<Setup, 'options'> {}

export type TournamentRecord = TournamentHead & TournamentState;

/** What an organiser chooses. */
export type TournamentSettings = Pick<
  TournamentHead,
  | 'name'
  | 'game'
  | 'preset'
  | 'options'
  | 'diceSource'
  | 'visibility'
  | 'moveSeconds'
  | 'joinSeconds'
  | 'witnessIds'
  | 'rules'
  | 'automation'
>;

/** A setting that is newer than the row is at its default. `dueAt` changes within a version. */
export function headFrom({ dueAt, ...row }: TournamentRow): TournamentHead {
  const head = row as unknown as TournamentHead;
  return {
    ...head,
    rules: { ...defaultRules(head.rules.format), ...head.rules },
    automation: { ...NO_AUTOMATION, ...head.automation },
    schedule: { ...NO_SCHEDULE, ...head.schedule },
  };
}

export function entrantOf({ entrants }: TournamentState, id: string): EntrantState {
  const entrant = entrants.find((each) => each.id === id);
  if (!entrant) throw notFound('entrant', id);
  return entrant;
}

export function entrantOrApplicantOf(state: TournamentState, id: string): EntrantState {
  return entrantOf({ ...state, entrants: everyoneIn(state) }, id);
}

export function roundOf({ rounds }: TournamentState, number: number): RoundState {
  const round = rounds.find((each) => each.number === number);
  if (!round) throw notFound('round', String(number));
  return round;
}

export function tableOf({ rounds }: TournamentState, id: string): TableInRound {
  for (const { number, tables } of rounds) {
    const table = tables.find((each) => each.id === id);
    if (table) return { round: number, table };
  }
  throw notFound('table', id);
}
