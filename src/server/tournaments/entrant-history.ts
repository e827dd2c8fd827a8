import { Injectable } from '@nestjs/common';
import { PlayerExport } from '../identity/player-export.js';
import { Database } from '../platform/database/database.js';

/** Adds a player's part in tournaments to their export. */
@Injectable()
export class EntrantHistory {
  constructor(db: Database, playerExport: PlayerExport) {
    playerExport.add('entrant', ({ id }) =>
      db.entrant.findMany({
        where: { playerId: id },
        omit: { serial: true },
        include: { tournament: { select: { name: true, game: true } } },
        orderBy: { id: 'asc' },
      }),
    );
    playerExport.add(
      'table',
      ({ id }) => db.$queryRaw`
        SELECT t."tournamentId", t.id, t.round, t.label, t."matchId",
          (SELECT card FROM jsonb_array_elements(t.cards) card
           WHERE card ->> 'entrantId' = e.id::text LIMIT 1) AS card
        FROM "Entrant" e JOIN "TournamentTable" t USING ("tournamentId")
        WHERE e."playerId" = ${id}::uuid AND e.id = ANY(t."entrantIds")
        ORDER BY 1, 3, 2`,
    );
    playerExport.add(
      'tableResult',
      ({ id }) => db.$queryRaw`
        SELECT v."tournamentId", v."tableId", v.version, v.source, v.at, seat
        FROM "Entrant" e JOIN "ResultVersion" v USING ("tournamentId"),
          jsonb_array_elements(CASE jsonb_typeof(v.seats) WHEN 'array' THEN v.seats END) seat
        WHERE e."playerId" = ${id}::uuid AND (seat ->> 'entrantId')::uuid = ANY(e.id || e."formerIds")
        ORDER BY 1, 3, 2`,
    );
    playerExport.add(
      'tournamentChange',
      ({ id }) => db.$queryRaw`
        SELECT "tournamentId", version, summary, at FROM "TournamentChange"
        WHERE by = ${id}::uuid AND "tournamentId" IN (
          SELECT "tournamentId" FROM "Entrant" WHERE "playerId" = ${id}::uuid
          UNION SELECT "tournamentId" FROM "HistoryNote" WHERE about && ARRAY[${id}::uuid])
        ORDER BY 1, 2`,
    );
    playerExport.add(
      'tournamentNote',
      ({ id }) => db.$queryRaw`
        SELECT "tournamentId", text FROM "HistoryNote"
        WHERE about && ARRAY(
          SELECT id FROM "Entrant" WHERE "playerId" = ${id}::uuid
          UNION SELECT unnest(about) FROM "HistoryNote" WHERE about && ARRAY[${id}::uuid])
        ORDER BY id`,
    );
  }
}
