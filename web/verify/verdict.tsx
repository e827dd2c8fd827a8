import type { ReactNode } from 'react';
import type { Fault } from 'rollbook/client';
import { Dice } from '../ui/die.js';
import { Notice } from '../ui/states.js';
import { Facts } from '../ui/table.js';

const LONGEST_VALUE = 300;

interface VerdictProps {
  checked: { summary: string; fault: Fault | null; isSignedHere: boolean };
  /** These and the remarks are shown only of a file that passed: another's are not to be quoted. */
  facts: Record<string, ReactNode>;
  remarks: readonly string[];
}

export function Verdict({ checked, facts, remarks }: VerdictProps): ReactNode {
  const { summary, fault, isSignedHere } = checked;
  if (fault) {
    const isFalse = fault.outcome === 'INVALID';
    return (
      <Notice
        tone={isFalse ? 'bad' : 'warning'}
        title={isFalse ? 'Failed' : 'Could not be checked'}
      >
        <p>{summary}</p>
        <Mismatch fault={fault} />
      </Notice>
    );
  }
  return (
    <Notice
      tone={isSignedHere ? 'good' : 'warning'}
      title={isSignedHere ? 'Verified' : 'Consistent, but signed with a key that is not known here'}
    >
      <p>{summary}</p>
      <Facts facts={facts} />
      <ul className="points">
        {[...new Set(remarks)].map((remark) => (
          <li key={remark}>{remark}</li>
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
