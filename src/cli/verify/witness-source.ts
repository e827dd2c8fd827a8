// What `--witness` points at: a witness's address, or a file with its keys.
import { existsSync } from 'node:fs';
import { Refusal } from '../../core/kit/refusal.js';
import { isObject } from '../../core/log/json.js';
import { type PublicKeys, readKeys } from '../../core/log/receipt.js';
import {
  MAX_RECORDS_A_PAGE,
  WITNESS_PATHS,
  witnessAddress,
  type WitnessRecord,
  witnessRecordsShape,
} from '../../core/log/witness.shapes.js';
import type { RequiredWitness } from '../../core/verify/verify.js';
import { StartupError } from '../../server/platform/errors.js';
import { fetchJson, isUrl, NOT_THERE, readJsonFile } from './json-source.js';

const RECORDS_AT_ONCE = 8;

/** Its methods throw a `StartupError` that names the flag, if the witness cannot be read. */
export class WitnessSource {
  private constructor(
    readonly source: string,
    readonly keys: PublicKeys,
    /** By match: those saved in the file, or fetched so far. Null where the witness has none. */
    private readonly records: Map<unknown, unknown>,
  ) {}

  /** A file is a key set, and may also hold saved `records`. */
  static async open(source: string): Promise<WitnessSource> {
    if (!isUrl(source) && source !== '-' && !existsSync(source)) {
      throw unreadable(source, 'no such file, and an address begins with https:// or http://');
    }
    const read = await (isUrl(source)
      ? fetchJson(routeAt(source, WITNESS_PATHS.keys))
      : readJsonFile(source));
    const json = jsonOf(source, read);
    const keys = readKeys(json);
    if (!keys?.size) {
      throw unreadable(
        source,
        `it holds no public keys. A witness lists its own at ${WITNESS_PATHS.keys}`,
      );
    }
    const saved = !isUrl(source) && isObject(json) ? [json.records ?? []].flat() : [];
    const records = saved.map((record): [string, unknown] => {
      if (isObject(record) && typeof record.match === 'string') return [record.match, record];
      throw unreadable(source, 'one of its records names no match');
    });
    return new WitnessSource(source, keys, new Map(records));
  }

  /** Asks a running witness for its records of these matches. */
  async fetchRecords(matchIds: readonly string[]): Promise<void> {
    const waiting = isUrl(this.source) ? matchIds.filter((id) => !this.records.has(id)) : [];
    while (waiting.length > 0) {
      await Promise.all(
        waiting.splice(0, RECORDS_AT_ONCE).map(async (id) => {
          const read = await fetchJson(routeAt(this.source, `${WITNESS_PATHS.matches}/${id}`));
          // A body of `null` is a bad answer, and must not pass for having no record.
          this.records.set(id, read === NOT_THERE ? null : (jsonOf(this.source, read) ?? {}));
        }),
      );
    }
  }

  requiredFor(matchId: string | undefined): RequiredWitness {
    return { keys: this.keys, record: this.records.get(matchId), label: this.source };
  }

  /** Every record that a running witness has, a page at a time. */
  async *pages(): AsyncIterable<WitnessRecord[]> {
    const { source } = this;
    const cursors = new Set<string>();
    const query = new URLSearchParams({ limit: String(MAX_RECORDS_A_PAGE) });
    for (;;) {
      const read = await fetchJson(routeAt(source, `${WITNESS_PATHS.matches}?${query.toString()}`));
      const page = witnessRecordsShape.safeParse(jsonOf(source, read)).data;
      if (!page) throw unreadable(source, 'its answer is not a list of records');
      yield page.items;
      if (page.nextCursor === null) return;
      if (cursors.has(page.nextCursor)) throw unreadable(source, 'its list goes round in a circle');
      cursors.add(page.nextCursor);
      query.set('cursor', page.nextCursor);
    }
  }
}

function routeAt(address: string, route: string): string {
  return witnessAddress(address) + route;
}

function jsonOf(source: string, read: { json: unknown } | Refusal): unknown {
  if (read instanceof Refusal) throw unreadable(source, read.detail);
  return read.json;
}

/** Never exit code 1, which says that a log is false. */
function unreadable(source: string, cause: string): StartupError {
  return new StartupError(`--witness ${source} cannot be read: ${cause}`, 2);
}
