import type { AnyGame } from '../core/kit/game.js';
import type { BotLevel } from '../core/log/entry.shapes.js';
import type { GameId } from '../games/catalogue.js';
import type { MatchView as AnyView } from '../server/matches/match.shapes.js';
import { type Answer, Commands } from './commands.js';
import { FollowedMatch } from './followed-match.js';
import type { MatchContext } from './match-context.js';
import { type Chooser, playOut } from './play-out.js';
import type { Entry, Input, LegalMove, MatchView, MoveInput, MoveName, Output } from './types.js';

/** One match, verified as it goes. It holds a connection only while it is watched or played. */
export class Match<
  G extends GameId<Added> = GameId,
  Added extends AnyGame = never,
> extends FollowedMatch<G, Added> {
  readonly #context: MatchContext;
  readonly #commands: Commands;

  private constructor(context: MatchContext, view: AnyView) {
    super(context, view);
    this.#context = context;
    this.#commands = new Commands(context, this.replica, this.witnessCheck);
  }

  /** @internal Apps get their matches from a `Rollbook`. */
  static async load<G extends GameId<Added>, Added extends AnyGame>(
    context: MatchContext,
    { match, entries }: Answer,
  ): Promise<Match<G, Added>> {
    const loaded = new Match<G, Added>(context, match);
    await loaded.replica.load(entries);
    await loaded.witnessCheck.load();
    return loaded;
  }

  /** Takes a seat, unless the player has one. */
  async join(): Promise<void> {
    const { api, matchId, inviteCode, actingFor, signMoves } = this.#context;
    if (this.mine?.joined) return;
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
    const { game } = this.replica.view;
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
    await this.witnessCheck.closing;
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
    const sent = { matchId, expectedSeq: this.replica.view.seq };
    return this.#command(api.request('POST /v1/matches/{matchId}/undo', sent), sent.expectedSeq);
  }

  /** Stops the clock. For the app's secret key, an organiser's or a referee's. */
  async pause(): Promise<void> {
    const { api, matchId } = this.#context;
    const match = await api.request('POST /v1/matches/{matchId}/pause', { matchId });
    await this.replica.take({ entries: [], match });
  }

  /** Restarts the clock with the time that was left. */
  async resume(): Promise<void> {
    const { api, matchId } = this.#context;
    const match = await api.request('POST /v1/matches/{matchId}/resume', { matchId });
    await this.replica.take({ entries: [], match });
  }

  /** What each legal move is worth: in `view`, or after the entry `seq`. */
  advice(seq = this.replica.view.seq): Promise<Output<'GET /v1/matches/{matchId}/advice'>> {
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
    const { rematchId } = this.replica.view;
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
}
