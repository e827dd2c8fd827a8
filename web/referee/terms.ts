import type { Output } from 'rollbook/client';

export type Dispute = Output<'GET /v1/disputes/{id}'>;

/** Each ruling that can be made: as a choice, as the order to make it, and as a record. */
export const RULINGS = {
  REJECT: {
    ruling: { verdict: 'REJECTED', remedy: 'NONE' },
    label: 'Reject',
    hint: 'Nothing was wrong.',
    order: 'Reject the complaint',
    record: 'Rejected',
  },
  UPHOLD: {
    ruling: { verdict: 'UPHELD', remedy: 'NONE' },
    label: 'Uphold',
    hint: 'The complaint is right, but the match stands.',
    order: 'Uphold the complaint',
    record: 'Upheld; the match stands',
  },
  VOID: {
    ruling: { verdict: 'UPHELD', remedy: 'VOID' },
    label: 'Uphold and void',
    hint: 'The match has no result. If it is in play, it ends.',
    order: 'Void the match',
    record: 'Upheld; the match is void',
  },
  AMEND: {
    ruling: { verdict: 'UPHELD', remedy: 'AMEND' },
    label: 'Uphold and amend',
    hint: 'You set the scores or places.',
    order: 'Amend the result',
    record: 'Upheld; the result is amended',
  },
} as const;

export function recordOf({ verdict, remedy }: NonNullable<Dispute['ruling']>): string {
  if (verdict === 'REJECTED') return RULINGS.REJECT.record;
  return RULINGS[remedy === 'NONE' ? 'UPHOLD' : remedy].record;
}

export function titleOf({ player, roll, seq }: Dispute): string {
  const subject = roll === null ? `entry ${seq}` : `roll ${roll}`;
  return player ? `${player.name} disputes ${subject}` : `A dispute over ${subject}`;
}

/** "42%" for what is common, and "1 in 1,296" for what is not. */
export function oddsInWords(chance: number): string {
  if (chance > 0.995) return chance > 1 - 1e-9 ? 'Certain' : 'Over 99%';
  if (chance > 0.2) return `${Math.round(chance * 100)}%`;
  return `1 in ${Math.round(1 / chance).toLocaleString('en')}`;
}
