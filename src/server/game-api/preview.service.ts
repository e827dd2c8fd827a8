import { Injectable } from '@nestjs/common';
import { type MoveCommand, resultOf, turnSeatOf } from '../../core/play/match.js';
import { move as decideMove } from '../../core/play/move.js';
import type { Call, InputOf, OutputOf } from '../api/operation.js';
import { GameRegistry } from '../matches/game-registry.js';
import { MatchQueries } from '../matches/match-queries.js';
import { accepted, ApiError } from '../platform/errors.js';
import type { movePreview } from './preview.operations.js';

/** Tries a move with physical dice. It reads no secret and stores nothing. */
@Injectable()
export class PreviewService {
  constructor(
    private readonly queries: MatchQueries,
    private readonly games: GameRegistry,
  ) {}

  async preview(
    { matchId, move, input = {}, dice: thrown }: InputOf<typeof movePreview>,
    { caller }: Call,
  ): Promise<OutputOf<typeof movePreview>> {
    const { state } = await this.queries.readable(matchId, caller);
    if (state.setup.diceSource === 'SERVER') refuseServerDice();
    if (thrown && move !== 'roll') {
      throw new ApiError('VALIDATION_FAILED', "dice: is for a roll; a move's own go in input");
    }
    const seat = turnSeatOf(state) ?? 0;
    const command: MoveCommand = { type: 'move', seat, by: 'APP', move, input, thrown };
    const game = this.games.rulesOf(state.setup);
    const surroundings = { game, at: state.head.at, linkAt: refuseServerDice };
    const after = { ...state, ...accepted(decideMove(state, command, surroundings)).changes };
    const { scores, places } = resultOf(after);
    const endsMatch = Boolean(after.position?.ending);
    return { seq: state.head.seq, endsMatch, scores: [...scores], places: [...places] };
  }
}

function refuseServerDice(): never {
  throw new ApiError('WRONG_STATUS', 'only a move with physical dice can be previewed');
}
