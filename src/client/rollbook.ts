import type { AnyGame } from '../core/kit/game.js';
import type { FindGame } from '../core/verify/log-verifier.js';
import { catalogueWith, type GameId } from '../games/catalogue.js';
import { Api } from './api.js';
import type { Answer } from './commands.js';
import type { MatchContext } from './match-context.js';
import { keepTaken, type MatchFiles, MatchFileStore } from './match-files.js';
import { Match } from './match.js';
import { freshOffer, type Offered, sendOffer } from './offer.js';
import { logFault, logUnsignedMove, type OpenOptions, type RollbookOptions } from './options.js';
import { checkSeedMoved, waitForStart } from './queue.js';
import { SigningKeys } from './signing-keys.js';
import type { CreateInput, Input, Output } from './types.js';
import { requiredWitness, Witness } from './witnesses.js';

export type Player = Output<'GET /v1/me'>;

export type SignedIn<Added extends AnyGame = never> = Rollbook<Added> & {
  key: string;
  player: Player;
};

/** One caller of one server. */
export class Rollbook<Added extends AnyGame = never> extends Api {
  readonly #options: RollbookOptions<AnyGame>;
  readonly #findGame: FindGame;
  readonly #witnesses: MatchContext['witnesses'];
  #keys: SigningKeys;
  #files: MatchFileStore;
  #actingFor: { playerId?: string } = {};
  #self: { playerId?: string } | undefined;

  constructor(options: RollbookOptions<Added>) {
    super(options);
    this.#options = options;
    this.#findGame = catalogueWith(options.games).find;
    this.#keys = new SigningKeys(options.keys);
    this.#witnesses = (options.witnesses ?? []).map((each) =>
      typeof each === 'string'
        ? new Witness(each, { fetch: options.fetch })
        : requiredWitness(each),
    );
    this.#files = new MatchFileStore(options.storage);
  }

  /**
   * Makes a player, and gives a client that plays as them. With an `externalId`, which is for secret
   * keys, it finds a known player, and `name` may be undefined to keep theirs.
   */
  async signIn(
    name: string | undefined,
    account: Omit<Input<'POST /v1/players'>, 'name'> = {},
  ): Promise<SignedIn<Added>> {
    const { externalId, guestToken } = account;
    return this.#signedIn(await this.request('POST /v1/players', { name, externalId, guestToken }));
  }

  /** Gives a client that plays as the holder of an ID token from the app's OpenID Connect provider. */
  async signInWithIdToken(
    idToken: string,
    options: Omit<Input<'POST /v1/players/sign-in'>, 'idToken'> = {},
  ): Promise<SignedIn<Added>> {
    return this.#signedIn(await this.request('POST /v1/players/sign-in', { ...options, idToken }));
  }

  /** For a secret key: a client that joins and moves for this player, and is checked as they would be. */
  actingFor(playerId: string): Rollbook<Added> {
    const client = this.#as(playerId, this.key);
    client.#actingFor = { playerId };
    return client;
  }

  /** Makes a match, and so fixes its dice. The host joins like anyone else. */
  async create<G extends GameId<Added>>(
    game: G,
    input: CreateInput<G, Added> = {},
  ): Promise<Match<G, Added>> {
    const route = `POST /v1/games/${encodeURIComponent(game) as GameId}/matches` as const;
    const answer = await this.request(route, { ...this.#actingFor, ...(input as object) });
    return this.#load<G>(answer.match.id, () => answer);
  }

  /** Reads and verifies a match as far as it has gone, to watch it or to go on playing. */
  open<G extends GameId<Added> = GameId<Added>>(
    id: string,
    options: OpenOptions = {},
  ): Promise<Match<G, Added>> {
    const codes = {
      inviteCode: options.inviteCode ?? undefined,
      spectatorCode: options.spectatorCode ?? undefined,
    };
    const read = async (): Promise<Answer> => ({
      entries: [],
      match: await this.request('GET /v1/matches/{id}', { id, ...codes }),
    });
    return this.#load<G>(id.toLowerCase(), read, codes);
  }

  /** Opens a match and takes a seat in it. */
  async join<G extends GameId<Added> = GameId<Added>>(
    id: string,
    options?: OpenOptions,
  ): Promise<Match<G, Added>> {
    const match = await this.open<G>(id, options);
    await match.join();
    return match;
  }

  /** Takes a seat among strangers, in the open lobby of this kind or in a new one. */
  quickMatch<G extends GameId<Added>>(
    game: G,
    kind: Pick<Input<'POST /v1/games/{game}/quick-match'>, 'preset' | 'seatCount'> = {},
  ): Promise<Match<G, Added>> {
    return this.#enter<G>((offered) =>
      this.request('POST /v1/games/{game}/quick-match', {
        game,
        ...kind,
        ...offered,
        ...this.#actingFor,
      }),
    );
  }

  /** Waits in a queue, and gives the match once it has started. Aborting leaves the queue. */
  async joinQueue<G extends GameId<Added> = GameId<Added>>(
    queueId: string,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<Match<G, Added>> {
    signal?.throwIfAborted();
    const place = { queueId, ...this.#actingFor };
    const { answer, files: lobby } = await this.#offer((offered) =>
      this.request('POST /v1/queues/{queueId}/join', { ...place, ...offered }),
    );
    const { id, status, receipt } = answer.match;
    if (status !== 'LOBBY') return this.#load<G>(id, () => answer, undefined, lobby);
    await lobby.file.keep({ lobbyReceipts: [receipt] });
    const started = { entries: [], match: await waitForStart(this, place, signal) };
    if (started.match.id === id) return this.#load<G>(id, () => started, undefined, lobby);

    // The player was moved, and their seed and key must have gone with them.
    const files = await this.#filesOf(started.match.id);
    await lobby.keyFile.load();
    await files.keyFile.keep({ secretKeys: lobby.keyFile.saved.secretKeys });
    const match = await this.#load<G>(started.match.id, () => started, undefined, files);
    const seeds = lobby.file.evidence.seeds.slice(-1);
    for (const seed of seeds) checkSeedMoved(seed, match.id, match.entries);
    await files.file.keep({ seeds });
    return match;
  }

  #signedIn({ player, token }: Output<'POST /v1/players'>): SignedIn<Added> {
    return Object.assign(this.#as(player.id, token), { player }) as SignedIn<Added>;
  }

  #as(playerId: string, key: string | undefined): Rollbook<Added> {
    const client = new Rollbook({ ...(this.#options as RollbookOptions<Added>), key });
    client.#keys = this.#keys;
    client.#files = this.#files;
    client.#self = { playerId };
    return client;
  }

  async #playerId(): Promise<string | undefined> {
    if (!this.#self) {
      const isPlayer = this.key && (await this.request('GET /v1/app')).keyRole === null;
      this.#self = isPlayer ? { playerId: (await this.request('GET /v1/me')).id } : {};
    }
    return this.#self.playerId;
  }

  /** Joins a lobby that the server picks. */
  async #enter<G extends GameId<Added>>(
    join: (offered: Offered) => Promise<Answer>,
  ): Promise<Match<G, Added>> {
    const { answer, files } = await this.#offer(join);
    return this.#load<G>(answer.match.id, () => answer, undefined, files);
  }

  /** A player who had the seat already gives it no new seed or key. */
  async #offer(
    join: (offered: Offered) => Promise<Answer>,
  ): Promise<{ answer: Answer; files: MatchFiles }> {
    let offer = freshOffer(this.#options.signMoves ?? true);
    const answer = await sendOffer(offer, join, (made) => (offer = made));
    const files = await this.#filesOf(answer.match.id);
    if (answer.entries.length > 0) await keepTaken(offer, files);
    return { answer, files };
  }

  async #filesOf(matchId: string): Promise<MatchFiles> {
    return this.#files.open(matchId, await this.#playerId());
  }

  async #load<G extends GameId<Added>>(
    matchId: string,
    read: () => Answer | Promise<Answer>,
    codes?: Pick<MatchContext, 'inviteCode' | 'spectatorCode'>,
    files?: MatchFiles,
  ): Promise<Match<G, Added>> {
    const {
      onFault = logFault,
      onUnsignedMove = logUnsignedMove,
      signMoves = true,
    } = this.#options;
    const playerId = await this.#playerId();
    // Read before the match is: a receipt that another tab saves meanwhile could be ahead of it.
    const { file, keyFile } = files ?? (await this.#filesOf(matchId));
    const context: MatchContext = {
      ...{ keyFile, signMoves, onUnsignedMove },
      ...{ api: this, keys: this.#keys, file, matchId, ...codes, playerId, onFault },
      findGame: this.#findGame,
      witnesses: this.#witnesses,
      actingFor: this.#actingFor,
      enter: (join) => this.#enter(join) as never,
      open: (id) => this.open(id) as never,
    };
    return Match.load<G, Added>(context, await read());
  }
}
