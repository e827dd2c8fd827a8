import { Injectable } from '@nestjs/common';
import { isSame } from '../../../core/log/json.js';
import { Directory } from '../../../core/tournaments/my-table/directory.js';
import { nextStepOf } from '../../../core/tournaments/my-table/next-step.js';
import type { NextStep } from '../../../core/tournaments/my-table/next-step.shapes.js';
import type { EntrantState } from '../../../core/tournaments/state.js';
import type { Caller } from '../../api/caller.js';
import type { Call, Feed, FeedItem, InputOf } from '../../api/operation.js';
import type { MatchRecord } from '../../matches/match-record.js';
import { MatchStore } from '../../matches/storage/match-store.js';
import { Batcher } from '../../platform/batcher.js';
import { roundNameOf, showEntrant, showTable, showTournament } from '../api/views.js';
import { Calculator } from '../calculator.js';
import { actingPlayer, notSignedUp } from '../own-entrant.js';
import type { TournamentRecord } from '../storage/tournament-record.js';
import { TournamentStore } from '../storage/tournament-store.js';
import { TournamentStream } from '../tournament-stream.js';
import type { myTable } from './my-table.operations.js';
import type { MyTable } from './my-table.shapes.js';

type Asked = InputOf<typeof myTable>;

@Injectable()
export class MyTableService {
  private readonly directories = new WeakMap<TournamentRecord, Directory>();
  /** Every viewer of a tournament wakes at the same moment, so their matches are read together. */
  private readonly matchReads = new Batcher((ids: string[]) => this.readMatches(ids));

  constructor(
    private readonly store: TournamentStore,
    private readonly calculator: Calculator,
    private readonly stream: TournamentStream,
    private readonly matches: MatchStore,
  ) {}

  async find(input: Asked, { caller }: Call): Promise<MyTable> {
    const playerId = actingPlayer(caller, input);
    return this.seenBy(caller, await this.store.find(input.tournamentId), playerId);
  }

  /** For the answer to a write, which has checked the caller's rights. It is not stored for retries. */
  async of(tournamentId: string, playerId: string): Promise<MyTable> {
    const record = await this.store.find(tournamentId);
    const view = await this.show(record, playerId);
    if (!view) throw notSignedUp(record, { role: 'NOBODY' });
    return view;
  }

  async open(input: Asked, { caller }: Call): Promise<Feed<MyTable>> {
    const playerId = actingPlayer(caller, input);
    const record = await this.store.find(input.tournamentId);
    await this.seenBy(caller, record, playerId);
    return (closed) => this.updates(record, playerId, closed);
  }

  /** It ends when the player is no longer in the tournament. */
  private async *updates(
    first: TournamentRecord,
    playerId: string,
    closed: AbortSignal,
  ): AsyncIterable<FeedItem<MyTable>> {
    const unversioned = (view: MyTable): MyTable => ({
      ...view,
      tournament: { ...view.tournament, version: 0 },
    });
    let sent: MyTable | undefined;
    for await (const record of this.stream.versions(first, closed)) {
      const view = await this.show(record, playerId, sent?.next);
      if (!view) return;
      if (sent && isSame(unversioned(sent), unversioned(view))) continue;
      sent = view;
      yield { data: view };
    }
  }

  private async seenBy(
    caller: Caller,
    record: TournamentRecord,
    playerId: string,
  ): Promise<MyTable> {
    const view = caller.appId === record.appId && (await this.show(record, playerId));
    if (!view) throw notSignedUp(record, caller);
    return view;
  }

  private async show(
    record: TournamentRecord,
    playerId: string,
    last?: NextStep,
  ): Promise<MyTable | undefined> {
    const directory = await this.directoryOf(record);
    const { names, lines, standings, waitingPositions } = directory;
    const entrant = directory.byPlayer.get(playerId);
    if (!entrant) return undefined;
    const next = await this.nextStep(directory, entrant, last);
    const { round = record.rounds.at(-1), table } = directory.placeOf(entrant) ?? {};
    const results = directory
      .appearancesOf(entrant)
      .filter((own) => !own.table || own.table.result)
      .map((own) => ({
        round: own.round.number,
        roundName: roundNameOf(own.round, record.rules),
        isBye: !own.table,
        table: own.table ? showTable({ round: own.round.number, table: own.table }, names) : null,
      }));
    const mayHaveGoneOn = record.status === 'FINISHED' || next.step === 'OUT';
    return {
      tournament: showTournament(record),
      entrant: showEntrant({ ...entrant, formerNames: [] }),
      next,
      roundName: round ? roundNameOf(round, record.rules) : null,
      table: round && table ? showTable({ round: round.number, table }, names) : null,
      waitingPosition: waitingPositions.get(entrant.id) ?? null,
      results,
      standing: lines.get(entrant.id) ?? null,
      entrantCount: standings.length,
      nextTournamentId: mayHaveGoneOn ? await this.store.idOfCup(record.id, playerId) : null,
    };
  }

  /** A stream stops reading a match once it is in play, or every result would cost a read a viewer. */
  private async nextStep(
    directory: Directory,
    entrant: EntrantState,
    last?: NextStep,
  ): Promise<NextStep> {
    const next = nextStepOf(directory, entrant);
    if (next.matchId === null || isSame(next, last)) return next;
    return nextStepOf(directory, entrant, await this.matchReads.add(next.matchId));
  }

  private async readMatches(ids: string[]): Promise<(MatchRecord | undefined)[]> {
    const records = await this.matches.findReadable([...new Set(ids)]);
    const byId = new Map(records.map((record) => [record.id, record]));
    return ids.map((id) => byId.get(id));
  }

  private async directoryOf(record: TournamentRecord): Promise<Directory> {
    const standings = await this.calculator.standings(record);
    const directory = this.directories.get(record) ?? new Directory(record, standings);
    this.directories.set(record, directory);
    return directory;
  }
}
