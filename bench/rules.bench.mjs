// The rules alone: list the legal moves, pick one at random and play it. No log, hashes or server.
import { openingPosition, resolveOptions } from '../dist/core/play/setup.js';
import { games } from '../dist/games/catalogue.js';
import { report } from './support/report.mjs';

const SEATS = 4;
const WARM_UP_MOVES = 50_000;
const MOVES = 200_000;

const below = (count) => Math.floor(Math.random() * count);

function play(game, moves) {
  const options = resolveOptions(game);
  let position;
  for (let made = 0; made < moves; made++) {
    if (position?.ending !== null) position = openingPosition(game, options, SEATS, 'SERVER');
    const legalMoves = game.legalMoves(position);
    const move = legalMoves[below(legalMoves.length)];
    const count = move.move === 'roll' ? game.diceCount(position, move.input) : 0;
    const dice = [];
    while (dice.length < count) dice.push(1 + below(6));
    position = game.play(position, move, dice).position;
  }
}

const rows = games.map((game) => {
  play(game, WARM_UP_MOVES);
  const began = performance.now();
  play(game, MOVES);
  const seconds = (performance.now() - began) / 1000;
  return { name: game.name, value: MOVES / seconds, unit: 'moves/s', atLeast: 100_000 };
});
report('Rules, with legalMoves before every move', rows);
