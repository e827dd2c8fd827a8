import { playMove } from '../../core/bots/simulation.js';
import { type Game, MAX_ROLL_LIMIT } from '../../core/kit/game.js';
import { openingPosition, rollLimitOf } from '../../core/play/setup.js';
import { RandomPlay } from './random-play.js';
import { must, type Trial } from './trial.js';

const MAX_TRIES = 100;

/** The roll limit is a safety net, which ordinary play must stay well clear of. */
export function checkOrdinaryMatch(trial: Trial, game: Game, seed: number): void {
  const random = new RandomPlay(seed);
  let { options, seats } = random.setupOf(game);
  // A limit that the engine had to cap promises nothing, so other options are tried first.
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    if (rollLimitOf(game, options, seats) < MAX_ROLL_LIMIT) break;
    ({ options, seats } = random.setupOf(game));
  }
  const limit = rollLimitOf(game, options, seats);
  let position = openingPosition(game, options, seats, 'SERVER');
  for (let rolls = 0; position.ending === null && rolls < limit / 2;) {
    trial.position = position;
    const move = random.ordinaryMove(game.legalMoves(position));
    trial.countMove(move.move);
    ({ position } = playMove(game, position, move, (count) => random.dice(count)));
    if (move.move === 'roll') rolls++;
  }
  must(
    position.ending === 'PLAYED_OUT',
    `ordinary play must end, as PLAYED_OUT, within half of the rollLimit of ${limit}`,
  );
}
