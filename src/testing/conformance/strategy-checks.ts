// What holds for every game's strategy, whatever its options.
import { Expert } from '../../core/bots/expert.js';
import { type Player, playMatch, seededDice } from '../../core/bots/simulation.js';
import { Refusal } from '../../core/kit/refusal.js';
import { bestOf, type PlayableGame, type Solver, unitShape } from '../../core/kit/strategy.js';
import type { Setup } from '../../core/log/entry.shapes.js';
import { resolveOptions } from '../../core/play/setup.js';
import { SEAT_COUNTS } from '../../core/soundness/game-faults.js';
import { fieldSchemasOf } from '../../core/words/game-schemas.js';
import { type TableSetup, usualSetupOf } from './random-play.js';
import { Random, rangeOf } from './random.js';
import { must, type Trial } from './trial.js';

const MAX_TRIES = 100;
const CASUAL_MATCHES = 30;

/** A move that the rules refuse throws. */
export function checkUnusualOptions(trial: Trial, game: PlayableGame, seed: number): void {
  const { options, seats } = unusualSetupOf(game, new Random(seed));
  trial.tried = { options };
  const players = Array<Player>(seats).fill(casualOf(trial, game));
  const { solver } = game.strategy;
  if (solver) players[1] = watched(trial, expertOf(game, solver, options));
  const shortened = { ...game, rollLimit: () => 400 };
  const { position } = playMatch(shortened, options, players, seededDice(seed));
  must(position.places.includes(1), 'a match must end with a seat in first place');
}

export function checkCasualMatches(trial: Trial, game: PlayableGame): void {
  const { options, seats } = usualSetupOf(game);
  const players = Array<Player>(seats).fill(casualOf(trial, game));
  const dice = seededDice(5);
  for (let match = 0; match < CASUAL_MATCHES; match++) {
    const { ending } = playMatch(game, options, players, dice).position;
    must(ending === 'PLAYED_OUT', `casualMove must play a match out, but one ended as ${ending}`);
  }
}

function casualOf(trial: Trial, { strategy }: PlayableGame): Player {
  return watched(trial, (position) => strategy.casualMove(position));
}

function watched(trial: Trial, player: Player): Player {
  return (position) => {
    trial.at(position);
    const move = player(position);
    trial.tried = move;
    must(move?.input, 'a strategy must give { move, input }');
    trial.countMove(move.move);
    return move;
  };
}

function expertOf(game: PlayableGame, solver: Solver, options: Setup['options']): Player {
  // As it crosses from the solver's thread.
  const solution = structuredClone(solver.solve(options));
  const issue = solver.oddsShape.strict().safeParse(solver.odds(solution, options)).error
    ?.issues[0];
  must(!issue, `odds must fit oddsShape: ${issue?.path.join('.')}: ${issue?.message}`);
  const expert = new Expert(game, solver, solution);
  return (position) => {
    const { unit, moves } = expert.advise(position);
    must(unitShape.safeParse(unit).success, `unit must be one of ${unitShape.options.join(', ')}`);
    must(
      moves.every(({ value }) => Number.isFinite(value)),
      'appraise must give every legal move a finite value',
    );
    return bestOf(moves, ({ value }) => value);
  };
}

/** Each option at one of its extremes or choices. */
function unusualSetupOf(game: PlayableGame, random: Random): TableSetup {
  const choices = fieldSchemasOf(game.shapes.options).map(([name, schema]): [string, unknown[]] => {
    const extremes = schema.type === 'integer' ? rangeOf(schema) : [];
    const others = schema.type === 'boolean' ? [true, false] : [...extremes, schema.default];
    return [name, schema.enum ?? others];
  });
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const picked = choices.map(([name, values]) => [name, random.pick(values)] as const);
    const options = resolveOptions(game, undefined, Object.fromEntries(picked));
    if (options instanceof Refusal) continue;
    const seats = [3, 10, ...SEAT_COUNTS].find((count) => !game.checkSeats?.(options, count));
    if (seats) return { options, seats };
  }
  return usualSetupOf(game);
}
