import { Injectable } from '@nestjs/common';
import { apply } from '../../core/play/apply.js';
import { resultOf } from '../../core/play/match.js';
import type { CallOf, InputOf } from '../api/operation.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchPresenter } from '../matches/match-presenter.js';
import { MatchStore } from '../matches/storage/match-store.js';
import { accepted } from '../platform/errors.js';
import { Outbox } from '../platform/outbox.js';
import { RulingEffect } from '../tournaments/ruling-effect.js';
import { alreadyRuled } from './dispute-commands.js';
import { DisputeQueries } from './dispute-queries.js';
import type { disputeRulingPreview } from './dispute.operations.js';
import type { RulingPreview } from './ruling-preview.shapes.js';

/** A void reveals the next link, which a preview must not so much as work out. */
const NO_LINK = '0'.repeat(64);

@Injectable()
export class RulingPreviewer {
  constructor(
    private readonly disputes: DisputeQueries,
    private readonly store: MatchStore,
    private readonly presenter: MatchPresenter,
    private readonly games: GameRegistry,
    private readonly outbox: Outbox,
    private readonly effect: RulingEffect,
  ) {}

  async preview(
    { disputeId, ...decision }: InputOf<typeof disputeRulingPreview>,
    { caller }: CallOf<typeof disputeRulingPreview>,
  ): Promise<RulingPreview> {
    const { matchId, status } = await this.disputes.readable(disputeId, caller);
    if (status !== 'OPEN') throw alreadyRuled();
    const record = await this.store.find(matchId);
    const { state } = record;
    const ruling = accepted(
      apply(
        state,
        { type: 'rule', dispute: disputeId, by: caller.id, ...decision },
        { game: this.games.rulesOf(state.setup), at: state.head.at, linkAt: () => NO_LINK },
      ),
    );
    // Or the ending of a match that has only just ended would pass for the ruling's doing.
    await this.outbox.flush(matchId);
    const { scores, places } = resultOf(ruling.match);
    const { seats } = await this.presenter.view(record, caller);
    return {
      seq: state.head.seq,
      statusBefore: state.status,
      status: ruling.match.status,
      seats: seats.map(({ seat, player, left, score, place }) => ({
        ...{ seat, player, left, scoreBefore: score, placeBefore: place },
        ...{ score: scores[seat] ?? 0, place: places[seat] ?? null },
      })),
      tournament: await this.effect.of(state, ruling),
    };
  }
}
