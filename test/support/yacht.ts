// Somebody else's game: no page has a board or the rules for it, and it has few words of its own.
import * as kit from '../../src/core/kit/index.js';

const { z, eventShape, facesShape, countOf, sum, update, Refusal } = kit;

const upper = (face) => (dice) => face * countOf(dice, face);
const pattern = (dice) => kit.FACES.map((face) => countOf(dice, face)).sort();
const run = (faces) => (dice) => (kit.ascending(dice).join('') === faces ? 30 : 0);
const SCORING = {
  ...Object.fromEntries(
    ['ONES', 'TWOS', 'THREES', 'FOURS', 'FIVES', 'SIXES'].map((box, at) => [box, upper(at + 1)]),
  ),
  FULL_HOUSE: (dice) => (pattern(dice).join('').endsWith('23') ? sum(dice) : 0),
  FOUR_OF_A_KIND: (dice) => 4 * (dice.find((face) => countOf(dice, face) >= 4) ?? 0),
  LITTLE_STRAIGHT: run('12345'),
  BIG_STRAIGHT: run('23456'),
  CHOICE: sum,
  YACHT: (dice) => (new Set(dice).size === 1 ? 50 : 0),
};
const BOXES = Object.keys(SCORING);
const box = z.enum(BOXES).describe('A box on the card.');
const byBox = (value) => Object.fromEntries(BOXES.map((name) => [name, value]));

const openBoxes = ({ state, turnSeat }) =>
  BOXES.filter((name) => state.cards[turnSeat][name] === null);

function passTurn(position) {
  const turnSeat = kit.seatAfter(position, position.turnSeat);
  const next = update({ ...position, turnSeat }, { dice: [], rollsLeft: 3 });
  const isDone = BOXES.length - openBoxes(next).length >= position.options.turns;
  return isDone ? kit.finish(next, 'PLAYED_OUT') : next;
}

function legalMoves(position) {
  const { dice, rollsLeft } = position.state;
  const keeps = kit.selections(dice).filter(({ length }) => length < 5);
  const rolls = [{}, ...keeps.map((keep) => ({ keep }))].map((input) => ({ move: 'roll', input }));
  const scores = openBoxes(position).map((name) => ({
    move: 'score',
    input: { box: name },
    points: SCORING[name](dice),
  }));
  return [...(rollsLeft > 0 ? rolls : []), ...(dice.length > 0 ? scores : [])];
}

export const yacht = kit.defineGame({
  id: 'yacht',
  name: 'Yacht',
  rulesVersion: 1,
  shapes: {
    options: z.strictObject({
      turns: kit.wholeNumber(1, 12).default(12).describe('How many turns each seat takes.'),
      tableName: z.string().default('').describe('What the players call their table.'),
    }),
    state: z.object({
      dice: facesShape.describe('The dice showing.'),
      rollsLeft: z.int().describe('How many more rolls this turn may take.'),
      lastScorer: kit.seatShape.nullable().describe('The seat that scored last.'),
      cards: z.array(z.object(byBox(z.int().nullable().describe('Points.')))).describe('By seat.'),
    }),
    event: z.discriminatedUnion('type', [
      eventShape('boxFilled', 'A box was filled.', { points: z.int().describe('Its points.') }),
    ]),
    moves: {
      roll: z
        .strictObject({ keep: facesShape.optional().describe('The dice to keep.') })
        .describe('Roll the dice that you do not keep.'),
      score: z.strictObject({ box }).describe('Score the dice in an open box.'),
    },
  },
  words: { summary: 'Five dice and twelve boxes.', options: { turns: 'Turns each' } },
  presets: {},
  rollLimit: (_options, seatCount) => 72 * seatCount,
  tableOptions: (seatCount) => ({ tableName: `Table of ${seatCount}` }),
  start: (opening) => ({
    ...opening,
    state: {
      dice: [],
      rollsLeft: 3,
      lastScorer: null,
      cards: opening.scores.map(() => byBox(null)),
    },
  }),
  legalMoves,
  diceCount: ({ state }, { keep = [] }) =>
    state.rollsLeft > 0 && keep.length < 5 && kit.without(state.dice, keep)
      ? 5 - keep.length
      : new Refusal('you cannot roll that'),
  play(position, { move, input }, rolled) {
    const { turnSeat, state } = position;
    if (move === 'roll') {
      const dice = [...(input.keep ?? []), ...rolled];
      return { position: update(position, { dice, rollsLeft: state.rollsLeft - 1 }), events: [] };
    }
    if (state.dice.length === 0 || !openBoxes(position).includes(input.box))
      return new Refusal('you cannot score that');
    const points = SCORING[input.box](state.dice);
    const cards = state.cards.with(turnSeat, { ...state.cards[turnSeat], [input.box]: points });
    const scored = update(kit.addScore(position, turnSeat, points), {
      cards,
      lastScorer: turnSeat,
    });
    return { position: passTurn(scored), events: [{ type: 'boxFilled', points }] };
  },
  leave: (position, seat) => kit.leaveTable(position, seat, passTurn),
  strategy: {
    casualMove: (position) => kit.bestOf(legalMoves(position), ({ points = -1 }) => points),
  },
});
