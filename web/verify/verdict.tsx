import type { ReactNode } from 'react';
import type { Fault, Verification } from 'rollbook/client';
import { isDice } from '../../src/core/verify/explain.js';
import { Dice } from '../ui/die.js';
import { Notice, type Tone } from '../ui/states.js';
import { Facts } from '../ui/table.js';
import type { Signer } from './check-match.js';

const LONGEST_VALUE = 300;

interface Heading {
  tone: Tone;
  title: string;
}

const UNKNOWN_SIGNERS = {
  ELSEWHERE: {
    title: 'Consistent, but signed with a key that is not known here',
    advice: 'Anyone can make a key. Check the file on the server that it is said to come from.',
  },
  UNCHECKED: {
    title: 'Consistent, but who signed it was not checked',
    advice:
      'This server’s public keys could not be fetched, so the file’s own were used. Try again when you are online.',
  },
};

interface VerdictProps {
  checked: Pick<Verification, 'summary' | 'nextStep' | 'fault' | 'slips'> & { signer: Signer };
  /** For a file that holds, and is signed here or not at all. */
  heading: Heading;
  /** These and the remarks are shown only of a file that passed: another's are not to be quoted. */
  facts: Record<string, ReactNode>;
  remarks: readonly string[];
}

export function Verdict({ checked, heading, facts, remarks }: VerdictProps): ReactNode {
  const { summary, nextStep, fault, slips, signer } = checked;
  const doubt = signer === 'HERE' ? undefined : UNKNOWN_SIGNERS[signer];
  const hasSlipped = fault?.check === 'SAVED' && slips.length > 0;
  if (fault && !hasSlipped) {
    const isFalse = fault.outcome === 'INVALID';
    return (
      <Notice
        tone={isFalse ? 'bad' : 'warning'}
        title={isFalse ? 'Failed' : 'Could not be checked'}
      >
        <p>{summary}</p>
        {nextStep && <p>{nextStep}</p>}
        {signer === 'UNCHECKED' && <p>{doubt?.advice}</p>}
        <Details fault={fault} />
      </Notice>
    );
  }
  const warning = doubt?.title ?? (hasSlipped ? 'Check what you saved' : undefined);
  return (
    <Notice tone={warning ? 'warning' : heading.tone} title={warning ?? heading.title}>
      {doubt && <p>{doubt.advice}</p>}
      <p>{summary}</p>
      {nextStep && <p>{nextStep}</p>}
      <Facts facts={facts} />
      <ul className="points">
        {[...new Set(remarks)].map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
    </Notice>
  );
}

function Details({ fault: { field, expected, recorded } }: { fault: Fault }): ReactNode {
  if (expected === null && recorded === null) return null;
  const show = (value: unknown): ReactNode => {
    if (value === null) return 'nothing';
    if (field === 'roll.dice' && isDice(value)) return <Dice faces={value} />;
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return <code>{text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text}</code>;
  };
  const named = field ? show(field) : undefined;
  return (
    <details>
      <summary>Details</summary>
      <Facts facts={{ Field: named, Expected: show(expected), Recorded: show(recorded) }} />
    </details>
  );
}
