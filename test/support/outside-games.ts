// Games as other people write them.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  addScore,
  defineGame,
  finish,
  leaveTable,
  seatAfter,
  z,
} from '../../src/core/kit/index.js';
import { useConsumer } from './consumer.js';

/** The example, which gets the built kit: to the sources under test, another copy of the package. */
export async function usePig() {
  const file = join(useConsumer().folder, 'pig.js');
  cpSync('examples/pig/pig.js', file);
  return (await import(pathToFileURL(file).href)).pig;
}

const passTurn = (position) => ({ ...position, turnSeat: seatAfter(position, position.turnSeat) });

/** The least that a game can be: no options, presets, state, events, words or solver. */
export const highRoll = defineGame({
  id: 'highroll',
  name: 'High Roll',
  rulesVersion: 1,
  shapes: { moves: { roll: z.strictObject({}).describe('Roll the die.') } },
  rollLimit: () => 100,
  start: (opening) => ({ ...opening, state: {} }),
  legalMoves: () => [{ move: 'roll', input: {} }],
  diceCount: () => 1,
  play(position, _move, [face]) {
    const next = passTurn(addScore(position, position.turnSeat, face));
    return { position: next.scores[next.turnSeat] ? finish(next, 'PLAYED_OUT') : next, events: [] };
  },
  leave: (position, seat) => leaveTable(position, seat, passTurn),
  strategy: { casualMove: () => ({ move: 'roll', input: {} }) },
});

/** The game, with `change` applied to each step that its rules give. */
export function withSteps(game, change) {
  const play = (...given) => {
    const step = game.play(...given);
    return step.position ? change(step, ...given) : step;
  };
  return { ...game, play };
}
