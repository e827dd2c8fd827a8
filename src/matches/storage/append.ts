// The one statement that writes matches. It takes a batch of commands, one for each match.
import type pg from 'pg';
import type { Applied } from '../../engine/apply.js';
import type { Entry } from '../../engine/entry.shapes.js';
import type { Transaction } from '../../platform/database/database.js';
import type { RetryKey } from '../../platform/retry-key.js';
import type { Topic } from '../../platform/outbox.js';
import { dueAtOf, type MatchRecord, membersOf, snapshotOf } from '../match-record.js';

export interface Append {
  /** What the command was decided from; null when it creates the match. */
  before: MatchRecord | null;
  after: MatchRecord;
  applied: Pick<Applied, 'entry' | 'text'>[];
  retryKey?: RetryKey;
}

const KEY_IS_UNUSED = `NOT EXISTS (
  SELECT FROM "IdempotencyKey" k WHERE k."callerId" = c."callerId" AND k.key = c.key OFFSET 0)`;

/**
 * A head moves only from the hash that the command was decided from. That settles every race,
 * between nodes too. All else is written only for the commands that `won`.
 */
const MOVE_HEADS = `
  WITH command AS (
    SELECT * FROM json_to_recordset($2::json) AS c(
      id uuid, prev text, status "MatchStatus", seq int, "headHash" text, "dueAt" timestamptz,
      snapshot json, entries json, "firstSeq" int, "callerId" uuid, key text, "inputHash" text,
      "appId" uuid, fixed json, members uuid[], topics text[])
  ), moved AS (
    UPDATE "Match" m
    SET status = c.status, seq = c.seq, "headHash" = c."headHash", "dueAt" = c."dueAt",
        snapshot = c.snapshot::text, "lobbyKey" = CASE WHEN c.status = 'LOBBY' THEN m."lobbyKey" END
    FROM command c
    WHERE m.id = ANY($1::uuid[]) AND m.id = c.id AND m."headHash" = c.prev AND ${KEY_IS_UNUSED}
    RETURNING c.*
  )`;

const WON_BY_MOVING = `, won AS (SELECT * FROM moved)`;

const WON_BY_MOVING_OR_CREATING = `, created AS (
    INSERT INTO "Match"
    SELECT r.* FROM command c, json_populate_record(NULL::"Match", c.fixed) r
    WHERE c.prev IS NULL AND ${KEY_IS_UNUSED}
    ON CONFLICT DO NOTHING
    RETURNING id
  ), won AS (SELECT * FROM moved UNION ALL SELECT c.* FROM command c JOIN created USING (id))`;

const ENTRIES_AND_KEYS = `, entries AS (
    INSERT INTO "Entry" ("matchId", seq, text)
    SELECT id, "firstSeq" + n - 1, entry::text
    FROM won, json_array_elements(entries) WITH ORDINALITY AS e(entry, n)
  ), keys AS (
    INSERT INTO "IdempotencyKey" ("callerId", key, "inputHash", "matchId", "firstSeq", "lastSeq")
    SELECT "callerId", key, "inputHash", id, "firstSeq", seq FROM won WHERE key IS NOT NULL
  )`;

const MEMBERS_AND_OUTBOX = `, members AS (
    INSERT INTO "MatchPlayer" ("matchId", "playerId", status)
    SELECT id, unnest(members), status FROM won
    ON CONFLICT ("matchId", "playerId") DO UPDATE SET status = excluded.status
  ), former_members AS (
    DELETE FROM "MatchPlayer" p USING won
    WHERE p."matchId" = ANY($1::uuid[]) AND p."matchId" = won.id
      AND won.members IS NOT NULL AND p."playerId" <> ALL(won.members)
  ), outbox AS (
    INSERT INTO "OutboxEvent" (topic, "appId", "subjectId") SELECT unnest(topics), "appId", id FROM won
  )`;

/** Commits each command whole or not at all, and says which were committed. */
export async function appendAll(db: Transaction | pg.Pool, appends: Append[]): Promise<boolean[]> {
  // In one order on every node, or two batches could each hold a row that the other waits for.
  const sorted = appends.toSorted((a, b) => (a.after.id < b.after.id ? -1 : 1));
  const sql = [
    MOVE_HEADS,
    appends.some(({ before }) => before === null) ? WON_BY_MOVING_OR_CREATING : WON_BY_MOVING,
    ENTRIES_AND_KEYS,
    appends.some(isMoreThanAMove) ? MEMBERS_AND_OUTBOX : '',
    ' SELECT id FROM won',
  ].join('');
  const ids = `{${sorted.map(({ after }) => after.id).join()}}`;
  const values = [ids, `[${sorted.map(toJson).join()}]`];
  const rows =
    '$queryRawUnsafe' in db
      ? await db.$queryRawUnsafe<{ id: string }[]>(sql, ...values)
      : (await db.query<{ id: string }>({ text: sql, values })).rows;
  const won = new Set(rows.map(({ id }) => id));
  return appends.map(({ after }) => won.has(after.id));
}

function isMoreThanAMove({ applied }: Append): boolean {
  return applied.some(({ entry }) => entry.type !== 'move' || entry.end);
}

/** PostgreSQL's `json` keeps text as it is given, so entries and snapshots go in unescaped. */
function toJson(append: Append): string {
  const { before, after, applied, retryKey } = append;
  const { state, ...outsideLog } = after;
  const { seq, hash: headHash } = state.head;
  const head = { id: after.id, status: state.status, seq, headHash, dueAt: dueAtOf(after) };
  const snapshot = snapshotOf(state);
  const fields = JSON.stringify({
    ...head,
    prev: before?.state.head.hash,
    firstSeq: seq - applied.length + 1,
    ...retryKey,
    ...(before === null && {
      fixed: { ...outsideLog, ...head, snapshot, lobbyKey: lobbyKeyOf(after) },
    }),
    ...(isMoreThanAMove(append) && {
      appId: after.appId,
      members: membersOf(after),
      topics: applied.flatMap(({ entry }) => topicsOf(entry)),
    }),
  });
  const entries = applied.map(({ text }) => text).join();
  return `{"snapshot":${snapshot},"entries":[${entries}],${fields.slice(1)}`;
}

function lobbyKeyOf({ state, lobbyKey }: MatchRecord): string | null {
  return state.status === 'LOBBY' ? lobbyKey : null;
}

function topicsOf({ type, end }: Entry): Topic[] {
  const topics: Topic[] = [];
  if (type === 'started') topics.push('match.started');
  if (end) topics.push('match.ended');
  if (type === 'ruling') topics.push('match.ruled');
  return topics;
}
