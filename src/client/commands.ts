// Sends a match's commands, with the seeds, keys and signatures that hold the server to them.
import { Refusal } from '../core/kit/refusal.js';
import { withoutDefaults } from '../core/kit/shapes.js';
import type { Entry } from '../core/log/entry.shapes.js';
import { type Deed, resignation } from '../core/log/move-signature.js';
import { readReceipt } from '../core/log/receipt.js';
import { deedOfMove } from '../core/play/deed.js';
import type { MatchView } from '../server/matches/match.shapes.js';
import { hasCode, RollbookError } from './error.js';
import { freshOffer, type Offered, sendOffer } from './offer.js';
import type { News, Replica, Sources } from './replica.js';
import type { WitnessCheck } from './witness-check.js';

/** More than the seats of a match, each of which can make one try stale. */
const MAX_TRIES = 40;

export type Answer = News & { match: MatchView };
type Send<Fields> = (fields: Fields) => Promise<Answer>;
type Signed = { expectedSeq: number; signature?: string };

export class Commands {
  constructor(
    private readonly sources: Sources,
    private readonly replica: Replica,
    private readonly witnesses: WitnessCheck,
  ) {}

  async run(sent: Promise<Answer>, expectedSeq?: number): Promise<readonly Entry[]> {
    const { replica } = this;
    const answer = await sent.catch(async (error: unknown) => {
      // The roll may have been called, which the view should show.
      if (hasCode(error, 'UNAVAILABLE') && replica.view.witnesses?.length)
        await replica.refresh().catch(() => undefined);
      if (hasCode(error, 'UNAVAILABLE', 'NETWORK')) await this.witnesses.ask();
      if (!hasCode(error, 'STALE_SEQ')) throw error;
      await replica.refresh();
      if (expectedSeq !== undefined) replica.audit.checkMovedOn(replica.view, expectedSeq);
      throw error;
    });
    await replica.take(answer);
    return answer.entries;
  }

  /**
   * The seed is disclosed only while we hold a receipt for the entry before it. One that was refused
   * is known to the server, which could then seat someone to suit it, so it is never used again.
   */
  seat(signs: boolean, send: Send<Offered & { expectedSeq: number }>): Promise<void> {
    const { file, keyFile } = this.sources;
    const { audit } = this.replica;
    return this.#untilInPlace(async ({ seq: expectedSeq, receipt }) => {
      const offer = freshOffer(signs);
      if (audit.checking !== 'NOTHING') await file.keep({ lobbyReceipts: [receipt] });
      const sent = sendOffer(
        offer,
        (fields) => send({ ...fields, expectedSeq }),
        (made) => keyFile.keepOffer(made),
      );
      await this.run(sent, expectedSeq).catch(async (error: unknown) => {
        // With no answer, the seed may have been taken after all.
        const isRefused =
          error instanceof RollbookError && !hasCode(error, 'NETWORK', 'UNAVAILABLE');
        if (isRefused) await file.keep({ refusedSeeds: [offer.seed] });
        throw error;
      });
      audit.checkSeed(offer.seed, expectedSeq + 1);
      await file.keep({ seeds: [offer.seed] });
    });
  }

  /** Signed, unless the seat on turn is somebody else's, as it can be for a scorekeeper. */
  move(move: string, fields: object, send: Send<Signed>): Promise<readonly Entry[]> {
    const { view } = this.replica;
    const player = view.seats[view.turnSeat ?? -1]?.player.id;
    const isOwn = player !== undefined && player === this.sources.playerId;
    return this.#signed(isOwn ? this.#deedOf(player, move, fields) : undefined, view, send);
  }

  /** A resignation holds wherever the match has got to, so it is signed anew for each place. */
  resign(player: string, send: Send<Signed>): Promise<readonly Entry[]> {
    return this.#untilInPlace((view) => this.#signed(resignation(player), view, send));
  }

  async #signed(
    deed: Deed | undefined,
    { seq: expectedSeq, receipt }: MatchView,
    send: Send<Signed>,
  ): Promise<readonly Entry[]> {
    const { signer, audit } = this.replica;
    const head = readReceipt(receipt);
    const signature = deed && !(head instanceof Refusal) ? signer.sign(deed, head.hash) : undefined;
    if (!signature) return this.run(send({ expectedSeq }), expectedSeq);

    let isSigned = true;
    const sent = send({ expectedSeq, signature }).catch((error: unknown) => {
      // Only the game's rules tell how a move is spelt in the log. With them, a refusal stands.
      const isMisspelt = hasCode(error, 'VALIDATION_FAILED') && /^signature:/.test(error.detail);
      if (!isMisspelt || audit.checking === 'EVERYTHING') throw error;
      isSigned = false;
      return signer.sendUnsigned(expectedSeq + 1, () => send({ expectedSeq }));
    });
    const entries = await this.run(sent, expectedSeq);
    if (isSigned) await signer.checkLogged(expectedSeq + 1, signature);
    return entries;
  }

  /** The move as the server will read it and then log it. */
  #deedOf(player: string, move: string, fields: object): Deed {
    const { audit, view } = this.replica;
    const text = JSON.stringify(fields, (_, value: unknown) => value ?? undefined);
    const given = JSON.parse(text) as Deed['input'];
    const { dice, ...ofRoll } = given;
    const thrown = move === 'roll' && Array.isArray(dice) ? (dice as number[]) : undefined;
    const asGiven = { player, move, input: thrown ? ofRoll : given, dice: thrown ?? null };
    const { game } = audit;
    const shape = game && Object.hasOwn(game.shapes.moves, move) && game.shapes.moves[move];
    const input = shape ? withoutDefaults(shape).safeParse(asGiven.input).data : undefined;
    if (!game || !input) return asGiven;
    return deedOfMove(player, { move, input, thrown }, game, audit.positionAt(view.seq));
  }

  async #untilInPlace<T>(attempt: (view: MatchView) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      const { view } = this.replica;
      try {
        return await attempt(view);
      } catch (error) {
        const hasMovedOn = hasCode(error, 'STALE_SEQ') && this.replica.view.seq > view.seq;
        if (!hasMovedOn || tries === MAX_TRIES) throw error;
      }
    }
  }
}
