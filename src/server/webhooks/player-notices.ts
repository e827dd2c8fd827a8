import { Injectable, type OnModuleInit } from '@nestjs/common';
import { lineUp } from '../../core/play/lobby.js';
import { type MatchState, seatOf } from '../../core/play/match.js';
import { showClock } from '../matches/match-clock.js';
import { dueAtOf, type MatchRecord } from '../matches/match-record.js';
import { MatchWriter } from '../matches/match-writer.js';
import type { Notice } from '../matches/storage/append.js';
import { Background } from '../platform/background.js';
import { Database } from '../platform/database/database.js';
import { KeyedQueue } from '../platform/keyed-queue.js';

const REFRESH_EVERY_MS = 1000;

const ASKING_FOR_TURNS = `
  SELECT DISTINCT "appId" FROM "Webhook"
  WHERE events && '{match.turn,match.deadline_near}' AND "disabledAt" IS NULL`;

/**
 * Announces invitations and turns in the commit that brings them. A turn is announced only for an
 * app that has asked, so that the moves of all others write nothing more.
 */
@Injectable()
export class PlayerNotices implements OnModuleInit {
  private askingForTurns = new Set<string>();
  /** Or an older answer could arrive last. */
  private readonly refreshes = new KeyedQueue();

  constructor(
    private readonly db: Database,
    writer: MatchWriter,
    background: Background,
  ) {
    background.every(REFRESH_EVERY_MS, 'webhooks for turns', () => this.refresh());
    writer.announceWith((before, after) => {
      const turn = this.askingForTurns.has(after.appId) ? turnIn(before, after) : [];
      return before === null ? [...invitationsTo(after), ...turn] : turn;
    });
  }

  onModuleInit(): Promise<void> {
    return this.refresh();
  }

  refresh(): Promise<void> {
    return this.refreshes.run('all', async () => {
      const apps = await this.db.hotQuery<{ appId: string }>(ASKING_FOR_TURNS, []);
      this.askingForTurns = new Set(apps.map(({ appId }) => appId));
    });
  }
}

/** Unlike the view's `turnSeat`, it stays while a roll waits for its witnesses. */
function seatToPlay({ status, position }: MatchState): number | undefined {
  return status === 'PLAYING' ? position?.turnSeat : undefined;
}

/** Undefined unless a person is on turn. */
export function turnOf(record: MatchRecord): Notice['details'] {
  const { state } = record;
  const seat = seatToPlay(state) ?? -1;
  const seating = state.seats[seat];
  if (!seating || seating.bot) return undefined;
  const deadline = showClock(record)?.runsOutAt ?? null;
  return { ...about(record), playerId: seating.player, seat, seq: state.head.seq, deadline };
}

function turnIn(before: MatchRecord | null, after: MatchRecord): Notice[] {
  if (before && seatToPlay(before.state) === seatToPlay(after.state)) return [];
  const details = turnOf(after);
  return details ? [{ topic: 'match.turn', details }] : [];
}

function invitationsTo(record: MatchRecord): Notice[] {
  const { state, hostId } = record;
  if (state.status !== 'LOBBY' || state.setup.players === null) return [];
  // Whoever asks for a rematch is in it from the start, and may not be its host.
  const invitedBy = state.seats.find(({ bot }) => bot === null)?.player ?? hostId;
  const deadline = dueAtOf(record)?.toISOString() ?? null;
  return lineUp(state)
    .filter(({ player }) => player !== invitedBy && seatOf(state, player) === undefined)
    .map(({ player: playerId }) => ({
      topic: 'match.invited',
      details: { ...about(record), playerId, invitedBy, deadline },
    }));
}

function about({ game, state }: MatchRecord): { game: string; tournamentId: string | null } {
  return { game, tournamentId: state.setup.tournament };
}
