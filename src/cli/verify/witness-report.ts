// Who witnessed a match or a tournament, for someone who is not a programmer.
import { printable } from '../../core/log/printable.js';
import type { Verification, VerifiedWitness } from '../../core/verify/verify.js';
import { counted, section } from '../text.js';

const LONGEST_NAME = 40;
const RECORDS = {
  AGREES: 'Its own record agrees with the log.',
  AHEAD: 'Its own record goes further than the log.',
  NONE: 'It has no record of this match.',
};

export function describeWitnesses({ witnesses, match }: Verification): string[] {
  const rolls = match?.rolls ?? 0;
  const lines = witnesses.map((witness) =>
    [
      introduce(witness),
      rolls > 0 && `It signed every call for a roll, and only then gave its secret for that roll.`,
      witness.closed && 'It signed the ending.',
      witness.record && RECORDS[witness.record],
    ]
      .filter(Boolean)
      .join(' '),
  );
  return section('Who witnessed it', lines);
}

export function describeTournamentWitnesses(matches: readonly Verification[]): string[] {
  const byKey = new Map<string, { witness: VerifiedWitness; count: number }>();
  for (const witness of matches.flatMap(({ witnesses }) => witnesses)) {
    byKey.set(witness.key, { witness, count: (byKey.get(witness.key)?.count ?? 0) + 1 });
  }
  const all = counted(matches.length, 'match', 'matches');
  const lines = [...byKey.values()].map(
    ({ witness, count }) => `${introduce(witness)} It witnessed ${count} of the ${all}.`,
  );
  return section('Who witnessed it', lines);
}

function introduce({ thumbprint, name, required }: VerifiedWitness): string {
  const called = name === null ? '' : `, which the file calls "${printable(name, LONGEST_NAME)}"`;
  const known = required
    ? 'It is one that you asked for.'
    : 'To know whose key that is, check with --witness.';
  return `The witness with the key ${thumbprint}${called}. ${known}`;
}
