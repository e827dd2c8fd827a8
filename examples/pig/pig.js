// Pig: roll one die as often as you dare, and bank the sum. A 1 loses the turn's points.
import {
  addScore,
  defineGame,
  eventShape,
  leaveTable,
  Refusal,
  scoreOf,
  seatAfter,
  update,
  wholeNumber,
  winOutright,
  z,
} from 'rollbook/game';

const ROLL = { move: 'roll', input: {} };
const BANK = { move: 'bank', input: {} };

const shapes = {
  options: z.strictObject({
    target: wholeNumber(10, 500).default(100).describe('The first to reach it wins.'),
  }),
  state: z.object({
    turnPoints: z.int().describe("This turn's points, not yet banked."),
  }),
  event: z.discriminatedUnion('type', [
    eventShape('piggedOut', 'A 1 ended the turn.', {
      lost: z.int().describe("The turn's points that were lost."),
    }),
    eventShape('banked', "The turn's points were added to the total.", {
      points: z.int().describe('The points banked.'),
    }),
  ]),
  moves: {
    roll: z.strictObject({}).describe('Roll the die.'),
    bank: z.strictObject({}).describe("Add the turn's points to your total and end the turn."),
  },
};

const words = {
  summary: 'Roll one die as often as you dare. A 1 loses the turn.',
  rules: [
    "Roll the die, and its face is added to your turn's points. Roll again, or bank them.",
    "A 1 loses the turn's points and ends the turn. The first to bank {options.target} wins.",
  ],
  scoring: [
    { what: '2, 3, 4, 5 or 6', worth: 'Its face' },
    { what: '1', worth: 'Loses the turn' },
  ],
  prompt: [['Bank {turnPoints}, or roll on and lose them on a 1.', 'Roll the die.']],
  ending: 'The first to bank {options.target} wins.',
  options: { target: 'Points to win' },
  moves: { roll: 'Roll', bank: { label: 'Bank', deed: 'banked' } },
  events: {
    piggedOut: ['pigged out, losing {lost}', 'pigged out'],
    banked: '{points:point/points}',
  },
  state: { turnPoints: 'This turn' },
};

function passTurn(position) {
  const turnSeat = seatAfter(position, position.turnSeat);
  return update({ ...position, turnSeat }, { turnPoints: 0 });
}

function roll(position, [face]) {
  const { turnPoints } = position.state;
  return face === 1
    ? { position: passTurn(position), events: [{ type: 'piggedOut', lost: turnPoints }] }
    : { position: update(position, { turnPoints: turnPoints + face }), events: [] };
}

function bank(position) {
  const { state, options, turnSeat } = position;
  if (state.turnPoints === 0) return new Refusal('there is nothing to bank: roll first');
  const next = passTurn(addScore(position, turnSeat, state.turnPoints));
  return {
    position: scoreOf(next, turnSeat) >= options.target ? winOutright(next, turnSeat) : next,
    events: [{ type: 'banked', points: state.turnPoints }],
  };
}

// The solver plays alone, to finish in the fewest turns. `turns[n]` is how many it expects to take
// when it needs n more points.

const turnsAfterBank = (turns, needed, points) => turns[Math.max(0, needed - points)];

/** The turns still to come after this one, if the die is rolled with `points` in hand. */
function turnsAfterRoll(turns, needed, points) {
  const best = [];
  const rolling = (held) =>
    [2, 3, 4, 5, 6].reduce((total, face) => total + (best[held + face] ?? 0), turns[needed]) / 6;
  for (let held = needed - 1; held > points; held--) {
    best[held] = Math.min(rolling(held), turnsAfterBank(turns, needed, held));
  }
  return rolling(points);
}

const solver = {
  solve({ target }) {
    const turns = [0];
    for (let needed = 1; needed <= target; needed++) {
      // A 1 leads back to the same position, so the value is found by repeating until it settles.
      turns[needed] = turns[needed - 1];
      for (let before; !(Math.abs(turns[needed] - before) < 1e-9);) {
        before = turns[needed];
        turns[needed] = 1 + turnsAfterRoll(turns, needed, 0);
      }
    }
    return turns;
  },
  oddsShape: z.object({ meanTurns: z.number().describe('The mean turns to reach the target.') }),
  odds: (turns, { target }) => ({ meanTurns: turns[target] }),
  appraise(turns, position) {
    const needed = position.options.target - scoreOf(position, position.turnSeat);
    const after = { roll: turnsAfterRoll, bank: turnsAfterBank };
    const { turnPoints } = position.state;
    return { unit: 'TURNS', valueOf: ({ move }) => -1 - after[move](turns, needed, turnPoints) };
  },
};

function casualMove(position) {
  const { state, options, turnSeat } = position;
  const enough = Math.min(20, options.target - scoreOf(position, turnSeat));
  return state.turnPoints < enough ? ROLL : BANK;
}

export const pig = defineGame({
  id: 'pig',
  name: 'Pig',
  rulesVersion: 1,
  shapes,
  words,
  presets: { short: { target: 30 } },
  rollLimit: ({ target }, seatCount) => 5 * target * seatCount,
  start: (opening) => ({ ...opening, state: { turnPoints: 0 } }),
  legalMoves: ({ state: { turnPoints } }) =>
    turnPoints === 0 ? [ROLL] : [ROLL, { ...BANK, points: turnPoints }],
  diceCount: () => 1,
  play: (position, { move }, dice) => (move === 'roll' ? roll(position, dice) : bank(position)),
  leave: (position, seat) => leaveTable(position, seat, passTurn),
  strategy: { casualMove, solver },
  // The solver's thread loads the game from here.
  file: import.meta.url,
});
