import { Injectable } from '@nestjs/common';
import { type ClockFields, extendedDeadlineOf } from '../matches/match-clock.js';
import type { MatchRecord } from '../matches/match-record.js';
import { Clock } from '../platform/clock.js';

const LONGEST_GRACE_MS = 60_000;
/** A database that hangs, or a process that is suspended, is as much an outage as one that fails. */
const LONGEST_SILENCE_MS = 2000;

/** Nobody loses to our own outage: after one, deadlines hold off for a while. */
@Injectable()
export class Grace {
  private upSince = 0;
  /** By the process's own steady time: a clock that is set forward is no outage. */
  private lastContact = -Infinity;

  constructor(private readonly clock: Clock) {
    // A failover to a database whose clock is fast must not take anybody's turn.
    clock.onCorrection(() => this.databaseFailed());
  }

  /** The poller calls one of these two after each of its queries. */
  databaseAnswered(): void {
    this.upSince = this.servingSince();
    this.lastContact = performance.now();
  }

  databaseFailed(): void {
    this.lastContact = -Infinity;
  }

  /** The earliest that this node enforces the match's deadline, in milliseconds since 1970. */
  endFor(record: MatchRecord): number {
    return this.servingSince() + lengthFor(record);
  }

  /** When the latest grace is over for every match. Undefined until the database has answered. */
  get latestEnd(): number | undefined {
    return this.upSince === 0 ? undefined : this.upSince + LONGEST_GRACE_MS;
  }

  /** What to store with a running clock, if the latest grace gives it more time than it has. */
  extensionFor(record: MatchRecord): Pick<ClockFields, 'extendedTo'> | undefined {
    const [deadline, end] = [extendedDeadlineOf(record), this.upSince + lengthFor(record)];
    if (record.pausedAt || deadline === null || deadline >= end) return undefined;
    return { extendedTo: new Date(end) };
  }

  /** When this node's latest outage ended, or it started. */
  servingSince(): number {
    const isSilent = performance.now() - this.lastContact > LONGEST_SILENCE_MS;
    return isSilent ? this.clock.now() : this.upSince;
  }
}

function lengthFor({ state, startsAt, createdAt, lobbySeconds }: MatchRecord): number {
  const timeToJoin = startsAt
    ? startsAt.getTime() - createdAt.getTime()
    : (lobbySeconds ?? 0) * 1000;
  const allowed = state.status === 'LOBBY' ? timeToJoin : (state.setup.moveSeconds ?? 0) * 1000;
  return Math.min(allowed, LONGEST_GRACE_MS);
}
