// Holds a database against a witness's records. Only they show a match that the operator threw away.
import { hashText } from '../../core/log/dice.js';
import { isObject, parseJson } from '../../core/log/json.js';
import type { WitnessRecord } from '../../core/log/witness.shapes.js';
import { faultInWords } from '../../core/verify/fault.js';
import type { Outcome } from '../../core/verify/verification.js';
import { compareRecord, readRecord } from '../../core/verify/witness-record.js';
import type { MatchStatus } from '../generated/prisma/client.js';
import { publicKeysIn } from '../matches/secrets/keyring.js';
import type { EntryRow } from '../matches/storage/log-reader.js';
import type { LogSource } from './stored-log.js';

export interface WitnessFinding {
  matchId: string;
  kind: 'MISSING' | 'FORKED' | 'VOIDED_WITH_CALL_OPEN';
  /** `INVALID` only where the server's own signature proves it. */
  outcome: Outcome;
  summary: string;
}

type Found = Omit<WitnessFinding, 'matchId'> | undefined;

/** A record counts as this server's if it names one of its keys, or one of its matches. */
export type AuditedRecord = { isOurs: boolean; finding?: WitnessFinding };

const MAX_SEQ = 2 ** 31 - 1;
const CALL_NOT_MADE: Found = {
  kind: 'VOIDED_WITH_CALL_OPEN',
  outcome: 'VALID',
  summary:
    'A roll was called and not made. The operator may have seen those dice, or a witness may have been silent.',
};

/** Each page must be fetched before it is audited: a witness is shown only what is committed. */
export async function* auditRecords(
  source: LogSource,
  pages: AsyncIterable<WitnessRecord[]>,
): AsyncIterable<AuditedRecord> {
  const { db } = source;
  const published = new Set((await publicKeysIn(db)).keys.map(({ x }) => x));
  const [{ isReplica }] = await db.$queryRaw<[{ isReplica: boolean }]>`
    SELECT pg_is_in_recovery() AS "isReplica"`;
  for await (const records of pages) {
    const rows = await db.match.findMany({
      where: { id: { in: records.map(({ match }) => match) } },
      select: { id: true, status: true },
    });
    const statuses = new Map(rows.map(({ id, status }) => [id, status]));
    for (const record of records) {
      const status = statuses.get(record.match.toLowerCase());
      const serverKey = published.has(record.serverKey) ? record.serverKey : undefined;
      const isOurs = status !== undefined || serverKey !== undefined;
      const found = isOurs && (await check(source, record, { status, serverKey, isReplica }));
      yield found ? { isOurs, finding: { matchId: record.match, ...found } } : { isOurs };
    }
  }
}

async function check(
  { read }: LogSource,
  record: WitnessRecord,
  stored: { status: MatchStatus | undefined; serverKey: string | undefined; isReplica: boolean },
): Promise<Found> {
  const { status, serverKey, isReplica } = stored;
  const seen = readRecord(record);
  const seq = seen?.claim.seq ?? MAX_SEQ;
  // From the entry before the record's, which for an ending may be an open call.
  const tail: EntryRow[] = [];
  if (status && seq < MAX_SEQ) {
    const range = { matchId: record.match, after: Math.max(-1, seq - 2), through: MAX_SEQ };
    await read(range, (rows) => tail.push(...rows));
  }
  const hashAt = (wanted: number): string | undefined => {
    const row = tail.find((each) => each.seq === wanted);
    return row && hashText(row.text);
  };
  const hasEnded = status === 'FINISHED' || status === 'VOID';
  const log = { id: record.match, serverKey, hashAt, hasEnded };
  const standing = compareRecord(seen, log, 'the witness');
  if (standing === 'AGREES') return hasUnmadeCall(tail) ? CALL_NOT_MADE : undefined;
  if (standing !== 'AHEAD') {
    const summary = faultInWords({ ...standing, seq: null });
    return { kind: 'FORKED', outcome: standing.outcome, summary };
  }

  const lack = `The witness holds entry ${seq}, and the database ${status ? 'stops short of it' : 'has no such match'}`;
  const missing = (outcome: Outcome, rest: string): Found => ({
    kind: 'MISSING',
    outcome,
    summary: `${lack}. ${rest}`,
  });
  if (!seen?.isSignedBy(serverKey)) {
    return missing('UNREADABLE', 'The server did not sign it, so nothing shows who is right.');
  }
  return isReplica
    ? missing('UNREADABLE', 'This replica may be behind: ask again, or ask the primary.')
    : missing('INVALID', 'The server signed that entry, so it was lost or hidden.');
}

function hasUnmadeCall(tail: EntryRow[]): boolean {
  const types = tail.map(({ text }) => parseJson(text)).map((json) => isObject(json) && json.type);
  return types.some((type, at) => types[at - 1] === 'called' && type !== 'move');
}
