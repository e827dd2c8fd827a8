import { Injectable } from '@nestjs/common';
import type { MatchRecord } from '../matches/match-record.js';

const LONGEST_GRACE_MS = 60_000;
/** A database that hangs, or a process that is suspended, is as much an outage as one that fails. */
const LONGEST_SILENCE_MS = 2000;

/** Nobody loses to our own outage: after one, deadlines hold off for a while. */
@Injectable()
export class Grace {
  private upSince = 0;
  private lastContact = -Infinity;

  /** The poller calls one of these two after each of its queries. */
  databaseAnswered(): void {
    this.upSince = this.servingSince();
    this.lastContact = Date.now();
  }

  databaseFailed(): void {
    this.lastContact = -Infinity;
  }

  /** The earliest that this node enforces the match's deadline, in milliseconds since 1970. */
  endFor({ state, startsAt, createdAt }: MatchRecord): number {
    const timeToJoin = startsAt ? startsAt.getTime() - createdAt.getTime() : 0;
    const allowed = state.status === 'LOBBY' ? timeToJoin : (state.setup.moveSeconds ?? 0) * 1000;
    return this.servingSince() + Math.min(allowed, LONGEST_GRACE_MS);
  }

  private servingSince(): number {
    const now = Date.now();
    return now - this.lastContact > LONGEST_SILENCE_MS ? now : this.upSince;
  }
}
