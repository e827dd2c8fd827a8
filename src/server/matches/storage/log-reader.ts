import { Inject, Injectable, Optional } from '@nestjs/common';
import { Refusal } from '../../../core/kit/refusal.js';
import type { Entry } from '../../../core/log/entry.shapes.js';
import { isObject, parseJson } from '../../../core/log/json.js';
import { Replay } from '../../../core/play/replay.js';
import { StreamedList } from '../../api/operation.js';
import { Budget } from '../../platform/budget.js';
import { BulkWork } from '../../platform/bulk-work.js';
import { Database } from '../../platform/database/database.js';
import { ApiError } from '../../platform/errors.js';
import type { Requester } from '../../platform/requester.js';
import { type Settings, SETTINGS } from '../../platform/settings.js';
import { DiceScript } from '../dice-script.js';
import { GameRegistry } from '../game-registry.js';
import { DamagedRow } from './damaged-row.js';

/** A caller may read this many entries a minute for each request that their rate allows. */
export const ENTRIES_PER_REQUEST_OF_RATE = 100;
/** For one request. Its first log is read however long it is. */
export const MAX_ENTRIES_READ = 250_000;
/** An answer is written as JSON in one go, while all other requests wait. */
export const MAX_ENTRIES_HELD = 20_000;
/** About 4 ms of replaying. */
const ENTRIES_A_STEP = 100;

const ROWS = `
  SELECT seq, text FROM "Entry" WHERE "matchId" = $1::uuid AND seq > $2::int AND seq <= $3::int
  ORDER BY seq LIMIT ${ENTRIES_A_STEP}`;

export interface EntryRow {
  seq: number;
  text: string;
}

/** The entries of a match after `after`, up to and with `through`. */
export interface LogRange {
  matchId: string;
  after?: number;
  through: number;
}

/** For a command that has the database to itself, and so need not take turns. */
export async function readAtOnce(
  db: Database,
  { matchId, after = -1, through }: LogRange,
  take: (rows: EntryRow[]) => void,
): Promise<void> {
  while (after < through) {
    const rows = await db.plainQuery<EntryRow>(ROWS, [matchId, after, through]);
    take(rows);
    after = rows.at(-1)?.seq ?? through;
  }
}

/** Every read whose cost grows with a log. It is priced by its length, and done in fair steps. */
@Injectable()
export class LogReader {
  private readonly budget: Budget;

  constructor(
    private readonly db: Database,
    private readonly work: BulkWork,
    private readonly games: GameRegistry,
    @Inject(SETTINGS) { rateLimit }: Settings,
    @Optional() private readonly script?: DiceScript,
  ) {
    this.budget = new Budget(rateLimit * ENTRIES_PER_REQUEST_OF_RATE, 60);
  }

  /** Call it before reading so many entries with `pages` or `streamed`, which check nothing. */
  async charge({ account, entries }: Requester, count: number): Promise<void> {
    if (entries.read > 0 && entries.read + count > MAX_ENTRIES_READ) {
      throw tooLarge(
        `one request may read ${MAX_ENTRIES_READ} entries of logs; ask for fewer at once`,
      );
    }
    entries.read += count;
    await this.budget.spendOrRefuse(account, 'entries of logs read in a minute', count);
  }

  /** What `take` makes of each page of rows. It runs inside that page's step. */
  async *pages<T>(
    requester: Requester,
    range: LogRange,
    take: (rows: EntryRow[]) => T,
  ): AsyncGenerator<T> {
    for (let after = range.after ?? -1; after < range.through;) {
      const taken = await this.work.step(requester, async () => {
        const rows = await this.db.plainQuery<EntryRow>(ROWS, [
          range.matchId,
          after,
          range.through,
        ]);
        after = rows.at(-1)?.seq ?? range.through;
        return rows.length > 0 && { page: take(rows) };
      });
      if (taken) yield taken.page;
    }
  }

  /** Gives `take` each page of rows. */
  async read(
    requester: Requester,
    range: LogRange,
    take: (rows: EntryRow[]) => void,
  ): Promise<void> {
    await this.charge(requester, lengthOf(range));
    const pages = this.pages(requester, range, take);
    while (!(await pages.next()).done);
  }

  async entries(requester: Requester, range: LogRange): Promise<Entry[]> {
    await this.charge(requester, lengthOf(range));
    return this.hold(requester, range);
  }

  streamed(requester: Requester, range: LogRange): StreamedList {
    return new StreamedList(
      () => this.pages(requester, range, (rows) => rows.map(asJson)),
      () => this.hold(requester, range),
    );
  }

  /** The match as it stood after entry `through`. */
  async replay(requester: Requester, matchId: string, through: number): Promise<Replay> {
    let replay: Replay | undefined;
    await this.read(requester, { matchId, through }, (rows) => {
      for (const entry of rows.map(asEntry)) {
        if (entry.type === 'created') {
          replay = new Replay(this.games.rulesOf(entry), entry, this.script !== undefined);
        } else if (!replay || replay.push(entry) instanceof Refusal) {
          throw new DamagedRow(`entry ${entry.seq} of this match`);
        }
      }
    });
    if (replay?.match.head.seq === through) return replay;
    throw new DamagedRow('the log of this match');
  }

  private async hold(requester: Requester, range: LogRange): Promise<Entry[]> {
    requester.entries.held += lengthOf(range);
    if (requester.entries.held > MAX_ENTRIES_HELD) {
      throw tooLarge(
        `one answer may hold ${MAX_ENTRIES_HELD} entries; page through them, or export over HTTP`,
      );
    }
    const entries: Entry[] = [];
    for await (const page of this.pages(requester, range, (rows) => rows.map(asEntry))) {
      entries.push(...page);
    }
    return entries;
  }
}

function lengthOf({ after = -1, through }: LogRange): number {
  return Math.max(0, through - after);
}

export function asEntry({ seq, text }: EntryRow): Entry {
  const json = parseJson(text);
  if (isObject(json) && typeof json.type === 'string') return json as Entry;
  throw new DamagedRow(`entry ${seq} of this match`);
}

/** A row that is no longer JSON goes out as a string, for the verifier to refuse. */
function asJson({ text }: EntryRow): string {
  return parseJson(text) === undefined ? JSON.stringify(text) : text;
}

function tooLarge(detail: string): ApiError {
  return new ApiError('TOO_LARGE', detail);
}
