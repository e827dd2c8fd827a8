import type { AnyGame } from '../core/kit/game.js';
import type { BotLevel } from '../core/log/entry.shapes.js';
import { explainFault, namer } from '../core/verify/explain.js';
import type { Fault } from '../core/verify/fault.js';
import type { GameId } from '../games/catalogue.js';
import type { MatchView as AnyView } from '../server/matches/match.shapes.js';
import type { Checking } from './audit.js';
import { type Answer, Commands } from './commands.js';
import type { RollbookError } from './error.js';
import type { Evidence } from './evidence.js';
import type { Offered } from './offer.js';
import { type Chooser, playOut } from './play-out.js';
import { Replica, type Sources } from './replica.js';
import type { Entry, Input, LegalMove, MatchView, MoveInput, MoveName, Output } from './types.js';
import { type Connection, Watchers } from './watchers.js';
import { WitnessCheck, type WitnessReport } from './witness-check.js';

export interface MatchContext extends Sources {
  signMoves: boolean;
  /** Sent with commands, when a secret key acts for that player. */
  actingFor: { playerId?: string };
  onFault: (fault: Fault, match: Match) => void;
  onUnsignedMove: (entry: Entry, match: Match) => void;
  enter: <G extends GameId<Added>, Added extends AnyGame>(
    join: (offered: Offered) => Promise<Answer>,
  ) => Promise<Match<G, Added>>;
  open: <G extends GameId<Added>, Added extends AnyGame>(
    matchId: string,
  ) => Promise<Match<G, Added>>;
}

export interface MatchUpdate<G extends GameId<Added> = GameId, Added extends AnyGame = never> {
  view: MatchView<G, Added>;
  /** Those that are new since the update before; none when only the connection changed. */
  entries: Entry<G, Added>[];
  fault: Fault | undefined;
  connection: Connection;
  /** Why the stream was refused, when `connection` is `FAILED`. */
  error: RollbookError | undefined;
}

/** One match, verified as it goes. It holds a connection only while it is watched or played. */
export class Match<G extends GameId<Added> = GameId, Added extends AnyGame = never> {
  readonly #context: MatchContext;
  readonly #replica: Replica;
  readonly #commands: Commands;
  readonly #witnesses: WitnessCheck;
  readonly #watchers: Watchers<MatchUpdate>;

  private constructor(context: MatchContext, view: AnyView) {
    this.#context = context;
    this.#replica = new Replica(context, view, {
      onView: (added) => {
        this.#witnesses.follow();
        this.#tell(added as Entry[]);
      },
      onFault: (fault) => queueMicrotask(() => context.onFault(fault, this as unknown as Match)),
      onUnsignedMove: (entry) =>
        queueMicrotask(() => context.onUnsignedMove(entry as Entry, this as unknown as Match)),
    });
    this.#witnesses = new WitnessCheck(context, this.#replica, () => this.#tell([]));
    this.#commands = new Commands(context, this.#replica, this.#witnesses);
    this.#watchers = new Watchers(context, this.#replica, () => this.#tell([]));
  }

  /** @internal Apps get their matches from a `Rollbook`. */
  static async load<G extends GameId<Added>, Added extends AnyGame>(
    context: MatchContext,
    { match, entries }: Answer,
  ): Promise<Match<G, Added>> {
    const loaded = new Match<G, Added>(context, match);
    await loaded.#replica.load(entries);
    await loaded.#witnesses.load();
    return loaded;
  }

  get id(): string {
    return this.#context.matchId;
  }

  /** The match as it stands. It is a new object after each change. */
  get view(): MatchView<G, Added> {
    return this.#replica.view as MatchView<G, Added>;
  }

  /** The whole log up to `view`. The list grows in place. */
  get entries(): readonly Entry<G, Added>[] {
    return this.#replica.entries as Entry<G, Added>[];
  }

  /** The first thing that the server said and that was false, or else why some of it is unchecked. */
  get fault(): Fault | undefined {
    return this.#replica.audit.fault;
  }

  /** `fault` for a player to read, with the name and the roll that it concerns. */
  get faultInWords(): string | undefined {
    const { entries, fault } = this.#replica.audit;
    const players = this.#replica.view.seats.map(({ player }) => player);
    const seats = players.map(({ id }) => ({ player: id }));
    const names = Object.fromEntries(players.map(({ id, name }) => [id, name]));
    return fault && explainFault(fault, { entries, seats, nameOf: namer(names, () => seats) });
  }

  /** What is still being verified. Without the game's rules it is `DICE`: no moves, state or scores. */
  get checking(): Checking {
    return this.#replica.audit.checking;
  }

  /** Rolls 1 to this were recomputed here from the commitment and the seeds. 0 with physical dice. */
  get verifiedRolls(): number {
    return this.#replica.audit.verifiedRolls;
  }

  /** Whether this client holds the key of the player's seat, and so signs their moves. */
  get isSigning(): boolean {
    return this.#replica.signer.isSigning;
  }

  /** Moves in the player's name that this client's key did not sign. They may be from another device. */
  get unsignedMoves(): readonly Entry<G, Added>[] {
    return this.#replica.signer.unsignedMoves as Entry<G, Added>[];
  }

  /** What the witnesses of the option `witnesses` last said. Undefined without that option. */
  get witnessReport(): WitnessReport | undefined {
    return this.#witnesses.report;
  }

  get evidence(): Evidence {
    return this.#context.file.evidence;
  }

  get mySeat(): number | undefined {
    return this.#mine?.seat;
  }

  get isMyTurn(): boolean {
    return this.#replica.view.turnSeat === this.mySeat;
  }

  get hasEnded(): boolean {
    return this.#replica.view.endReason !== null;
  }

  get #mine(): AnyView['seats'][number] | undefined {
    return this.#replica.view.seats.find(({ player }) => player.id === this.#context.playerId);
  }

  /** Follows the match live, and calls the listener on every change. Gives the function that stops it. */
  watch(listener: (update: MatchUpdate<G, Added>) => void): () => void {
    return this.#watchers.add((update) => listener(update as unknown as MatchUpdate<G, Added>));
  }

  /** Reads what has happened since, for apps that do not watch. */
  refresh(): Promise<void> {
    return this.#replica.refresh();
  }

  /** Asks the required witnesses now, as the SDK does by itself when a match stalls or ends. */
  async askWitnesses(): Promise<WitnessReport | undefined> {
    await this.#witnesses.closing;
    await this.#witnesses.ask();
    return this.#witnesses.report;
  }

  /** Takes a seat, unless the player has one. */
  async join(): Promise<void> {
    const { api, matchId, inviteCode, actingFor, signMoves } = this.#context;
    if (this.#mine?.joined) return;
    await this.#commands.seat(signMoves, (fresh) =>
      api.request('POST /v1/matches/{matchId}/join', {
        matchId,
        inviteCode,
        ...actingFor,
        ...fresh,
      }),
    );
  }

  addBot(level: BotLevel = 'CASUAL'): Promise<void> {
    const { api, matchId } = this.#context;
    return this.#commands.seat(false, (fresh) =>
      api.request('POST /v1/matches/{matchId}/bots', { matchId, level, ...fresh }),
    );
  }

  /** Starts with those who have joined. A match whose seats are all taken starts by itself. */
  start(): Promise<Entry<G, Added>[]> {
    const { api, matchId } = this.#context;
    return this.#command(api.request('POST /v1/matches/{matchId}/start', { matchId }));
  }

  /** Moves in the position that `view` shows: if the match has moved on, it fails as `STALE_SEQ`. */
  move(move: LegalMove<G, Added>): Promise<Entry<G, Added>[]>;
  move<Name extends MoveName<G, Added>>(
    name: Name,
    input?: MoveInput<G, Name, Added>,
  ): Promise<Entry<G, Added>[]>;
  move(given: unknown, fields?: unknown): Promise<Entry<G, Added>[]> {
    const { api, matchId, actingFor } = this.#context;
    const { game } = this.#replica.view;
    const { move, input } =
      typeof given === 'string' ? { move: given, input: fields } : (given as LegalMove);
    const route = `POST /v1/games/${game}/matches/{matchId}/${encodeURIComponent(move)}`;
    const moved = this.#commands.move(move, input ?? {}, (signed) =>
      api.request(route as `POST /v1/games/${GameId}/matches/{matchId}/roll`, {
        ...{ ...(input as object), ...actingFor, matchId },
        ...signed,
      }),
    );
    return moved as Promise<Entry<G, Added>[]>;
  }

  /** Asks `choose` for each of this player's moves, and gives the match once it has ended. */
  async play(
    choose: Chooser<G, Added>,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<MatchView<G, Added>> {
    const end = await playOut(this as unknown as Match, choose as unknown as Chooser, signal);
    await this.#witnesses.closing;
    return end as MatchView<G, Added>;
  }

  /** `seat` is for a secret key, or the host of a match with physical dice. */
  resign(input: { seat?: number } = {}): Promise<Entry<G, Added>[]> {
    const { api, matchId, actingFor, playerId } = this.#context;
    const send = (signed?: object): Promise<Answer> =>
      api.request('POST /v1/matches/{matchId}/resign', {
        matchId,
        ...actingFor,
        ...input,
        ...signed,
      });
    const isOwn = (input.seat ?? this.mySeat) === this.mySeat;
    if (!playerId || !isOwn || !this.isSigning) return this.#command(send());
    return this.#commands.resign(playerId, send) as Promise<Entry<G, Added>[]>;
  }

  /** Gives up a seat in the lobby. Unlike `resign`, it fails if the match has started. */
  decline(): Promise<Entry<G, Added>[]> {
    const { api, matchId, actingFor, playerId } = this.#context;
    const send = (signed?: object): Promise<Answer> =>
      api.request('POST /v1/matches/{matchId}/decline', { matchId, ...actingFor, ...signed });
    if (!playerId || !this.isSigning) return this.#command(send());
    return this.#commands.resign(playerId, send) as Promise<Entry<G, Added>[]>;
  }

  /** For the host: takes a player or a bot out of the lobby, for good. */
  remove(playerId: string): Promise<Entry<G, Added>[]> {
    const { api, matchId } = this.#context;
    return this.#command(api.request('POST /v1/matches/{matchId}/remove', { matchId, playerId }));
  }

  /** For the host: voids the lobby. */
  cancel(): Promise<Entry<G, Added>[]> {
    const { api, matchId } = this.#context;
    return this.#command(api.request('POST /v1/matches/{matchId}/cancel', { matchId }));
  }

  /** Takes back the latest move that `view` shows. Physical dice only. */
  undo(): Promise<Entry<G, Added>[]> {
    const { api, matchId } = this.#context;
    const sent = { matchId, expectedSeq: this.#replica.view.seq };
    return this.#command(api.request('POST /v1/matches/{matchId}/undo', sent), sent.expectedSeq);
  }

  /** Stops the clock. For the app's secret key, an organiser's or a referee's. */
  async pause(): Promise<void> {
    const { api, matchId } = this.#context;
    const match = await api.request('POST /v1/matches/{matchId}/pause', { matchId });
    await this.#replica.take({ entries: [], match });
  }

  /** Restarts the clock with the time that was left. */
  async resume(): Promise<void> {
    const { api, matchId } = this.#context;
    const match = await api.request('POST /v1/matches/{matchId}/resume', { matchId });
    await this.#replica.take({ entries: [], match });
  }

  /** What each legal move is worth: in `view`, or after the entry `seq`. */
  advice(seq = this.#replica.view.seq): Promise<Output<'GET /v1/matches/{matchId}/advice'>> {
    const { api, matchId } = this.#context;
    return api.request('GET /v1/matches/{matchId}/advice', { matchId, seq });
  }

  /** Complains about a roll or an entry, and hands in the newest receipt that was kept. */
  dispute(
    complaint: Omit<Input<'POST /v1/matches/{matchId}/disputes'>, 'matchId' | 'playerId'>,
  ): Promise<Output<'POST /v1/matches/{matchId}/disputes'>> {
    const { api, matchId, actingFor } = this.#context;
    const sent = { matchId, receipt: this.evidence.receipts.at(-1), ...actingFor, ...complaint };
    return api.request('POST /v1/matches/{matchId}/disputes', sent);
  }

  /** Joins the one rematch, which is made if need be. */
  async rematch(): Promise<Match<G, Added>> {
    const { api, matchId, actingFor, enter, open } = this.#context;
    const { rematchId } = this.#replica.view;
    const rematch = rematchId
      ? await open<G, Added>(rematchId)
      : await enter<G, Added>((offered) =>
          api.request('POST /v1/matches/{matchId}/rematch', { matchId, ...offered, ...actingFor }),
        );
    await rematch.join();
    return rematch;
  }

  /** The file that `rollbook verify` and `verifyExport` check. */
  export(): Promise<Output<'GET /v1/matches/{matchId}/export'>> {
    const { api, matchId, spectatorCode } = this.#context;
    return api.request('GET /v1/matches/{matchId}/export', { matchId, spectatorCode });
  }

  #command(sent: Promise<Answer>, expectedSeq?: number): Promise<Entry<G, Added>[]> {
    return this.#commands.run(sent, expectedSeq) as Promise<Entry<G, Added>[]>;
  }

  #tell(entries: Entry[]): void {
    const { connection, error } = this.#watchers;
    const view = this.#replica.view as MatchView;
    this.#watchers.tell({ view, entries, fault: this.fault, connection, error });
  }
}
