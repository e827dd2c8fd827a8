import { lineUp } from '../../core/play/lobby.js';
import { hasEnded, seatOf, turnSeatOf } from '../../core/play/match.js';
import { type MatchRecord, membersOf } from '../matches/match-record.js';
import type { MyUpdate } from './stream.shapes.js';

/** As much of a match as tells what is new about it next time. */
interface Sighting {
  seq: number;
  isMyTurn: boolean;
  hasEnded: boolean;
  /** While a roll is called: the `seq` up to which `isMyTurn` is known to hold. */
  turnKnownAt?: number;
}

export interface Change {
  record: MatchRecord;
  reasons: MyUpdate['reason'][];
  /** It was my turn at this `seq` too, and only the log can say whether another's came between. */
  onTurnSince?: number;
}

/** What one stream knows of its player's matches, and what it has yet to tell. */
export class PlayerWatch {
  /** Of the last listing of the player's matches. The database says when it no longer holds. */
  digest = '';
  onChange?: () => void;
  readonly changes: Change[] = [];
  private readonly seen = new Map<string, Sighting>();

  /** Begins with the matches that wait for the player to move, or to take a reserved seat. */
  constructor(
    readonly playerId: string,
    records: MatchRecord[],
  ) {
    for (const record of records) {
      const sighting = this.sightingOf(record);
      this.seen.set(record.id, sighting);
      if (sighting.isMyTurn) this.changes.push({ record, reasons: ['MY_TURN'] });
      if (this.isAwaitedIn(record)) this.changes.push({ record, reasons: ['OPENED'] });
    }
  }

  knows(matchId: string): boolean {
    return this.seen.has(matchId);
  }

  /** The matches to read again: those that a listing shows to have moved on, or no longer shows. */
  outdatedBy(listing: Record<string, number>): string[] {
    const moved = Object.entries(listing).filter(
      ([id, seq]) => seq > (this.seen.get(id)?.seq ?? -1),
    );
    const gone = [...this.seen].filter(([id, { hasEnded }]) => !hasEnded && !(id in listing));
    return [...moved, ...gone].map(([id]) => id);
  }

  forgetEnded(mayBeListed: (matchId: string) => boolean): void {
    for (const [id, { hasEnded }] of this.seen) {
      if (hasEnded && !mayBeListed(id)) this.seen.delete(id);
    }
  }

  /** The database has lost entries of the match, so its end may have a lower `seq` than was seen. */
  learnOfLoss(record: MatchRecord): void {
    const before = this.seen.get(record.id);
    // Unless it has been told of this very end.
    if (before && !(before.hasEnded && before.seq === record.state.head.seq)) {
      this.seen.set(record.id, { seq: -1, isMyTurn: false, hasEnded: false });
    }
    this.learn(record);
  }

  /** News may come twice, late or after a gap. */
  learn(record: MatchRecord): void {
    const before = this.seen.get(record.id);
    const now = this.sightingOf(record);
    if (before && now.seq <= before.seq) return;
    if (!membersOf(record).includes(this.playerId)) return void this.seen.delete(record.id);
    const turnKnownAt = before?.turnKnownAt ?? before?.seq ?? -1;
    // Nobody is on turn during a call, yet its roll begins no new turn. The news waits for that roll.
    if (before && record.state.call) {
      const known = now.seq === turnKnownAt + 1 ? now.seq : turnKnownAt;
      return void this.seen.set(record.id, { ...before, seq: now.seq, turnKnownAt: known });
    }
    this.seen.set(record.id, now);

    const change: Change = { record, reasons: [] };
    if (!before) change.reasons.push('OPENED');
    if (now.isMyTurn && !before?.isMyTurn) change.reasons.push('MY_TURN');
    if (now.hasEnded && !before?.hasEnded) change.reasons.push('ENDED');
    if (now.isMyTurn && before?.isMyTurn && now.seq > turnKnownAt + 1)
      change.onTurnSince = turnKnownAt;
    if (change.reasons.length === 0 && change.onTurnSince === undefined) return;
    this.changes.push(change);
    this.onChange?.();
  }

  private sightingOf({ state }: MatchRecord): Sighting {
    const isMyTurn = turnSeatOf(state) === seatOf(state, this.playerId);
    return { seq: state.head.seq, isMyTurn, hasEnded: hasEnded(state) };
  }

  private isAwaitedIn({ state }: MatchRecord): boolean {
    const isReserved = lineUp(state).some(({ player }) => player === this.playerId);
    return state.status === 'LOBBY' && isReserved && seatOf(state, this.playerId) === undefined;
  }
}
