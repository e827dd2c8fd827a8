// `rollbook audit`. It only reads, and needs no master key, so an auditor can run it on a replica.
import { usePrimitives } from '../../core/log/primitives.js';
import { printable } from '../../core/log/printable.js';
import type { Fault } from '../../core/verify/fault.js';
import { EXIT_CODES, type Outcome, worstOf } from '../../core/verify/verify.js';
import { catalogueWith } from '../../games/catalogue.js';
import { auditDatabase, explainStoredFault } from '../../server/disputes/database-audit.js';
import type { LogSource } from '../../server/disputes/stored-log.js';
import { readAtOnce } from '../../server/matches/storage/log-reader.js';
import type { Database } from '../../server/platform/database/database.js';
import { nativePrimitives } from '../../server/platform/native-primitives.js';
import { readDatabaseSettings } from '../../server/platform/settings.js';
import { addedGames, type GameFlag } from '../game-flag.js';
import { matchesProgressBar } from '../progress.js';
import { withStoredDatabase } from '../stored-database.js';
import { counted, printJson } from '../text.js';
import { isUrl } from '../verify/json-source.js';
import { describeFault, headline } from '../verify/report.js';
import { WitnessSource } from '../verify/witness-source.js';
import { auditAgainst, describeWitnessAudit, type WitnessAudit } from './witness-audit.js';

/** All are counted, but a database that is wrong throughout must not fill the memory or the screen. */
const MOST_FAULTS_LISTED = 1000;

export interface AuditFlags extends GameFlag {
  json?: boolean;
  /** Addresses of witnesses. */
  witness?: string[];
}

interface Audit {
  valid: boolean;
  outcome: Outcome;
  matches: number;
  entries: number;
  failed: number;
  faults: { matchId: string; summary: string; fault: Fault }[];
  witnesses: WitnessAudit[];
}

/** Prints the report, and gives the exit code. */
export async function audit(flags: AuditFlags): Promise<number> {
  usePrimitives(nativePrimitives);
  const findGame = catalogueWith(await addedGames(flags)).find;
  try {
    const witnesses = await Promise.all((flags.witness ?? []).map(openWitness));
    const found = await withStoredDatabase(
      readDatabaseSettings(process.env),
      (db) => auditOf(db, findGame, witnesses),
      {
        migrates: false,
      },
    );
    if (flags.json) printJson(found);
    else console.log(describeAudit(found));
    return EXIT_CODES[found.outcome];
  } catch (error) {
    // Whatever stopped the audit, its exit code must not say that a log is false.
    const cause = (error as Error).message.trim().split('\n').at(-1) ?? '';
    console.error(`rollbook audit: ${printable(cause)}`);
    return EXIT_CODES.UNREADABLE;
  }
}

function openWitness(url: string): Promise<WitnessSource> {
  if (isUrl(url)) return WitnessSource.open(url);
  throw new Error(`--witness ${url} must be the address of a running witness`);
}

export async function auditOf(
  db: Database,
  findGame: LogSource['findGame'],
  witnesses: WitnessSource[] = [],
): Promise<Audit> {
  const source: LogSource = { db, findGame, read: (range, take) => readAtOnce(db, range, take) };
  const found: Audit = {
    valid: true,
    outcome: 'VALID',
    matches: 0,
    entries: 0,
    failed: 0,
    faults: [],
    witnesses: [],
  };
  const progress = matchesProgressBar(await db.match.count());
  try {
    for await (const audited of auditDatabase(source)) {
      const { matchId, entries, fault } = audited;
      progress.update(++found.matches);
      found.entries += entries;
      if (!fault) continue;
      found.outcome = worstOf([found.outcome, fault.outcome]);
      if (++found.failed > MOST_FAULTS_LISTED) continue;
      const summary = await explainStoredFault(source, audited, fault);
      found.faults.push({ matchId, summary, fault });
    }
  } finally {
    progress.stop();
  }
  for (const witness of witnesses) found.witnesses.push(await auditAgainst(witness, source));
  const outcome = worstOf([found, ...found.witnesses].map((each) => each.outcome));
  return { ...found, outcome, valid: outcome === 'VALID' };
}

export function describeAudit({
  outcome,
  matches,
  entries,
  failed,
  faults,
  witnesses,
}: Audit): string {
  const listed = failed > faults.length ? `, of which the first ${faults.length} are listed` : '';
  const unseen = witnesses.some((each) => each.outcome !== 'VALID')
    ? " A witness's records do not bear the database out."
    : '';
  const totals = `${counted(matches, 'match', 'matches')} and ${counted(entries, 'good entry', 'good entries')}; ${counted(failed, 'match', 'matches')} did not verify${listed}.${unseen}`;
  return [
    ...faults.flatMap(({ matchId, summary, fault }) => [
      ...headline(`match ${matchId}`, fault.outcome, summary),
      ...describeFault(fault),
      '',
    ]),
    ...witnesses.flatMap(describeWitnessAudit),
    ...headline('the database', outcome, totals),
  ].join('\n');
}
