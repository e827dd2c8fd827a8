import type { Setup } from '../../../core/log/entry.shapes.js';
import { defaultRules } from '../../../core/tournaments/rules.shapes.js';
import type {
  EntrantState,
  RoundState,
  TableInRound,
  TournamentState,
} from '../../../core/tournaments/state.js';
import type { Tournament as TournamentRow } from '../../generated/prisma/client.js';
import { notFound } from '../../platform/errors.js';

/** A tournament's own row: all but its entrants and rounds. */
export interface TournamentHead
  extends
    Omit<TournamentRow, 'options' | 'diceSource' | 'rules'>,
    Pick<TournamentState, 'diceSource' | 'rules'>,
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
>;

/** A rule that is newer than the row is at its default. */
export function headFrom(row: TournamentRow): TournamentHead {
  const head = row as TournamentHead;
  return { ...head, rules: { ...defaultRules(head.rules.format), ...head.rules } };
}

export function entrantOf({ entrants }: TournamentState, id: string): EntrantState {
  const entrant = entrants.find((each) => each.id === id);
  if (!entrant) throw notFound('entrant', id);
  return entrant;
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
