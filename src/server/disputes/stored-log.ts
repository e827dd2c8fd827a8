// Runs the verifier on a log as the database holds it. It trusts no row, and signs nothing.
import { hashText } from '../../core/log/dice.js';
import { differences, isObject, parseJson, whyUnloggable } from '../../core/log/json.js';
import type { MatchState } from '../../core/play/match.js';
import { type Fault, invalid } from '../../core/verify/fault.js';
import { type FindGame, LogVerifier, type VerifiedStep } from '../../core/verify/log-verifier.js';
import { checkHead } from '../../core/verify/verify-receipts.js';
import type { Match } from '../generated/prisma/client.js';
import { snapshotOf } from '../matches/match-record.js';
import type { EntryRow, LogRange } from '../matches/storage/log-reader.js';
import type { Database } from '../platform/database/database.js';

export interface StoredMatch extends Pick<
  Match,
  'id' | 'status' | 'seq' | 'headHash' | 'snapshot'
> {
  /** The highest `seq` among its entries' rows at that same moment. */
  lastRow: number | null;
}

/** A database, and the rules that its logs are checked by. */
export interface LogSource {
  db: Database;
  findGame: FindGame;
  read: (range: LogRange, take: (rows: EntryRow[]) => void) => Promise<void>;
}

export interface StoredRow {
  seq: number;
  hash: string;
  /** Undefined when the text is not JSON. */
  json: unknown;
}

export interface StoredVerdict {
  fault: Fault | undefined;
  /** As far as the log is good. */
  match: MatchState | undefined;
}

/** The next matches in order of id, from `firstId` itself. */
export function storedMatches(
  db: Database,
  firstId: string,
  limit: number,
): Promise<StoredMatch[]> {
  return db.$queryRaw`
    SELECT id, status, seq, "headHash", snapshot,
      (SELECT max(e.seq) FROM "Entry" e WHERE e."matchId" = m.id) AS "lastRow"
    FROM "Match" m WHERE id >= ${firstId}::uuid ORDER BY id LIMIT ${limit}`;
}

/** `onRow` sees every row, past a fault too, with its step while there are steps. */
export async function verifyStoredLog(
  { findGame, read }: LogSource,
  stored: StoredMatch,
  onRow?: (row: StoredRow, step: VerifiedStep | undefined, isGood: boolean) => void,
): Promise<StoredVerdict> {
  const log = new LogVerifier(findGame);
  let fault: Fault | undefined;
  let suspect: StoredRow | undefined;
  let vouchedHash: unknown = stored.headHash;

  // Entries that are appended meanwhile are left out, since the match's row was read before them.
  await read({ matchId: stored.id, through: stored.lastRow ?? -1 }, (rows) => {
    for (const { seq, text } of rows) {
      const row = { seq, hash: hashText(text), json: parseJson(text) };
      if (fault) {
        if (suspect?.seq === seq - 1 && isObject(row.json)) vouchedHash = row.json.prev;
        onRow?.(row, undefined, false);
        continue;
      }
      const next = (log.match?.head.seq ?? -1) + 1;
      const unfit = checkRow(row, next);
      fault = unfit ?? log.push(row.json) ?? checkSpelling(row, log.match);
      if (fault?.field === 'prev' && seq > 0) suspect = row;
      onRow?.(row, unfit ? undefined : log.step, !fault);
    }
  });
  // A broken link has two ends. If the later row is vouched for by what follows, the earlier changed.
  if (fault && suspect && suspect.hash === vouchedHash) fault = changedRow(fault, suspect.seq - 1);
  return { fault: fault ?? checkMatchRow(stored, log.match), match: log.match };
}

function checkRow({ seq, json }: StoredRow, next: number): Fault | undefined {
  if (seq !== next) return missingRow(next);
  return json === undefined ? invalid('FORMAT', seq, 'the stored text is not JSON') : undefined;
}

function missingRow(seq: number): Fault {
  return invalid('CHAIN', seq, 'the row is missing from the database');
}

/** A field given twice, say, reads one way here and could read another way elsewhere. */
function checkSpelling({ seq, hash }: StoredRow, match: MatchState | undefined): Fault | undefined {
  if (hash === match?.head.hash) return undefined;
  const mismatch = { field: 'hash', expected: match?.head.hash, recorded: hash };
  return invalid('FORMAT', seq, 'the stored text is not in canonical form', mismatch);
}

function changedRow({ expected, recorded }: Fault, seq: number): Fault {
  const message = `the row was changed after entry ${seq + 1} recorded its fingerprint`;
  return invalid('CHAIN', seq, message, { field: 'hash', expected: recorded, recorded: expected });
}

/** The match's own row decides what callers are shown, so it must be what the log adds up to. */
function checkMatchRow(stored: StoredMatch, match: MatchState | undefined): Fault | undefined {
  if (!match) return missingRow(0);
  const head = { match: stored.id, seq: stored.seq, hash: stored.headHash };
  const wrongHead = checkHead(head, match, "the match's row");
  if (wrongHead) return wrongHead;

  const snapshot = parseJson(stored.snapshot);
  if (!isObject(snapshot)) return invalid('FORMAT', null, "the match's row is not a JSON object");
  const [found] = differences(
    { status: match.status, snapshot: parseJson(snapshotOf(match)) },
    { status: stored.status, snapshot },
  );
  if (!found) return undefined;
  const mismatch = { ...found, recorded: whyUnloggable(found.recorded) ?? found.recorded };
  return invalid('RULES', null, "the match's row is not what its log adds up to", mismatch);
}
