import type { AnyGame } from '../core/kit/game.js';
import { explainFault, namer } from '../core/verify/explain.js';
import type { Fault } from '../core/verify/fault.js';
import type { GameId } from '../games/catalogue.js';
import type { MatchView as AnyView } from '../server/matches/match.shapes.js';
import type { Checking } from './audit.js';
import type { RollbookError } from './error.js';
import type { Evidence } from './evidence.js';
import type { MatchContext } from './match-context.js';
import type { Match } from './match.js';
import { Replica } from './replica.js';
import type { Entry, MatchView } from './types.js';
import { type Connection, Watchers } from './watchers.js';
import { WitnessCheck, type WitnessReport } from './witness-check.js';

export interface MatchUpdate<G extends GameId<Added> = GameId, Added extends AnyGame = never> {
  view: MatchView<G, Added>;
  /** Those that are new since the update before; none when only the connection changed. */
  entries: Entry<G, Added>[];
  fault: Fault | undefined;
  connection: Connection;
  /** Why the stream was refused, when `connection` is `FAILED`. */
  error: RollbookError | undefined;
}

/** The half of a `Match` that reads, verifies and watches it. */
export abstract class FollowedMatch<G extends GameId<Added>, Added extends AnyGame> {
  readonly #context: MatchContext;
  readonly #replica: Replica;
  readonly #witnesses: WitnessCheck;
  readonly #watchers: Watchers<MatchUpdate>;

  protected constructor(context: MatchContext, view: AnyView) {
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
    this.#watchers = new Watchers(context, this.#replica, () => this.#tell([]));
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
    return this.mine?.seat;
  }

  get isMyTurn(): boolean {
    return this.#replica.view.turnSeat === this.mySeat;
  }

  get hasEnded(): boolean {
    return this.#replica.view.endReason !== null;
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

  // Getters and not fields, or an app that logs its match would print the seat's secret key.
  protected get replica(): Replica {
    return this.#replica;
  }

  protected get witnessCheck(): WitnessCheck {
    return this.#witnesses;
  }

  protected get mine(): AnyView['seats'][number] | undefined {
    return this.#replica.view.seats.find(({ player }) => player.id === this.#context.playerId);
  }

  #tell(entries: Entry[]): void {
    const { connection, error } = this.#watchers;
    const view = this.#replica.view as MatchView;
    this.#watchers.tell({ view, entries, fault: this.fault, connection, error });
  }
}
