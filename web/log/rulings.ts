// Disputes and rulings, in the words that both players and referees see.
import type { Output } from 'rollbook/client';

export type Dispute = Output<'GET /v1/disputes/{id}'>;

/** A ruling with no remedy says nothing of the match, which another ruling may have voided. */
const UPHELD = {
  NONE: 'Upheld, with no change to the match',
  VOID: 'Upheld; the match is void',
  AMEND: 'Upheld; the result is amended',
};

export function recordOf({ verdict, remedy }: NonNullable<Dispute['ruling']>): string {
  return verdict === 'REJECTED' ? 'Rejected' : UPHELD[remedy];
}

export function subjectOf({ roll, seq }: Dispute): string {
  return roll === null ? `entry ${seq}` : `roll ${roll}`;
}

export function titleOf(dispute: Dispute): string {
  const { player } = dispute;
  const subject = subjectOf(dispute);
  return player ? `${player.name} disputes ${subject}` : `A dispute over ${subject}`;
}
