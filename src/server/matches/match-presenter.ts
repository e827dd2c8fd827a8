import { Injectable } from '@nestjs/common';
import { diceSchemeOf } from '../../core/log/dice-scheme.js';
import type { BotLevel, Seating } from '../../core/log/entry.shapes.js';
import type { MatchExport } from '../../core/log/export.shapes.js';
import { deadlineOf } from '../../core/play/clock.js';
import { lineUp } from '../../core/play/lobby.js';
import { resultOf, seatOf, turnSeatOf } from '../../core/play/match.js';
import type { Caller } from '../api/caller.js';
import type { Streamable } from '../api/operation.js';
import { PlayerNames } from '../identity/player-names.js';
import type { Requester } from '../platform/requester.js';
import { Presence } from '../presence/presence.js';
import { runsMatch } from './access.js';
import { GameRegistry } from './game-registry.js';
import { showClock } from './match-clock.js';
import { dueAtOf, lobbySecondsOf, type MatchRecord } from './match-record.js';
import type { Committed } from './match-writer.js';
import type { MatchResult, MatchView } from './match.shapes.js';
import { Keyring } from './secrets/keyring.js';
import { LogReader } from './storage/log-reader.js';
import { MatchStore } from './storage/match-store.js';
import { Witnessing } from './witnessing.js';

const BOT_NAMES: Record<BotLevel, string> = { CASUAL: 'Casual bot', EXPERT: 'Expert bot' };

/** A match is shown after every move, and spelling a date is slow. */
const creationTimes = new WeakMap<Date, string>();

function createdAtOf({ createdAt }: MatchRecord): string {
  const iso = creationTimes.get(createdAt) ?? createdAt.toISOString();
  creationTimes.set(createdAt, iso);
  return iso;
}

/** Shows committed matches to callers, and signs for them. Never call it inside a transaction. */
@Injectable()
export class MatchPresenter {
  constructor(
    private readonly keyring: Keyring,
    private readonly names: PlayerNames,
    private readonly store: MatchStore,
    private readonly logs: LogReader,
    private readonly games: GameRegistry,
    private readonly presence: Presence,
    private readonly witnessing: Witnessing,
  ) {}

  async result({ record, entries }: Committed, caller: Caller): Promise<MatchResult> {
    const match = await this.view(record, caller);
    return { match, entries, receipt: match.receipt };
  }

  async view(record: MatchRecord, caller: Caller): Promise<MatchView> {
    const { state } = record;
    const { setup, position } = state;
    const turnSeat = turnSeatOf(state);
    const deadline = deadlineOf(state);
    const showsCodes = runsMatch(record, caller);
    // GraphQL asks for the game again to type each entry's events.
    this.store.noteGame(record);
    return {
      id: record.id,
      // The API has no shape for a match of a game that this node lacks.
      game: this.games.current(record.game).id,
      status: state.status,
      seq: state.head.seq,
      diceSource: setup.diceSource,
      commitment: setup.commitment,
      options: position?.options ?? this.games.optionsOf(setup),
      preset: record.preset,
      rollLimit: setup.rollLimit,
      moveSeconds: setup.moveSeconds,
      missedTurns: setup.missedTurns,
      visibility: record.visibility,
      advice: record.advice,
      hostId: record.hostId,
      hostLeft: record.hostLeft,
      lobbySeconds: lobbySecondsOf(record),
      lobbyDeadline: state.status === 'LOBBY' ? (dueAtOf(record)?.toISOString() ?? null) : null,
      metadata: (record.metadata ?? {}) as MatchView['metadata'],
      tournamentId: setup.tournament,
      queueId: record.queueId,
      rematchId: record.rematchId,
      inviteCode: showsCodes ? record.inviteCode : null,
      spectatorCode: showsCodes ? record.spectatorCode : null,
      createdAt: createdAtOf(record),
      seatCount: record.seatCount,
      seats: await this.seats(record),
      witnesses: setup.witnesses ? await this.witnessing.describe(record) : [],
      awaitingWitness: state.call !== undefined,
      turnSeat,
      deadline: deadline === null ? null : new Date(deadline).toISOString(),
      clock: showClock(record),
      state: position?.state ?? null,
      legalMoves:
        position && turnSeat !== null ? this.games.rulesOf(setup).legalMoves(position) : [],
      endReason: state.endReason,
      amended: state.status === 'FINISHED' && state.amendment !== null,
      receipt: this.keyring.receiptFor(state),
    };
  }

  /** The log up to the record's head. Charge the requester for it first: see `LogReader`. */
  async export(record: MatchRecord, requester: Requester): Promise<Streamable<MatchExport>> {
    const { id, state } = record;
    const names = lineUp(state).map(
      async (seat) => [seat.player, await this.nameOf(seat)] as const,
    );
    return {
      format: diceSchemeOf(state.setup).format,
      names: Object.fromEntries(await Promise.all(names)),
      entries: this.logs.streamed(requester, { matchId: id, through: state.head.seq }),
      receipt: this.keyring.receiptFor(state),
      keys: await this.keyring.publicKeys(),
      ...(state.setup.witnesses && { witnesses: await this.witnessing.forExport(record) }),
    };
  }

  isOnline({ player, bot }: Pick<Seating, 'player' | 'bot'>): boolean {
    return bot !== null || this.presence.isOnline(player);
  }

  private seats({ state }: MatchRecord): Promise<MatchView['seats']> {
    const { scores, places } = resultOf(state);
    return Promise.all(
      lineUp(state).map(async (seating, seat) => ({
        seat,
        player: { id: seating.player, name: await this.nameOf(seating) },
        bot: seating.bot,
        joined: seatOf(state, seating.player) !== undefined,
        left: state.departed.includes(seating.player),
        online: this.isOnline(seating),
        score: scores[seat] ?? 0,
        place: places[seat] ?? null,
      })),
    );
  }

  private nameOf({ player, bot }: Seating): string | Promise<string> {
    return bot === null ? this.names.of(player) : BOT_NAMES[bot];
  }
}
