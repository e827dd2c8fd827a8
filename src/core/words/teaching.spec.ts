import { z } from 'zod';
import { yacht } from '../../../test/support/yacht.js';
import { games } from '../../games/catalogue.js';
import { keepsOf } from '../../games/greedy/greedy.scoring.js';
import { greedy, whamee } from '../../games/index.js';
import { wordFaults } from '../soundness/word-faults.js';
import { wordsOf } from './game-words.js';
import { fieldSchemasOf } from './game-schemas.js';
import { endingInWords, promptInWords, rulesInWords, scoringInWords } from './teaching.js';

const termsOf = (game, options) => ({
  options: game.shapes.options.parse(options ?? {}),
  diceSource: 'SERVER',
});
const taught = (game, options) => [
  rulesInWords(wordsOf(game), termsOf(game, options)),
  scoringInWords(wordsOf(game), termsOf(game, options)),
];

function viewOf(game, options, changes) {
  const opening = { turnSeat: 1, scores: [0, 0], places: [null, null], ending: null };
  const start = game.start({ ...opening, ...termsOf(game, options) });
  const position = { ...start, state: { ...start.state, ...changes } };
  return { ...position, legalMoves: game.legalMoves(position) };
}

it.each(games)('$name tells every option in its own words, and each changes them', (game) => {
  expect([...wordFaults(game)]).toEqual([]);
  expect(wordsOf(game).rules).toHaveLength(game.words.rules.length);
  expect(wordsOf(game).howToPlay).toBe(taught(game)[0].join('\n\n'));
  for (const [name] of fieldSchemasOf(game.shapes.options)) {
    const { $defs = {}, ...own } = z.toJSONSchema(game.shapes.options.shape[name]);
    const schema = { ...Object.values($defs)[0], ...own };
    const values = schema.enum ?? (schema.type === 'boolean' ? [true, false] : undefined);
    const told = (values ?? [schema.minimum, schema.maximum]).map((value) =>
      JSON.stringify(taught(game, { [name]: value })),
    );
    expect([name, new Set(told).size]).toEqual([name, told.length]);
  }
});

it.each(['LINEAR', 'DOUBLING', 'FLAT'])('the table of 10,000 is true with %s', (multiples) => {
  const { options } = termsOf(greedy, { multiples });
  const [, table] = taught(greedy, { multiples });
  for (const [index, size] of ['Four', 'Five', 'Six'].entries()) {
    const [number, isFactor] = table
      .find(({ what }) => what === `${size} alike`)
      .worth.split(' × ');
    const dice = Array(4 + index).fill(3);
    expect(Number(number.replace(',', '')) * (isFactor ? 300 : 1)).toBe(
      keepsOf(dice, options).at(-1).points,
    );
  }
});

it.each([
  [{}, { offer: { points: 500, diceLeft: 1 } }, 'start from 500 with only 1 die,'],
  [{}, { phase: 'ROLL_OR_BANK', turnPoints: 350, diceLeft: 2 }, 'Bank 350, or roll on and lose'],
  [{}, { phase: 'ROLL_OR_BANK', turnPoints: 50, dice: [2] }, '50 is not yet enough'],
  [{ mustRollHotDice: true }, { phase: 'ROLL_OR_BANK', turnPoints: 900 }, 'you must roll again'],
  [{ threeZilchPenalty: 1000 }, { zilches: [0, 2] }, 'would cost 1,000 of your total.'],
  [{}, { zilches: [2, 0] }, /three alike\.$/],
  [{}, { lastRoundAfter: 0 }, 'Seat 0 has reached the goal'],
])('10,000 with %j prompts for %j', (options, state, text) => {
  expect(promptInWords(wordsOf(greedy), viewOf(greedy, options, state))).toMatch(text);
});

it('says why a match ended by the events of its last move', () => {
  const ending = (type) => endingInWords(wordsOf(whamee), viewOf(whamee), [{ type }]);
  expect(ending('wonInstantly')).toContain('whatever the scores');
  expect(ending('banked')).toContain('highest total');
});

it('teaches a game that has no words from its descriptions, whatever they hold', () => {
  const game = { ...yacht, words: { howToPlay: 'Fill {every} box.' } };
  const [rules, table] = taught(game, { turns: 3 });
  expect(rules.slice(0, 2)).toEqual(['Fill (every) box.', expect.stringMatching(/^Turns: 3\. \w/)]);
  expect(table).toEqual([]);
  expect(promptInWords(wordsOf(game), viewOf(game))).toBe(
    'Roll: Roll the dice that you do not keep.',
  );
});

it('names a field that the words have and the game lacks', () => {
  const words = {
    rules: [['{options.turn}']],
    prompt: ['{legal.hold=true}'],
    ending: '{last.won}',
  };
  expect([...wordFaults({ ...yacht, words })]).toEqual([
    'words.rules has {options.turn}, which is not a field there',
    'words.prompt has {legal.hold}, which is not a field there',
    'words.ending has {last.won}, which is not a field there',
  ]);
});
