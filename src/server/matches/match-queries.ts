import { Injectable } from '@nestjs/common';
import type { Entry, EntryOf } from '../../core/log/entry.shapes.js';
import type { MatchExport } from '../../core/log/export.shapes.js';
import { seatOf, turnSeatOf } from '../../core/play/match.js';
import { type Caller, holdsSecretKey, type Role } from '../api/caller.js';
import type { Call, InputOf, Streamable } from '../api/operation.js';
import { Page } from '../api/paging.js';
import type { Prisma } from '../generated/prisma/client.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import { checkCanRead, type Codes } from './access.js';
import { GameRegistry } from './game-registry.js';
import { eventTypeName } from './game-shapes.js';
import { MatchPresenter } from './match-presenter.js';
import type { MatchRecord } from './match-record.js';
import type * as operations from './match.operations.js';
import type { MatchView } from './match.shapes.js';
import { LogReader } from './storage/log-reader.js';
import { MatchStore } from './storage/match-store.js';

type Filter = InputOf<typeof operations.matches>;

@Injectable()
export class MatchQueries {
  constructor(
    private readonly db: Database,
    private readonly store: MatchStore,
    private readonly logs: LogReader,
    private readonly games: GameRegistry,
    private readonly presenter: MatchPresenter,
  ) {}

  async view(
    { id, ...codes }: InputOf<typeof operations.match>,
    caller: Caller,
  ): Promise<MatchView> {
    return this.presenter.view(await this.readable(id, caller, codes), caller);
  }

  async export(
    { matchId, ...codes }: InputOf<typeof operations.matchExport>,
    { caller, requester }: Call,
  ): Promise<Streamable<MatchExport>> {
    const record = await this.readable(matchId, caller, codes);
    await this.logs.charge(requester, record.state.head.seq + 1);
    return this.presenter.export(record, requester);
  }

  /** `NOT_FOUND` unless the caller may see the match. */
  async readable(id: string, caller: Caller, codes?: Codes): Promise<MatchRecord> {
    const record = await this.store.find(id);
    checkCanRead(record, caller, codes);
    return record;
  }

  async entries(
    { matchId, cursor, after = -1, limit, ...codes }: InputOf<typeof operations.matchEntries>,
    { caller, requester }: Call,
  ): Promise<Page<Entry>> {
    const { state } = await this.readable(matchId, caller, codes);
    const from = Number(cursor ?? after);
    // An invite shows the lobby alone, even if the match starts between the two reads.
    const through = Math.min(state.head.seq, from + limit + 1);
    const entries = await this.logs.entries(requester, { matchId, after: from, through });
    return Page.of(entries, limit, ({ seq }) => String(seq));
  }

  /** Games may use the same name for different events, so GraphQL must be told whose these are. */
  async typedEvents({ match, events }: EntryOf<'move'>): Promise<object[]> {
    const { id } = this.games.current(await this.store.gameOf(match));
    return events.map((event) => ({ ...event, __typename: eventTypeName(id, event.type) }));
  }

  async list(filter: Filter, caller: Caller<Exclude<Role, 'NOBODY'>>): Promise<Page<MatchView>> {
    const searches: Promise<string[]>[] = [];
    if (filter.myTurn) {
      searches.push(this.searchOnTurn(filter, caller));
    } else if (holdsSecretKey(caller) || filter.player === caller.id) {
      searches.push(this.search(caller.appId, filter));
    } else {
      if (filter.visibility !== 'PRIVATE') {
        searches.push(this.search(caller.appId, { ...filter, visibility: 'PUBLIC' }));
      }
      if (caller.role === 'PLAYER') {
        searches.push(this.search(caller.appId, { ...filter, player: caller.id }, filter.player));
      }
    }
    // The ids decide where a page ends, or a damaged match would pass for the end of the list.
    const ids = [...new Set((await Promise.all(searches)).flat())].sort().reverse();
    const page = Page.of(ids, filter.limit, (id) => id);
    const records = await this.store.findReadable(page.items);
    const views = await Promise.all(records.map((record) => this.presenter.view(record, caller)));
    return page.narrowedTo(views, ({ id }) => id);
  }

  /** One page of ids, and one more. Each search walks one index from the cursor. */
  private async search(appId: string, filter: Filter, alsoWith?: string): Promise<string[]> {
    const { player, status, cursor, limit } = filter;
    const match = this.conditionsOf(appId, filter, alsoWith);
    if (player === undefined) {
      const rows = await this.db.match.findMany({
        where: { ...match, status, id: { lt: cursor } },
        orderBy: { id: 'desc' },
        take: limit + 1,
        select: { id: true },
      });
      return rows.map(({ id }) => id);
    }
    const rows = await this.db.matchPlayer.findMany({
      where: { playerId: player, status, matchId: { lt: cursor }, match },
      orderBy: { matchId: 'desc' },
      take: limit + 1,
      select: { matchId: true },
    });
    return rows.map(({ matchId }) => matchId);
  }

  /** It reads the player's matches in play: a column for the turn would cost every move an index. */
  private async searchOnTurn(
    filter: Filter,
    caller: Caller<Exclude<Role, 'NOBODY'>>,
  ): Promise<string[]> {
    const { player, status = 'PLAYING', cursor, limit } = filter;
    const playerId = holdsSecretKey(caller) ? player : caller.role === 'PLAYER' && caller.id;
    if (!playerId) {
      const detail = "myTurn: needs a player's token, or a secret key and `player`";
      throw new ApiError('VALIDATION_FAILED', detail);
    }
    const ids: string[] = [];
    if (status !== 'PLAYING') return ids;
    const match = this.conditionsOf(caller.appId, filter, player);
    for await (const records of this.store.ofPlayer({ playerId, status, match }, cursor)) {
      for (const { id, state } of records) {
        if (turnSeatOf(state) === seatOf(state, playerId)) ids.push(id);
      }
      if (ids.length > limit) break;
    }
    return ids;
  }

  private conditionsOf(
    appId: string,
    { game, visibility }: Filter,
    alsoWith?: string,
  ): Prisma.MatchWhereInput {
    const players = alsoWith === undefined ? undefined : { some: { playerId: alsoWith } };
    // A match of a game that this node was started without cannot be shown.
    const games = game === undefined ? this.games.all.map(({ id }) => id) : [game];
    return { appId, game: { in: games }, visibility, players };
  }
}
