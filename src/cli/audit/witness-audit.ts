// What `rollbook audit --witness` finds, and its report.
import { type Outcome, worstOf } from '../../core/verify/verify.js';
import type { LogSource } from '../../server/disputes/stored-log.js';
import { auditRecords, type WitnessFinding } from '../../server/disputes/witness-audit.js';
import { counted } from '../text.js';
import { headline, titled } from '../verify/report.js';
import type { WitnessSource } from '../verify/witness-source.js';

const MOST_FINDINGS_LISTED = 1000;

export interface WitnessAudit {
  url: string;
  thumbprints: string[];
  outcome: Outcome;
  /** How many of this server's matches the witness has a record of. */
  matches: number;
  /** Records under keys that this server does not publish. They were not checked. */
  otherRecords: number;
  counts: Record<WitnessFinding['kind'], number>;
  findings: WitnessFinding[];
}

export async function auditAgainst(witness: WitnessSource, logs: LogSource): Promise<WitnessAudit> {
  const found: WitnessAudit = {
    url: witness.source,
    thumbprints: [...witness.keys.keys()],
    outcome: 'VALID',
    matches: 0,
    otherRecords: 0,
    counts: { MISSING: 0, FORKED: 0, VOIDED_WITH_CALL_OPEN: 0 },
    findings: [],
  };
  for await (const { isOurs, finding } of auditRecords(logs, witness.pages())) {
    found[isOurs ? 'matches' : 'otherRecords']++;
    if (!finding) continue;
    found.outcome = worstOf([found.outcome, finding.outcome]);
    if (++found.counts[finding.kind] <= MOST_FINDINGS_LISTED) found.findings.push(finding);
  }
  // The wrong witness, or a database put in place of the real one, must not pass for agreement.
  return found.matches > 0 ? found : { ...found, outcome: 'UNREADABLE' };
}

export function describeWitnessAudit(found: WitnessAudit): string[] {
  const { url, thumbprints, outcome, matches, otherRecords, counts, findings } = found;
  const totals = `It has seen ${counted(matches, 'match', 'matches')} of this server: ${counts.MISSING} missing or cut short, ${counts.FORKED} forked, ${counts.VOIDED_WITH_CALL_OPEN} voided with a call open.`;
  const none =
    'It has seen no match of this server, so it vouches for nothing here. Make sure that it is the right witness, and the right database.';
  const others = `It also has ${counted(otherRecords, 'record')} under keys that this database does not list, which could not be checked. Ask its keeper whether it witnesses for another server.`;
  const isCut = Object.values(counts).some((count) => count > MOST_FINDINGS_LISTED);
  return [
    ...findings.flatMap(({ matchId, outcome, summary }) => [
      ...(outcome === 'VALID'
        ? titled('VOIDED WITH A CALL OPEN', `match ${matchId}`, summary)
        : headline(`match ${matchId}`, outcome, summary)),
      '',
    ]),
    ...headline(
      `against the witness ${thumbprints.join(', ')} at ${url}`,
      outcome,
      matches > 0 ? totals : none,
    ),
    ...(isCut ? [`The first ${MOST_FINDINGS_LISTED} of each kind are listed.`] : []),
    ...(otherRecords > 0 ? [others] : []),
    '',
  ];
}
