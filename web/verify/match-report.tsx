import type { ReactNode } from 'react';
import type { VerifiedMatch } from 'rollbook/client';
import { noteInWords } from '../../src/core/verify/remarks.js';
import type { VerifiedWitness } from '../../src/core/verify/verify-witnesses.js';
import { Vouching } from '../log/vouching.js';
import { Notice } from '../ui/states.js';
import { counted, figure, inWords, ordinal } from '../ui/words.js';
import type { CheckedMatch } from './check-match.js';
import { Replay } from './replay.js';
import { Verdict } from './verdict.js';

export function MatchReport({ checked }: { checked: CheckedMatch }): ReactNode {
  const { match, lastSeed, notes, warnings } = checked;
  const remarks = [...notes.map(noteInWords), ...warnings.map(({ message }) => message)];
  return (
    <>
      <Verdict
        checked={checked}
        heading={{ tone: 'good', title: 'Verified' }}
        facts={match ? factsOf(match, checked) : {}}
        remarks={remarks}
      />
      {lastSeed && (
        <Notice
          tone={lastSeed.isYours === false ? 'warning' : 'neutral'}
          title={lastSeed.nobodyChose ? 'Nobody chose the dice' : 'Who could have chosen the dice'}
        >
          <p>{lastSeed.message}</p>
        </Notice>
      )}
      {match && checked.logHolds === 'EVERYTHING' && checked.outcome !== 'INVALID' && (
        <Vouching
          witnesses={match.diceSource === 'SERVER' ? checked.witnesses.map(withRemark) : undefined}
          signers={match.seats
            .filter(({ bot }) => bot === null)
            .map(({ seat, name, signatures }) => ({ name: name ?? `Seat ${seat}`, signatures }))}
        />
      )}
      {match && <Replay checked={checked} match={match} />}
    </>
  );
}

const RECORDS = {
  AGREES: 'Its own record agrees with this log.',
  AHEAD: 'Its own record goes further than this log.',
  NONE: 'It has no record of this match.',
};

function withRemark(witness: VerifiedWitness): VerifiedWitness & { remark: string } {
  const { required, closed, record } = witness;
  const remarks = [
    required && 'It is the one that you named.',
    closed && 'It signed the ending.',
    record && RECORDS[record],
  ];
  return { ...witness, remark: remarks.filter(Boolean).join(' ') };
}

function factsOf(match: VerifiedMatch, checked: CheckedMatch): Record<string, ReactNode> {
  const { signer, usedHeld, confirmed } = checked;
  const agreed = [
    confirmed?.receipts && counted(confirmed.receipts, 'receipt'),
    confirmed?.commitment && 'commitment',
    confirmed?.seed && 'seed',
  ].filter(Boolean);
  const results = match.seats.map(
    ({ seat, name, score, place }) =>
      `${name ?? `Seat ${seat}`} ${figure(score)}${place ? ` (${ordinal(place)})` : ''}`,
  );
  const asPlayed = match.seats.map(
    ({ seat, name, asPlayed }) => `${name ?? `Seat ${seat}`} ${figure(asPlayed?.score ?? 0)}`,
  );
  return {
    Game: `${match.gameName}, ${inWords(match.status).toLowerCase()}`,
    [match.amended ? 'Scores, amended by a referee' : 'Scores']: results.join(', ') || undefined,
    'Scores in play': match.amended ? asPlayed.join(', ') : undefined,
    Checked: `${counted(match.rolls, 'roll')} in ${counted(match.entries, 'entry', 'entries')}`,
    'Signed by': signer === 'HERE' ? 'This server' : undefined,
    'Agrees with your':
      agreed.join(', ') +
        (usedHeld && agreed.length > 0 ? ', with those that this browser kept' : '') || undefined,
  };
}
