// Verifies every log in a database, holding only a few pages of it at a time.
import { NIL } from 'uuid';
import { parseJson } from '../../core/log/json.js';
import type { MatchState } from '../../core/play/match.js';
import { explainFault, namer } from '../../core/verify/explain.js';
import { type Fault, invalid } from '../../core/verify/fault.js';
import { PlayerNames } from '../identity/player-names.js';
import type { Database } from '../platform/database/database.js';
import { type LogSource, storedMatches, verifyStoredLog } from './stored-log.js';

/** Verified side by side, so that one's rows are on their way while another's are checked. */
const MATCHES_AT_ONCE = 8;
const ORPHANS_A_PAGE = 1000;

interface AuditedMatch {
  matchId: string;
  /** How many of its entries are good. */
  entries: number;
  fault: Fault | undefined;
  /** As far as its log is good. */
  seats: MatchState['seats'];
}

export async function* auditDatabase(source: LogSource): AsyncIterable<AuditedMatch> {
  const { db } = source;
  for (let firstId: string | undefined = NIL; firstId !== undefined;) {
    const page = await storedMatches(db, firstId, MATCHES_AT_ONCE + 1);
    firstId = page[MATCHES_AT_ONCE]?.id;
    yield* await Promise.all(
      page.slice(0, MATCHES_AT_ONCE).map(async (stored) => {
        const { fault, match } = await verifyStoredLog(source, stored);
        return {
          matchId: stored.id,
          entries: (match?.head.seq ?? -1) + 1,
          fault,
          seats: match?.seats ?? [],
        };
      }),
    );
  }
  yield* logsWithoutMatch(db);
}

/** In the words of `rollbook verify`. It reads the log again, since the audit kept none of it. */
export async function explainStoredFault(
  { db, read }: LogSource,
  { matchId, seats }: AuditedMatch,
  fault: Fault,
): Promise<string> {
  const entries: unknown[] = [];
  await read({ matchId, through: fault.seq ?? -1 }, (rows) => {
    for (const { seq, text } of rows) entries[seq] = parseJson(text);
  });
  const players = new PlayerNames(db);
  const names = await Promise.all(
    seats
      .filter(({ bot }) => bot === null)
      .map(async ({ player }) => [player, await players.of(player)] as const),
  );
  return explainFault(fault, {
    entries,
    seats,
    nameOf: namer(Object.fromEntries(names), () => seats),
  });
}

/** Entries cannot be deleted, so they are what is left of a match whose row was. */
async function* logsWithoutMatch(db: Database): AsyncIterable<AuditedMatch> {
  const fault = invalid('CHAIN', null, "the log is there, but the match's row is missing");
  for (let after: string | undefined = NIL; after !== undefined;) {
    const page: { matchId: string }[] = await db.$queryRaw`
      SELECT "matchId" FROM "Entry" e
      WHERE seq = 0 AND "matchId" > ${after}::uuid
        AND NOT EXISTS (SELECT FROM "Match" m WHERE m.id = e."matchId")
      ORDER BY "matchId" LIMIT ${ORPHANS_A_PAGE}`;
    for (const { matchId } of page) yield { matchId, entries: 0, fault, seats: [] };
    after = page[ORPHANS_A_PAGE - 1]?.matchId;
  }
}
