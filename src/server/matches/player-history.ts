import { Injectable } from '@nestjs/common';
import { isObject, parseJson } from '../../core/log/json.js';
import { resultOf, seatOf } from '../../core/play/match.js';
import { PlayerExport } from '../identity/player-export.js';
import type { Requester } from '../platform/requester.js';
import type { MatchRecord } from './match-record.js';
import { LogReader } from './storage/log-reader.js';
import { MatchStore } from './storage/match-store.js';

/** Adds a player's matches to their export, and the entries that are about them. */
@Injectable()
export class PlayerHistory {
  constructor(
    private readonly store: MatchStore,
    private readonly logs: LogReader,
    playerExport: PlayerExport,
  ) {
    playerExport.add('match', ({ id }) => this.matches(id));
    playerExport.add('entry', ({ id }, requester) => this.entries(id, requester));
  }

  private async *matches(playerId: string): AsyncIterable<object[]> {
    for await (const records of this.store.ofPlayer({ playerId })) {
      yield records.map((record) => partIn(record, playerId));
    }
  }

  private async *entries(playerId: string, requester: Requester): AsyncIterable<object[]> {
    for await (const records of this.store.ofPlayer({ playerId })) {
      for (const { id: matchId, state } of records) {
        const seat = seatOf(state, playerId);
        yield* this.logs.pages(requester, { matchId, through: state.head.seq }, (rows) =>
          rows.flatMap(({ text }) => {
            const entry = parseJson(text);
            if (!isObject(entry)) return [];
            const isTheirs =
              entry.player === playerId || (seat !== undefined && entry.seat === seat);
            return isTheirs ? { entry } : [];
          }),
        );
      }
    }
  }
}

function partIn(
  { id, game, hostId, metadata, createdAt, state }: MatchRecord,
  playerId: string,
): object {
  const seat = seatOf(state, playerId) ?? null;
  const { scores, places } = resultOf(state);
  return {
    ...{ id, game, status: state.status, tournamentId: state.setup.tournament, createdAt },
    ...{ isHost: hostId === playerId, metadata: metadata ?? {} },
    ...{ seat, score: scores[seat ?? -1] ?? null, place: places[seat ?? -1] ?? null },
  };
}
