import type { ReactNode } from 'react';
import type { Fault, VerifiedMatch } from 'rollbook/client';
import { Dice } from '../ui/die.js';
import { Notice } from '../ui/states.js';
import { Facts } from '../ui/table.js';
import { counted, figure, inWords, ordinal } from '../ui/words.js';
import type { CheckedMatch } from './check-match.js';
import { Replay } from './replay.js';

const LONGEST_VALUE = 300;

export function MatchReport({ checked }: { checked: CheckedMatch }): ReactNode {
  const { match, fault, summary } = checked;
  return (
    <>
      {match && !fault && <Passed checked={checked} match={match} />}
      {fault && (
        <Notice
          tone={fault.outcome === 'INVALID' ? 'bad' : 'warning'}
          title={fault.outcome === 'INVALID' ? 'Failed' : 'Could not be checked'}
        >
          <p>{summary}</p>
          <Mismatch fault={fault} />
        </Notice>
      )}
      {match && <Replay checked={checked} match={match} />}
    </>
  );
}

function Passed({ checked, match }: { checked: CheckedMatch; match: VerifiedMatch }): ReactNode {
  const { summary, isSignedHere, signedBy, confirmed, notes, warnings } = checked;
  const agreed = [
    confirmed?.receipts && counted(confirmed.receipts, 'receipt'),
    confirmed?.commitment && 'commitment',
    confirmed?.seed && 'seed',
  ].filter(Boolean);
  const results = match.seats.map(
    ({ seat, name, score, place }) =>
      `${name ?? `Seat ${seat}`} ${figure(score)}${place ? ` (${ordinal(place)})` : ''}`,
  );
  return (
    <Notice
      tone={isSignedHere ? 'good' : 'warning'}
      title={isSignedHere ? 'Verified' : 'Verified, but its key is not known to this server'}
    >
      <p>{summary}</p>
      <Facts
        facts={{
          Game: `${match.gameName}, ${inWords(match.status).toLowerCase()}`,
          Scores: results.join(', ') || undefined,
          Checked: `${counted(match.rolls, 'roll')} in ${counted(match.entries, 'entry', 'entries')}`,
          'Signed by': isSignedHere ? 'This server' : <code>{signedBy}</code>,
          'Agrees with your': agreed.join(', ') || undefined,
        }}
      />
      <ul className="points">
        {[...notes, ...warnings].map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </Notice>
  );
}

function Mismatch({ fault: { field, expected, recorded } }: { fault: Fault }): ReactNode {
  if (expected === null && recorded === null) return null;
  const show = (value: unknown): ReactNode => {
    if (value === null) return 'nothing';
    if (field === 'roll.dice' && isDice(value)) return <Dice faces={value} />;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return <code>{text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text}</code>;
  };
  const where = field ? show(field) : undefined;
  return <Facts facts={{ Where: where, Expected: show(expected), Recorded: show(recorded) }} />;
}

function isDice(value: unknown): value is number[] {
  const isFace = (face: unknown): boolean => [1, 2, 3, 4, 5, 6].some((each) => each === face);
  return Array.isArray(value) && value.length <= 12 && value.every(isFace);
}
