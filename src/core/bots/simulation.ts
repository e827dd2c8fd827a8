// Whole matches between bots, through the real rules but with seeded dice and no log.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { BotLevel, Setup } from '../log/entry.shapes.js';
import type { Game, Move, Position, Step } from '../kit/game.js';
import { stopAtRollLimit } from '../play/move.js';
import { Refusal } from '../kit/refusal.js';
import { openingPosition, rollLimitOf } from '../play/setup.js';
import type { Strategy } from '../kit/strategy.js';
import { Expert, solverOf } from './expert.js';
import { Mean } from './statistics.js';

export type Player = (position: Position) => Move;
export type Dice = (count: number) => number[];

export interface SimulatedMatch {
  position: Position;
  rolls: number;
  moves: number;
}

export function seededDice(seed: number): Dice {
  const generator = mersenne(seed);
  return (count) => Array.from({ length: count }, () => uniformInt(generator, 1, 6));
}

/** A player for each level. The game is solved once, and only if an expert is among them. */
export function playersOf(
  game: Game,
  strategy: Strategy,
  options: Setup['options'],
  levels: readonly BotLevel[],
): Player[] | Refusal {
  const casual: Player = (position) => strategy.casualMove(position);
  if (!levels.includes('EXPERT')) return levels.map(() => casual);
  const solver = solverOf(game, strategy);
  if (solver instanceof Refusal) return solver;
  const expert = new Expert(game, solver, solver.solve(options));
  return levels.map((level) => (level === 'EXPERT' ? (position) => expert.move(position) : casual));
}

export function playMove(game: Game, position: Position, move: Move, dice: Dice): Step {
  const count = move.move === 'roll' ? game.diceCount(position, move.input) : 0;
  const step = count instanceof Refusal ? count : game.play(position, move, dice(count));
  if (step instanceof Refusal) throw new Error(`a bot's ${move.move} was refused: ${step.detail}`);
  return step;
}

export function playMatch(
  game: Game,
  options: Setup['options'],
  players: readonly Player[],
  dice: Dice,
): SimulatedMatch {
  const rollLimit = rollLimitOf(game, options, players.length);
  let position = openingPosition(game, options, players.length, 'SERVER');
  let [rolls, moves] = [0, 0];
  for (let player = players[0]; player && !position.ending; player = players[position.turnSeat]) {
    const move = player(position);
    const step = playMove(game, position, move, dice);
    moves++;
    if (move.move === 'roll') rolls++;
    ({ position } = rolls === rollLimit ? stopAtRollLimit(game, step) : step);
  }
  return { position, rolls, moves };
}

/** Each seat's share of the win. Seats that share first place, as a team or by a tie, split it. */
export function winShares({ places }: Position): number[] {
  const winners = places.filter((place) => place === 1).length;
  return places.map((place) => (place === 1 ? 1 / winners : 0));
}

/** The first player's share of wins over two-seat matches, in which the two take turns to start. */
export function duel(
  game: Game,
  options: Setup['options'],
  [first, second]: readonly [Player, Player],
  { matches, seed }: { matches: number; seed: number },
): Mean {
  const dice = seededDice(seed);
  const wins = new Mean();
  for (let match = 0; match < matches; match++) {
    const seat = match % 2;
    const { position } = playMatch(
      game,
      options,
      seat === 0 ? [first, second] : [second, first],
      dice,
    );
    wins.add(winShares(position)[seat] ?? 0);
  }
  return wins;
}
