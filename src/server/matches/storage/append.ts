// The one statement that writes matches. It takes a batch of commands, one for each match.
import type { Entry } from '../../../core/log/entry.shapes.js';
import type { Applied } from '../../../core/play/apply.js';
import type { Query } from '../../platform/database/database.js';
import type { Announcement, Topic } from '../../platform/outbox.js';
import type { RetryKey } from '../../platform/retry-key.js';
import { dueAtOf, type MatchRecord, membersOf, rowOf, snapshotOf } from '../match-record.js';

/** An outbox event about the match. */
export type Notice = Pick<Announcement, 'topic' | 'details'>;

export interface Append {
  /** What the command was decided from; null when it creates the match. */
  before: MatchRecord | null;
  after: MatchRecord;
  applied: Pick<Applied, 'entry' | 'text'>[];
  retryKey?: RetryKey;
  /** Beside those that its entries give. */
  notices: Notice[];
}

/** Compact JSON holds no newline or tab, so those part its texts, and nothing is escaped or parsed. */
const linesOf = (parameter: string): string => `string_to_array(${parameter}::text, E'\\n')`;

const KEY_IS_UNUSED = `NOT EXISTS (
  SELECT FROM "IdempotencyKey" k WHERE k."callerId" = c."callerId" AND k.key = c.key OFFSET 0)`;

/**
 * A head moves only from the hash and the clock that the command was decided from. That settles every
 * race, between nodes too. All else is written only for the commands that `won`.
 */
const moveHeads = (moreColumns: string): string => `
  WITH command AS (
    SELECT c.*, snapshot, entries
    FROM unnest(${linesOf('$1')}::json[], ${linesOf('$2')}, ${linesOf('$3')})
      AS given(fields, snapshot, entries),
    json_to_record(fields) AS c(
      id uuid, prev text, status "MatchStatus", seq int, "headHash" text, "dueAt" timestamptz,
      "clockRevision" int, "firstSeq" int, "callerId" uuid, key text, "inputHash" text,
      "appId" uuid, fixed json, members uuid[], notices json, "hostLeft" bool, "removedIds" text[])
  ), moved AS (
    UPDATE "Match" m
    SET status = c.status, seq = c.seq, "headHash" = c."headHash", "dueAt" = c."dueAt",
        snapshot = c.snapshot, "lobbyKey" = CASE WHEN c.status = 'LOBBY' THEN m."lobbyKey" END
        ${moreColumns}
    FROM command c
    WHERE m.id = c.id AND m."headHash" = c.prev AND m."clockRevision" = c."clockRevision"
      AND ${KEY_IS_UNUSED}
    RETURNING c.*
  )`;

const LOBBY_COLUMNS = `, "hostLeft" = coalesce(c."hostLeft", m."hostLeft"),
  "removedIds" = coalesce(c."removedIds", m."removedIds")`;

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
    SELECT id, "firstSeq" + n - 1, entry
    FROM won, unnest(string_to_array(entries, E'\\t')) WITH ORDINALITY AS e(entry, n)
  ), keys AS (
    INSERT INTO "IdempotencyKey" ("callerId", key, "inputHash", "matchId", "firstSeq", "lastSeq")
    SELECT "callerId", key, "inputHash", id, "firstSeq", seq FROM won WHERE key IS NOT NULL
  )`;

const MEMBERS = `, members AS (
    INSERT INTO "MatchPlayer" ("matchId", "playerId", status)
    SELECT id, unnest(members), status FROM won
    ON CONFLICT ("matchId", "playerId") DO UPDATE SET status = excluded.status
  ), former_members AS (
    DELETE FROM "MatchPlayer" p USING won
    WHERE p."matchId" = won.id
      AND won.members IS NOT NULL AND p."playerId" <> ALL(won.members)
  )`;

const OUTBOX = `, outbox AS (
    INSERT INTO "OutboxEvent" (topic, "appId", "subjectId", details)
    SELECT topic, "appId", id, coalesce(details, '{}')
    FROM won, json_to_recordset(notices) AS notice(topic text, details jsonb)
  )`;

const statementOf = (won: string, more = '', moreColumns = ''): string =>
  `${moveHeads(moreColumns)}${won}${ENTRIES_AND_KEYS}${more} SELECT id FROM won`;

/** PostgreSQL sets up every part of a statement, used or not, so a batch gets the least that will do. */
const STATEMENTS = {
  moves: statementOf(WON_BY_MOVING),
  movesWithNotices: statementOf(WON_BY_MOVING, OUTBOX),
  commands: statementOf(WON_BY_MOVING, MEMBERS + OUTBOX, LOBBY_COLUMNS),
  creations: statementOf(WON_BY_MOVING_OR_CREATING, MEMBERS + OUTBOX, LOBBY_COLUMNS),
};

/** Commits each command whole or not at all, and says which were committed. */
export async function appendAll(query: Query, appends: Append[]): Promise<boolean[]> {
  // In one order on every node, or two batches could each hold a row that the other waits for.
  const sorted = appends.toSorted((a, b) => (a.after.id < b.after.id ? -1 : 1));
  const rows = await query<{ id: string }>(statementFor(appends), [
    sorted.map(fieldsOf).join('\n'),
    sorted.map(({ after }) => snapshotOf(after.state)).join('\n'),
    sorted.map(({ applied }) => applied.map(({ text }) => text).join('\t')).join('\n'),
  ]);
  const won = new Set(rows.map(({ id }) => id));
  return appends.map(({ after }) => won.has(after.id));
}

function statementFor(appends: Append[]): string {
  if (appends.some(({ before }) => before === null)) return STATEMENTS.creations;
  if (appends.some(isMoreThanAMove)) return STATEMENTS.commands;
  return appends.some(({ notices }) => notices.length > 0)
    ? STATEMENTS.movesWithNotices
    : STATEMENTS.moves;
}

function isMoreThanAMove({ applied }: Append): boolean {
  return applied.some(({ entry: { type, end } }) => (type !== 'move' && type !== 'called') || end);
}

function fieldsOf(append: Append): string {
  const { before, after, applied, retryKey, notices } = append;
  const { status, head } = after.state;
  const fields = {
    id: after.id,
    prev: before?.state.head.hash,
    status,
    seq: head.seq,
    headHash: head.hash,
    dueAt: dueAtOf(after),
    clockRevision: after.clockRevision,
    firstSeq: head.seq - applied.length + 1,
    callerId: retryKey?.callerId,
    key: retryKey?.key,
    inputHash: retryKey?.inputHash,
  };
  if (!isMoreThanAMove(append)) {
    return JSON.stringify(
      notices.length === 0 ? fields : { ...fields, appId: after.appId, notices },
    );
  }
  return JSON.stringify({
    ...fields,
    appId: after.appId,
    fixed: before === null ? rowOf(after) : undefined,
    members: membersOf(after),
    hostLeft: after.hostLeft,
    removedIds: after.removedIds,
    notices: [
      ...applied.flatMap(({ entry }) => topicsOf(entry, after).map((topic) => ({ topic }))),
      ...notices,
    ],
  });
}

function topicsOf({ type, end }: Entry, { witnessIds }: MatchRecord): Topic[] {
  const topics: Topic[] = [];
  if (type === 'started') topics.push('match.started');
  if (end) topics.push('match.ended');
  if (end && witnessIds.length > 0) topics.push('match.witnessed_end');
  if (type === 'ruling') topics.push('match.ruled');
  return topics;
}
