import { Injectable } from '@nestjs/common';
import { statusInWords } from '../../core/play/match.js';
import type { Call } from '../api/operation.js';
import { checkCanReach } from '../matches/access.js';
import { type ClockFields, timeLeftAt } from '../matches/match-clock.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { MatchView } from '../matches/match.shapes.js';
import { type ClockChange, ClockStore } from '../matches/storage/clock-store.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { Clock } from '../platform/clock.js';
import type { Transaction } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { Idempotency } from '../platform/idempotency.js';
import { Grace } from './grace.js';

/** The cause of a pause that someone asked for. Any other is the id of a dispute. */
const REQUEST = 'REQUEST';

/** A clock stands still for as long as any cause holds it. */
@Injectable()
export class PauseService {
  constructor(
    private readonly store: MatchStore,
    private readonly clocks: ClockStore,
    private readonly presenter: MatchPresenter,
    private readonly idempotency: Idempotency,
    private readonly grace: Grace,
    private readonly clock: Clock,
  ) {}

  pause(matchId: string, call: Call): Promise<MatchView> {
    return this.change(matchId, call, (record) => this.held(record, REQUEST));
  }

  resume(matchId: string, call: Call): Promise<MatchView> {
    return this.change(matchId, call, (record) => this.released(record, record.pausedFor));
  }

  /** Does nothing to a match that has no clock, or is not in play. */
  hold(tx: Transaction, matchId: string, cause: string): Promise<void> {
    return this.clocks.change(tx, [matchId], (record) => this.held(record, cause));
  }

  release(tx: Transaction, matchId: string, cause: string): Promise<void> {
    return this.clocks.change(tx, [matchId], (record) => this.released(record, [cause]));
  }

  private async change(id: string, call: Call, change: ClockChange): Promise<MatchView> {
    checkCanReach(await this.store.find(id), call.caller);
    await this.idempotency.once(call.retryKey, async (tx) => {
      await this.clocks.change(tx, [id], (record) => {
        checkHasClock(record);
        return change(record);
      });
      return null;
    });
    return this.presenter.view(await this.store.find(id), call.caller);
  }

  private held(record: MatchRecord, cause: string): Partial<ClockFields> | undefined {
    const { status, setup } = record.state;
    const hasClock = status === 'PLAYING' && setup.moveSeconds !== null;
    if (!hasClock || record.pausedFor.includes(cause)) return undefined;
    const pausedFor = [...record.pausedFor, cause];
    if (record.pausedAt) return { pausedFor };
    return { ...this.grace.extensionFor(record), pausedAt: this.clock.date(), pausedFor };
  }

  private released(record: MatchRecord, causes: string[]): Partial<ClockFields> | undefined {
    const pausedFor = record.pausedFor.filter((cause) => !causes.includes(cause));
    if (!record.pausedAt || pausedFor.length === record.pausedFor.length) return undefined;
    if (pausedFor.length > 0) return { pausedFor };
    const extendedTo = new Date(this.clock.now() + timeLeftAt(record, record.pausedAt));
    return { pausedAt: null, pausedFor, extendedTo };
  }
}

function checkHasClock({ state }: MatchRecord): void {
  if (state.status !== 'PLAYING') throw new ApiError('WRONG_STATUS', statusInWords(state));
  if (state.setup.moveSeconds === null) {
    throw new ApiError('WRONG_STATUS', 'this match has no clock: it was made without moveSeconds');
  }
}
