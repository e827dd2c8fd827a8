import { Inject, Injectable } from '@nestjs/common';
import { type Answer, type CallOf, StreamedList } from '../api/operation.js';
import { Budget } from '../platform/budget.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/errors.js';
import type { Requester } from '../platform/requester.js';
import { type Settings, SETTINGS } from '../platform/settings.js';
import type { PlayerRef } from './departures.js';
import { findRow, showAccount } from './player-rows.js';
import type { playerExport } from './player.operations.js';

/** One module's records of one kind: all at once, or page by page if there can be many. */
type Source = (
  player: PlayerRef,
  requester: Requester,
) => Promise<object[]> | AsyncIterable<object[]>;

const MAX_EXPORTS_AN_HOUR = 20;
const MAX_RECORDS_HELD = 20_000;

/** All that is kept about a player. Each module adds its own records. */
@Injectable()
export class PlayerExport {
  private readonly sources = new Map<string, Source>();
  private readonly exports: Budget;

  constructor(
    private readonly db: Database,
    @Inject(SETTINGS) { rateLimit }: Settings,
  ) {
    this.exports = new Budget(rateLimit === 0 ? 0 : MAX_EXPORTS_AN_HOUR, 3600);
  }

  add(kind: string, source: Source): void {
    this.sources.set(kind, source);
  }

  async of(
    playerId: string,
    { caller, requester }: CallOf<typeof playerExport>,
  ): Promise<Awaited<Answer<typeof playerExport>>> {
    const row = await findRow(this.db, playerId, caller);
    await this.exports.spendOrRefuse(`${caller.id}/${playerId}`, 'exports of a player in an hour');
    const pages = (): AsyncIterable<string[]> => this.pages(row, requester);
    return {
      player: showAccount(row),
      tokenCount: await this.db.credential.count({ where: { playerId } }),
      records: new StreamedList(pages, () => held(pages())),
    };
  }

  private async *pages(player: PlayerRef, requester: Requester): AsyncIterable<string[]> {
    for (const [kind, source] of this.sources) {
      const found = await source(player, requester);
      for await (const page of Array.isArray(found) ? [found] : found) {
        if (page.length > 0) yield page.map((record) => JSON.stringify({ kind, ...record }));
      }
    }
  }
}

async function held(pages: AsyncIterable<string[]>): Promise<unknown[]> {
  const records: unknown[] = [];
  for await (const page of pages) {
    if (records.length + page.length > MAX_RECORDS_HELD) {
      const detail = `one answer may hold ${MAX_RECORDS_HELD} records; export over HTTP`;
      throw new ApiError('TOO_LARGE', detail);
    }
    for (const text of page) records.push(JSON.parse(text));
  }
  return records;
}
