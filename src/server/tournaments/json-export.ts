import { Injectable } from '@nestjs/common';
import { sum } from '../../core/kit/faces.js';
import type { MatchExport } from '../../core/log/export.shapes.js';
import { type RoundState, tablesById } from '../../core/tournaments/state.js';
import {
  formatFor,
  tournamentExportShape,
} from '../../core/tournaments/tournament-export.shapes.js';
import { claimFor } from '../../core/verify/tournament-signature.js';
import { holdsSecretKey } from '../api/caller.js';
import type { Call } from '../api/operation.js';
import { streamedJson } from '../api/streamed-json.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import type { MatchRecord } from '../matches/match-record.js';
import { Keyring } from '../matches/secrets/keyring.js';
import { LogReader } from '../matches/storage/log-reader.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { ApiError } from '../platform/errors.js';
import type { Requester } from '../platform/requester.js';
import { Calculator } from './calculator.js';
import type { TournamentRecord } from './storage/tournament-record.js';
import { TableMatches } from './table-matches.js';

/** Parsing with it leaves out the fields that are the server's own. */
const withoutMatches = tournamentExportShape.omit({ matches: true, keys: true, signature: true });

/** The export that `rollbook verify` reads: the tournament, and the log of each of its matches. */
@Injectable()
export class JsonExport {
  constructor(
    private readonly calculator: Calculator,
    private readonly matchStore: MatchStore,
    private readonly logs: LogReader,
    private readonly presenter: MatchPresenter,
    private readonly keyring: Keyring,
  ) {}

  async write(
    stored: TournamentRecord,
    { caller, requester }: Call,
  ): Promise<AsyncIterable<string>> {
    if (stored.visibility === 'PRIVATE' && !holdsSecretKey(caller)) {
      const detail =
        "a private tournament's JSON holds every table's log, so it needs a secret key";
      throw new ApiError('FORBIDDEN', `format: ${detail}`);
    }
    // Results follow their matches a moment late, so both are taken from the same reading.
    const tables = [...tablesById(stored).values()].map(({ table }) => table);
    const matches = new TableMatches(this.matchStore);
    const record = await matches.follow(stored, tables);
    const standings = await this.calculator.standings(record);
    const head = withoutMatches.parse({
      ...record,
      rounds: record.rounds.map(asExported),
      format: formatFor(record),
      standings,
    });
    const played = tables.flatMap((table) => matches.at(table) ?? []);
    await this.logs.charge(requester, sum(played.map(({ state }) => state.head.seq + 1)));
    const keys = await this.keyring.publicKeys();
    return this.withMatches({ ...head, keys }, played, requester);
  }

  /** One log at a time, because together they may not fit in memory. The signature comes last. */
  private async *withMatches(
    head: object,
    matches: MatchRecord[],
    requester: Requester,
  ): AsyncIterable<string> {
    const signed: Pick<MatchExport, 'receipt' | 'names'>[] = [];
    yield `${JSON.stringify(head).slice(0, -1)},"matches":[`;
    for (const [index, match] of matches.entries()) {
      if (index > 0) yield ',';
      const exported = await this.presenter.export(match, requester);
      signed.push({ receipt: exported.receipt, names: exported.names });
      yield* streamedJson(exported) ?? [];
    }
    yield `],"signature":"${this.keyring.signExport(claimFor({ ...head, matches: signed }))}"}`;
  }
}

function asExported(round: RoundState): object {
  const tables = round.tables.map((table) =>
    table.resultSource === 'PLAYERS' ? { ...table, resultSource: null, isReported: true } : table,
  );
  return { ...round, tables };
}
