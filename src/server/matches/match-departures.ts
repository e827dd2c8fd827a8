import { Injectable } from '@nestjs/common';
import { lineUp } from '../../core/play/lobby.js';
import { seatOf } from '../../core/play/match.js';
import { Departures } from '../identity/departures.js';
import { Database, type Transaction } from '../platform/database/database.js';
import { Outbox } from '../platform/outbox.js';
import { dropFromLobby } from './lobby.service.js';
import type { MatchRecord } from './match-record.js';
import { MatchWriter, type Plan } from './match-writer.js';
import { MatchStore } from './storage/match-store.js';

class AlreadyGone extends Error {}

/** Takes a banned or erased player out of every match that would wait for them. */
@Injectable()
export class MatchDepartures {
  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
    private readonly writer: MatchWriter,
    departures: Departures,
    outbox: Outbox,
  ) {
    departures.register(({ id }) => this.leaveAll(id));
    outbox.subscribe('matches', ['player.erased'], (tx, events) =>
      eraseMetadata(
        tx,
        events.map(({ subjectId }) => subjectId),
      ),
    );
  }

  /** A match that cannot let the player go holds up no other. */
  private async leaveAll(playerId: string): Promise<void> {
    const open = await this.db.matchPlayer.findMany({
      where: { playerId, status: { in: ['LOBBY', 'PLAYING'] } },
      // Lobbies first, before a stranger starts one.
      orderBy: { status: 'asc' },
    });
    const failures: unknown[] = [];
    for (const { matchId } of open) {
      await this.leave(matchId, playerId).catch((error: unknown) => {
        if (!(error instanceof AlreadyGone)) failures.push(error);
      });
    }
    if (failures.length > 0) throw failures[0];
  }

  private async leave(matchId: string, playerId: string): Promise<void> {
    const [record] = await this.store.findReadable([matchId]);
    if (!record || !planToLeave(record, playerId)) return;
    await this.writer.execute(matchId, (draft) => {
      const plan = planToLeave(draft.record, playerId);
      if (!plan) throw new AlreadyGone();
      return plan(draft);
    });
  }
}

function planToLeave({ state, hostId }: MatchRecord, player: string): Plan | undefined {
  if (state.status === 'LOBBY') {
    if (hostId === player) return (draft) => draft.do({ type: 'void', by: 'APP' });
    const isInIt = lineUp(state).some((seat) => seat.player === player);
    return isInIt ? (draft) => dropFromLobby(draft, player, 'APP') : undefined;
  }
  const hasNoPlace = state.position?.places[seatOf(state, player) ?? -1] === null;
  if (state.status !== 'PLAYING' || !hasNoPlace || state.departed.includes(player)) return;
  return (draft) => draft.do({ type: 'leave', player, reason: 'RESIGNED', by: 'APP' });
}

/** A host may have written it. The new revision makes every node drop its copy of the match. */
async function eraseMetadata(tx: Transaction, hostIds: string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Match" m SET metadata = NULL, "clockRevision" = "clockRevision" + 1
    FROM "MatchPlayer" p
    WHERE p."playerId" = ANY(${hostIds}::uuid[]) AND m.id = p."matchId"
      AND m."hostId" = p."playerId" AND m.metadata IS NOT NULL`;
}
