import type { ReactNode } from 'react';
import type { VerifiedMatch } from 'rollbook/client';
import { noteInWords } from '../../src/core/verify/remarks.js';
import { counted, figure, inWords, ordinal } from '../ui/words.js';
import type { CheckedMatch } from './check-match.js';
import { Replay } from './replay.js';
import { Verdict } from './verdict.js';

export function MatchReport({ checked }: { checked: CheckedMatch }): ReactNode {
  const { match, notes, warnings } = checked;
  const remarks = [...notes.map(noteInWords), ...warnings.map(({ message }) => message)];
  return (
    <>
      <Verdict checked={checked} facts={match ? factsOf(match, checked) : {}} remarks={remarks} />
      {match && <Replay checked={checked} match={match} />}
    </>
  );
}

function factsOf(match: VerifiedMatch, checked: CheckedMatch): Record<string, ReactNode> {
  const { isSignedHere, signedBy, confirmed } = checked;
  const agreed = [
    confirmed?.receipts && counted(confirmed.receipts, 'receipt'),
    confirmed?.commitment && 'commitment',
    confirmed?.seed && 'seed',
  ].filter(Boolean);
  const results = match.seats.map(
    ({ seat, name, score, place }) =>
      `${name ?? `Seat ${seat}`} ${figure(score)}${place ? ` (${ordinal(place)})` : ''}`,
  );
  return {
    Game: `${match.gameName}, ${inWords(match.status).toLowerCase()}`,
    Scores: results.join(', ') || undefined,
    Checked: `${counted(match.rolls, 'roll')} in ${counted(match.entries, 'entry', 'entries')}`,
    'Signed by': isSignedHere ? 'This server' : <code>{signedBy}</code>,
    'Agrees with your': agreed.join(', ') || undefined,
  };
}
