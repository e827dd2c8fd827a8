// Writes a revision in a few statements, each for up to a thousand rows.
import {
  type Changed,
  hasNewHead,
  hasNewResult,
} from '../../../core/tournaments/edits/difference.js';
import { isScheduled } from '../../../core/tournaments/schedule/replan.js';
import { everyoneIn, type TableState } from '../../../core/tournaments/state.js';
import type { Prisma } from '../../generated/prisma/client.js';
import type { Transaction } from '../../platform/database/database.js';
import type { Revision } from './revision.js';

/** Moves wait while a statement's rows are turned into JSON. */
const ROWS_PER_STATEMENT = 1_000;

export interface Authors {
  /** The key or the player that asked for the revision; null for what the server does by itself. */
  readonly by: string | null;
  /** The key behind a table's new result, which may be a referee's. */
  ofResult(table: TableState): string | null;
}

/** False, with nothing written, when the tournament is no longer at the version that was edited. */
export async function saveRevision(
  tx: Transaction,
  revision: Revision,
  authors: Authors,
): Promise<boolean> {
  const { before, after, summary, notes } = revision;
  const { id, appId, createdAt, entrants, applicants, rounds, options, schedule, ...head } = after;
  // Any change may have made something due, so the scheduler looks after each.
  const dueAt = isScheduled(after) ? after.changedAt : null;
  const { count } = await tx.tournament.updateMany({
    where: { id, version: before.version },
    data: { ...head, options: options as Prisma.InputJsonObject, schedule: { ...schedule }, dueAt },
  });
  if (count === 0) return false;

  await saveEntrants(tx, revision);
  await saveRounds(tx, revision);
  await saveTables(tx, revision);
  await saveResultVersions(tx, revision, authors);
  if (summary.length > 0) {
    const data = {
      tournamentId: id,
      version: after.version,
      summary,
      by: authors.by,
      at: after.changedAt,
    };
    await tx.tournamentChange.createMany({ data });
  }
  if (notes.length > 0) {
    const data = notes.map((note) => ({ ...note, about: [...note.about], tournamentId: id }));
    await tx.historyNote.createMany({ data });
  }
  return true;
}

export async function deleteTournament(tx: Transaction, id: string): Promise<void> {
  const where = { tournamentId: id };
  await tx.historyNote.deleteMany({ where });
  await tx.tournamentChange.deleteMany({ where });
  await tx.resultVersion.deleteMany({ where });
  await tx.tournamentTable.deleteMany({ where });
  await tx.tournamentRound.deleteMany({ where });
  await tx.entrant.deleteMany({ where });
  await tx.tournament.deleteMany({ where: { id } });
}

function split<Thing>(changes: Changed<Thing>[]): { kept: Thing[]; gone: Thing[] } {
  return {
    kept: changes.flatMap(({ after }) => after ?? []),
    gone: changes.flatMap(({ before, after }) => (after ? [] : (before ?? []))),
  };
}

async function inBatches<Row>(
  rows: readonly Row[],
  write: (json: string) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await write(JSON.stringify(rows.slice(start, start + ROWS_PER_STATEMENT)));
  }
}

async function saveEntrants(tx: Transaction, { after, difference }: Revision): Promise<void> {
  if (difference.entrants.length === 0) return;
  const { gone } = split(difference.entrants);
  // In their order, since one that is new to its list takes the next serial.
  const changed = new Set(difference.entrants.map((change) => change.after?.id));
  const kept = everyoneIn(after).filter(({ id }) => changed.has(id));
  const ids = gone.map(({ id }) => id);
  if (gone.length > 0) await tx.entrant.deleteMany({ where: { id: { in: ids } } });
  await inBatches(
    kept,
    (json) => tx.$executeRaw`
    INSERT INTO "Entrant" ("tournamentId", id, name, "formerNames", "formerIds", "playerId",
                           "isGuest", seeding, withdrawn, "rollOff", adjustments, admission,
                           "checkedIn", "groupId")
    SELECT ${after.id}::uuid, id, name, "formerNames", "formerIds", "playerId",
           "isGuest", seeding, withdrawn, "rollOff", adjustments, admission, "checkedIn", "groupId"
    FROM json_populate_recordset(NULL::"Entrant", ${json}::json)
    ON CONFLICT (id) DO UPDATE SET
      name = excluded.name, "formerNames" = excluded."formerNames",
      "formerIds" = excluded."formerIds", "playerId" = excluded."playerId",
      "isGuest" = excluded."isGuest", seeding = excluded.seeding,
      withdrawn = excluded.withdrawn, "rollOff" = excluded."rollOff",
      adjustments = excluded.adjustments, admission = excluded.admission,
      "checkedIn" = excluded."checkedIn",
      serial = CASE excluded.admission WHEN "Entrant".admission THEN "Entrant".serial
               ELSE excluded.serial END`,
  );
}

async function saveRounds(tx: Transaction, { after, difference }: Revision): Promise<void> {
  const { gone } = split(difference.rounds);
  const kept = difference.rounds.filter(hasNewHead).flatMap((round) => round.after ?? []);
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
  const rows = kept.map(({ round, table }) => ({ round, ...table }));
  await inBatches(
    rows,
    (json) => tx.$executeRaw`
    INSERT INTO "TournamentTable" ("tournamentId", id, round, label, "entrantIds", "matchId",
                                   "matchSeq", result, "resultSource", "forfeitIds", version,
                                   cards, "scorekeeperId")
    SELECT ${after.id}::uuid, id, round, label, "entrantIds", "matchId",
           "matchSeq", result, "resultSource", "forfeitIds", version, cards, "scorekeeperId"
    FROM json_populate_recordset(NULL::"TournamentTable", ${json}::json)
    ON CONFLICT (id) DO UPDATE SET
      "entrantIds" = excluded."entrantIds", "matchId" = excluded."matchId",
      "matchSeq" = excluded."matchSeq", result = excluded.result,
      "resultSource" = excluded."resultSource", "forfeitIds" = excluded."forfeitIds",
      version = excluded.version, cards = excluded.cards,
      "scorekeeperId" = excluded."scorekeeperId"`,
  );
}

async function saveResultVersions(
  tx: Transaction,
  { after, difference }: Revision,
  authors: Authors,
): Promise<void> {
  const isMerge = difference.entrants.some(
    (entrant) => (entrant.after?.formerIds.length ?? 0) > (entrant.before?.formerIds.length ?? 0),
  );
  const at = after.changedAt.toISOString();
  const rows = split(difference.tables.filter(hasNewResult)).kept.map(({ table }) => ({
    tournamentId: after.id,
    tableId: table.id,
    version: after.version,
    seats: table.result,
    source: isMerge ? 'MERGE' : table.resultSource,
    by: isMerge ? authors.by : authors.ofResult(table),
    at,
  }));
  await inBatches(
    rows,
    (json) => tx.$executeRaw`
    INSERT INTO "ResultVersion"
    SELECT * FROM json_populate_recordset(NULL::"ResultVersion", ${json}::json)`,
  );
}
