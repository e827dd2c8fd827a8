import type { Game, LegalMove, Move, Position } from '../kit/game.js';
import { Refusal } from '../kit/refusal.js';
import { bestOf, type Solver, type Strategy, type Unit } from '../kit/strategy.js';

export interface Advice {
  unit: Unit;
  /** Every legal move, in the order of `legalMoves`. */
  moves: (LegalMove & { value: number; best: boolean })[];
}

export function solverOf({ name }: Game, { solver }: Strategy): Solver | Refusal {
  const detail = `${name} has not been solved, so it has no expert bot and no advice`;
  return solver ?? new Refusal(detail, 'VALIDATION_FAILED');
}

/** A game with one set of options solved. It takes the move of the highest value. */
export class Expert {
  constructor(
    private readonly game: Game,
    private readonly solver: Solver,
    private readonly solution: unknown,
  ) {}

  advise(position: Position): Advice {
    const { unit, valueOf } = this.solver.appraise(this.solution, position);
    const moves = this.game.legalMoves(position).map((move) => ({ ...move, value: valueOf(move) }));
    const best = bestOf(moves, ({ value }) => value);
    return { unit, moves: moves.map((move) => ({ ...move, best: move === best })) };
  }

  move(position: Position): Move {
    const moves = this.game.legalMoves(position);
    if (moves.length === 1 && moves[0]) return moves[0];
    return bestOf(moves, this.solver.appraise(this.solution, position).valueOf);
  }
}
