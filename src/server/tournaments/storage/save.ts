// Writes a revision in a fixed number of statements, however many rows it touches.
import type { Transaction } from '../../platform/database/database.js';
import { type Changed, hasNewResult } from '../../../core/tournaments/edits/difference.js';
import { announcementsOf, type Revision } from './revision.js';

/** False, with nothing written, when the tournament is no longer at the version that was edited. */
export async function saveRevision(tx: Transaction, revision: Revision): Promise<boolean> {
  const { before, after, summary, by } = revision;
  if (after === before) return true;
  const { id, version, status, isClosed, changedAt } = after;
  const { count } = await tx.tournament.updateMany({
    where: { id, version: before.version },
    data: { version, status, isClosed, changedAt },
  });
  if (count === 0) return false;

  await saveEntrants(tx, revision);
  await saveRounds(tx, revision);
  await saveTables(tx, revision);
  await saveResultVersions(tx, revision);
  if (summary.length > 0) {
    const data = { tournamentId: id, version, summary, by, at: changedAt };
    await tx.tournamentChange.createMany({ data });
  }
  const announcements = announcementsOf(revision);
  if (announcements.length > 0) await tx.outboxEvent.createMany({ data: announcements });
  return true;
}

function split<Thing>(changes: Changed<Thing>[]): { kept: Thing[]; gone: Thing[] } {
  return {
    kept: changes.flatMap(({ after }) => after ?? []),
    gone: changes.flatMap(({ before, after }) => (after ? [] : (before ?? []))),
  };
}

async function saveEntrants(tx: Transaction, { after, difference }: Revision): Promise<void> {
  const { kept, gone } = split(difference.entrants);
  const ids = gone.map(({ id }) => id);
  if (gone.length > 0) await tx.entrant.deleteMany({ where: { id: { in: ids } } });
  if (kept.length === 0) return;
  // A guest's player is made with it, and goes by its name.
  await tx.$executeRaw`
    WITH given AS (
      SELECT * FROM json_populate_recordset(NULL::"Entrant", ${JSON.stringify(kept)}::json)
    ), guests AS (
      INSERT INTO "Player" (id, "appId", name)
      SELECT "playerId", ${after.appId}::uuid, name FROM given WHERE "isGuest"
      ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE "Player"."erasedAt" IS NULL
    )
    INSERT INTO "Entrant" ("tournamentId", id, name, "formerNames", "formerIds", "playerId",
                           "isGuest", seeding, withdrawn, "rollOff")
    SELECT ${after.id}::uuid, id, name, "formerNames", "formerIds", "playerId",
           "isGuest", seeding, withdrawn, "rollOff"
    FROM given
    ON CONFLICT (id) DO UPDATE SET
      name = excluded.name, "formerNames" = excluded."formerNames",
      "formerIds" = excluded."formerIds", "playerId" = excluded."playerId",
      "isGuest" = excluded."isGuest", seeding = excluded.seeding,
      withdrawn = excluded.withdrawn, "rollOff" = excluded."rollOff"`;
}

async function saveRounds(tx: Transaction, { after, difference }: Revision): Promise<void> {
  const { kept, gone } = split(difference.rounds);
  const where = { tournamentId: after.id, number: { in: gone.map(({ number }) => number) } };
  if (gone.length > 0) await tx.tournamentRound.deleteMany({ where });
  if (kept.length === 0) return;
  const rows = kept.map(({ tables, ...round }) => ({ ...round, tournamentId: after.id }));
  await tx.$executeRaw`
    INSERT INTO "TournamentRound"
    SELECT * FROM json_populate_recordset(NULL::"TournamentRound", ${JSON.stringify(rows)}::json)
    ON CONFLICT ("tournamentId", number) DO UPDATE
    SET "isFinal" = excluded."isFinal", byes = excluded.byes`;
}

async function saveTables(tx: Transaction, { after, difference }: Revision): Promise<void> {
  const { kept, gone } = split(difference.tables);
  const ids = gone.map(({ table }) => table.id);
  if (gone.length > 0) await tx.tournamentTable.deleteMany({ where: { id: { in: ids } } });
  if (kept.length === 0) return;
  const rows = kept.map(({ round, table }) => ({ ...table, round }));
  await tx.$executeRaw`
    INSERT INTO "TournamentTable" ("tournamentId", id, round, label, "entrantIds", "matchId",
                                   "matchOutcome", result, "resultSource")
    SELECT ${after.id}::uuid, id, round, label, "entrantIds", "matchId",
           "matchOutcome", result, "resultSource"
    FROM json_populate_recordset(NULL::"TournamentTable", ${JSON.stringify(rows)}::json)
    ON CONFLICT (id) DO UPDATE SET
      "entrantIds" = excluded."entrantIds", "matchId" = excluded."matchId",
      "matchOutcome" = excluded."matchOutcome", result = excluded.result,
      "resultSource" = excluded."resultSource"`;
}

async function saveResultVersions(tx: Transaction, revision: Revision): Promise<void> {
  const { after, difference, by } = revision;
  const isMerge = split(difference.entrants).gone.length > 0;
  const rows = split(difference.tables.filter(hasNewResult)).kept.map(({ table }) => ({
    tableId: table.id,
    matchId: table.matchId,
    seats: table.result,
    source: isMerge ? 'MERGE' : table.resultSource,
  }));
  if (rows.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO "ResultVersion" ("tournamentId", "tableId", version, seats, source, at, by)
    SELECT ${after.id}::uuid, "tableId", ${after.version}::int, seats, source,
      ${after.changedAt.toISOString()}::timestamptz,
      CASE source
        WHEN 'MATCH' THEN NULL
        WHEN 'RULING' THEN (
          SELECT (e.text::json ->> 'by')::uuid FROM "Entry" e
          WHERE e."matchId" = r."matchId" AND e.text::json ->> 'remedy' <> 'NONE'
          ORDER BY e.seq DESC LIMIT 1)
        ELSE ${by}::uuid
      END
    FROM json_to_recordset(${JSON.stringify(rows)}::json)
      AS r("tableId" uuid, "matchId" uuid, seats jsonb, source text)`;
}
