import type { MatchView, Output } from 'rollbook/client';

export type { Dispute } from '../log/rulings.js';
export type Preview = Output<'POST /v1/disputes/{disputeId}/ruling/preview'>;

/** Each ruling that can be made: as a choice, and as the order to make it. */
export const RULINGS = {
  REJECT: {
    ruling: { verdict: 'REJECTED', remedy: 'NONE' },
    label: 'Reject',
    hint: 'Nothing was wrong.',
    order: 'Reject the complaint',
  },
  UPHOLD: {
    ruling: { verdict: 'UPHELD', remedy: 'NONE' },
    label: 'Uphold',
    hint: 'The complaint is right, but the match stands.',
    order: 'Uphold the complaint',
  },
  VOID: {
    ruling: { verdict: 'UPHELD', remedy: 'VOID' },
    label: 'Uphold and void',
    hint: 'The match has no result. If it is in play, it ends.',
    order: 'Void the match',
  },
  AMEND: {
    ruling: { verdict: 'UPHELD', remedy: 'AMEND' },
    label: 'Uphold and amend',
    hint: 'You set the scores or places.',
    order: 'Amend the result',
  },
} as const;

export type Choice = keyof typeof RULINGS;

const HINTS_WHEN_VOID: Partial<Record<Choice, string>> = {
  UPHOLD: 'The complaint is right. The match stays void.',
  AMEND: 'The match gets a result again, which you set.',
};

/** The rulings that make sense for the match as it stands. */
export function choicesFor(match?: MatchView): { value: Choice; label: string; hint: string }[] {
  const isVoid = match?.status === 'VOID';
  const mayAmend = Boolean(match?.state) && match?.status !== 'PLAYING';
  return (Object.keys(RULINGS) as Choice[])
    .filter((value) => (value === 'AMEND' ? mayAmend : value !== 'VOID' || !isVoid))
    .map((value) => {
      const { label, hint } = RULINGS[value];
      return { value, label, hint: (isVoid ? HINTS_WHEN_VOID[value] : undefined) ?? hint };
    });
}

/** "42%" for what is common, and "1 in 1,296" for what is not. */
export function oddsInWords(chance: number): string {
  if (chance > 0.995) return chance > 1 - 1e-9 ? 'Certain' : 'Over 99%';
  if (chance > 0.2) return `${Math.round(chance * 100)}%`;
  return `1 in ${Math.round(1 / chance).toLocaleString('en')}`;
}
