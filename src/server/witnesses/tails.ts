import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Entry } from '../../core/log/entry.shapes.js';
import type { MatchRecord } from '../matches/match-record.js';
import type { Committed } from '../matches/match-writer.js';
import { MatchStore } from '../matches/storage/match-store.js';

const MAX_ENTRIES_KEPT = 20_000;
const ENTRIES_A_READ = 32;

/**
 * What the witnesses of a match have yet to be shown. A roll holds every witness's receipt for the
 * entry before it, so that is the log from its latest roll on, or all of it before the first.
 */
@Injectable()
export class Tails {
  /** Saves a read before each roll, as long as this node commits all of a match's entries. */
  private readonly recent = new LRUCache<string, Entry[]>({
    max: MAX_ENTRIES_KEPT / 4,
    maxSize: MAX_ENTRIES_KEPT,
    sizeCalculation: (entries) => entries.length,
  });

  constructor(private readonly store: MatchStore) {}

  note({ record, entries }: Committed): void {
    if (entries.length === 0) return;
    const known = this.recent.get(record.id) ?? [];
    const follows = known.at(-1)?.seq === (entries[0]?.seq ?? 0) - 1;
    const tail = tailOf(follows ? [...known, ...entries] : entries);
    if (tail) this.recent.set(record.id, tail);
    else this.recent.delete(record.id);
  }

  /** Up to the record's head, which must be committed, but without the rulings after its end. */
  async of({ id, state: { head } }: MatchRecord): Promise<Entry[]> {
    const known = this.recent.get(id);
    const tail = known?.at(-1)?.seq === head.seq ? known : await this.read(id, head.seq);
    const ending = tail.findIndex(({ end }) => end);
    return ending < 0 ? tail : tail.slice(0, ending + 1);
  }

  private async read(matchId: string, head: number): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (let through = head; through >= 0; through -= ENTRIES_A_READ) {
      const range = { after: through - ENTRIES_A_READ, through };
      entries.unshift(...(await this.store.entries(matchId, range)));
      const tail = tailOf(entries);
      if (tail) return tail;
    }
    throw new Error(`the log of match ${matchId} has lost its first entry`);
  }
}

/** Undefined if they do not reach back far enough. */
function tailOf(entries: Entry[]): Entry[] | undefined {
  const first = entries.findLastIndex(
    (entry) => entry.type === 'created' || (entry.type === 'move' && entry.roll !== undefined),
  );
  return first < 0 ? undefined : entries.slice(first);
}
