import { Injectable } from '@nestjs/common';
import type { Entry } from '../../core/log/entry.shapes.js';
import { lineUp } from '../../core/play/lobby.js';
import type { Call, Feed, FeedItem, InputOf } from '../api/operation.js';
import { checkCanRead, type Codes } from '../matches/access.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import { MatchQueries } from '../matches/match-queries.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { MatchView } from '../matches/match.shapes.js';
import { DamagedRow, unlessDamaged } from '../matches/storage/damaged-row.js';
import { entriesLost } from '../matches/storage/known-heads.js';
import { asEntry, type EntryRow, type LogRange, LogReader } from '../matches/storage/log-reader.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { ApiError } from '../platform/errors.js';
import type { Requester } from '../platform/requester.js';
import { TurnMemo } from '../platform/turn-memo.js';
import type { Head, MatchWatch } from './match-watch.js';
import { retryOnOutage } from './retry-on-outage.js';
import { SharedViews } from './shared-views.js';
import { matchUpdates } from './stream.operations.js';
import type { MatchUpdate } from './stream.shapes.js';
import { WakeSignal } from './wake-signal.js';
import { WatchedMatches } from './watched-matches.js';

type Input = InputOf<typeof matchUpdates>;
type Item = FeedItem<MatchUpdate>;

/** Who is online, a bit for each seat. */
const bitsOf = <Seat>(seats: readonly Seat[], isOnline: (seat: Seat) => boolean): number =>
  seats.reduce((bits, seat) => 2 * bits + Number(isOnline(seat)), 0);

/** Programs that were written before seats had `online` expect no such events in play. */
const PRESENCE = { event: 'presence', field: 'online' };

/** Each watcher takes entries at its own pace, so nothing piles up for one that is slow. */
@Injectable()
export class MatchStream {
  /** Watchers are given the same object, which a transport then encodes once. */
  private readonly items = new TurnMemo<Entry | MatchView, Item>();
  private readonly presenceItems = new TurnMemo<MatchView, Item>();

  constructor(
    private readonly queries: MatchQueries,
    private readonly store: MatchStore,
    private readonly logs: LogReader,
    private readonly watched: WatchedMatches,
    private readonly views: SharedViews,
    private readonly presenter: MatchPresenter,
  ) {}

  async open(input: Input, call: Call): Promise<Feed<MatchUpdate>> {
    const { matchId, after = -1 } = input;
    const record = await this.queries.readable(matchId, call.caller, input);
    const { seq } = record.state.head;
    if (after > seq) {
      throw new ApiError('VALIDATION_FAILED', `after: the match's newest entry is ${seq}`);
    }
    await this.logs.charge(call.requester, seq - after);
    // A stream ends at a damaged entry. Its client comes back, and is told why here.
    if (after < seq) await this.checkReadable(matchId, after + 1);
    const watch = this.watched.watchOf(record);
    return (closed) => this.follow(watch, input, call, closed);
  }

  private async checkReadable(matchId: string, seq: number): Promise<void> {
    const found = await this.store.entries(matchId, { after: seq - 1, through: seq });
    if (found.length === 0) throw new DamagedRow(`entry ${seq} of this match`);
  }

  private async *follow(
    opened: MatchWatch,
    { after = -1, ...codes }: Input,
    { caller, requester }: Call,
    closed: AbortSignal,
  ): AsyncGenerator<Item> {
    const watcher = { sent: after, wakeSignal: new WakeSignal(closed) };
    const watch = this.watched.add(opened, watcher);
    let told: Pick<MatchRecord, 'rematchId' | 'clockRevision'> = {
      rematchId: null,
      clockRevision: 0,
    };
    let toldOnline: number | undefined;
    try {
      for (; !closed.aborted; await watcher.wakeSignal.wait()) {
        if (watch.loss) return yield* this.tellOfLoss(watch.loss.record, caller, codes);
        const { head } = watch;
        const { record } = head;
        // An invite lapses when play begins, and a seat when its player leaves the lobby.
        checkCanRead(record, caller, codes);
        const newest = record.state.head.seq;
        const { rematchId, clockRevision } = record;
        const isTold = rematchId === told.rematchId && clockRevision === told.clockRevision;
        const isOnlyPresence = watcher.sent === newest && isTold;
        if (isOnlyPresence && this.onlineIn(record) === toldOnline) continue;

        const match = await retryOnOutage(() => this.views.of(record, caller), closed);
        if (isOnlyPresence) yield this.presenceItemOf(match);
        else if (watcher.sent === newest)
          yield { data: { entry: null, match, receipt: match.receipt } };
        while (watcher.sent < newest) {
          const read = (): Promise<Entry[]> => this.nextPage(requester, head, watcher.sent);
          for (const entry of await retryOnOutage(read, closed)) {
            watcher.sent = entry.seq;
            yield this.itemOf(entry, entry.seq === newest ? match : null);
          }
        }
        told = { rematchId, clockRevision };
        toldOnline = bitsOf(match.seats, ({ online }) => online);
      }
    } finally {
      this.watched.remove(watch, watcher);
    }
  }

  private async nextPage(
    requester: Requester,
    { record, recent }: Head,
    after: number,
  ): Promise<Entry[]> {
    const next = recent.findIndex(({ seq }) => seq === after + 1);
    if (next >= 0) return recent.slice(next);
    return this.readPage(requester, { matchId: record.id, after, through: record.state.head.seq });
  }

  /** The range's first entries: one at least, and none past a damaged row. */
  private async readPage(requester: Requester, range: Required<LogRange>): Promise<Entry[]> {
    for await (const page of this.logs.pages(requester, range, readableStart)) {
      if (page.length > 0) return page;
      break;
    }
    throw new DamagedRow(`entry ${range.after + 1} of this match`);
  }

  /** Entries cannot be taken back, so the stream shows how the match now stands, and fails. */
  private async *tellOfLoss(
    record: MatchRecord | undefined,
    caller: Call['caller'],
    codes: Codes,
  ): AsyncGenerator<Item, never> {
    if (record) {
      checkCanRead(record, caller, codes);
      const match = await this.views.of(record, caller);
      yield { data: { entry: null, match, receipt: match.receipt } };
    }
    throw entriesLost();
  }

  private onlineIn({ state }: MatchRecord): number {
    return bitsOf(lineUp(state), (seat) => this.presenter.isOnline(seat));
  }

  private presenceItemOf(match: MatchView): Item {
    const data = { entry: null, match, receipt: match.receipt };
    return this.presenceItems.of(match, () => ({ optIn: PRESENCE, data }));
  }

  private itemOf(entry: Entry, match: MatchView | null): Item {
    return this.items.of(match ?? entry, () => ({
      id: String(entry.seq),
      data: { entry, match, receipt: match?.receipt ?? null },
    }));
  }
}

function readableStart(rows: EntryRow[]): Entry[] {
  const entries: Entry[] = [];
  for (const row of rows) {
    const entry = unlessDamaged(() => asEntry(row));
    if (!entry) break;
    entries.push(entry);
  }
  return entries;
}
