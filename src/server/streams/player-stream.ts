import { Injectable } from '@nestjs/common';
import { turnSeatOf } from '../../core/play/match.js';
import type { Caller } from '../api/caller.js';
import type { Feed, FeedItem } from '../api/operation.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchStore } from '../matches/storage/match-store.js';
import type { Change, PlayerWatch } from './player-watch.js';
import { retryOnOutage } from './retry-on-outage.js';
import { SharedViews } from './shared-views.js';
import type { MyUpdate } from './stream.shapes.js';
import { WakeSignal } from './wake-signal.js';
import { WatchedPlayers } from './watched-players.js';

@Injectable()
export class PlayerStream {
  constructor(
    private readonly store: MatchStore,
    private readonly watched: WatchedPlayers,
    private readonly views: SharedViews,
    private readonly games: GameRegistry,
  ) {}

  async open(caller: Caller<'PLAYER'>): Promise<Feed<MyUpdate>> {
    const watch = await this.watched.newWatch(caller.id);
    return (closed) => this.follow(watch, caller, closed);
  }

  private async *follow(
    watch: PlayerWatch,
    caller: Caller,
    closed: AbortSignal,
  ): AsyncGenerator<FeedItem<MyUpdate>> {
    const wakeSignal = new WakeSignal(closed);
    watch.onChange = () => wakeSignal.wake();
    this.watched.add(watch);
    try {
      for (; !closed.aborted; await wakeSignal.wait()) {
        for (const change of watch.changes.splice(0)) {
          // As in lists, a match of a game that this node lacks cannot be shown.
          if (!this.games.find(change.record.game)) continue;
          for (const reason of await retryOnOutage(() => this.reasonsFor(change), closed)) {
            const match = await retryOnOutage(() => this.views.of(change.record, caller), closed);
            yield { data: { reason, match } };
          }
        }
      }
    } finally {
      this.watched.remove(watch);
    }
  }

  /** A bot on another node can play a whole turn between two polls. */
  private async reasonsFor({ record, reasons, onTurnSince }: Change): Promise<Change['reasons']> {
    if (onTurnSince === undefined) return reasons;
    const { id, state } = record;
    const range = { after: onTurnSince, through: state.head.seq };
    const entries = await this.store.readableEntries(id, range);
    const mySeat = turnSeatOf(state);
    return entries.some((entry) => entry.type === 'move' && entry.seat !== mySeat)
      ? ['MY_TURN']
      : [];
  }
}
