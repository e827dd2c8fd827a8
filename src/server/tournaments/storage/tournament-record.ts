import type { Setup } from '../../../core/log/entry.shapes.js';
import type { Tournament as TournamentRow } from '../../generated/prisma/client.js';
import { notFound } from '../../platform/errors.js';
import type {
  EntrantState,
  RoundState,
  TableInRound,
  TournamentState,
} from '../../../core/tournaments/state.js';

/** A tournament's own row: all but its entrants and rounds. */
export interface TournamentHead
  extends
    Omit<TournamentRow, 'options' | 'diceSource' | 'rules'>,
    Pick<TournamentState, 'diceSource' | 'rules'>,
    Pick<Setup, 'options'> {}

export type TournamentRecord = TournamentHead & TournamentState;

export function headFrom(row: TournamentRow): TournamentHead {
  return row as TournamentHead;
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
