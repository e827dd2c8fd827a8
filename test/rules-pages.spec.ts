import { readFileSync } from 'node:fs';
import { resolveOptions, rollLimitOf } from '../src/core/play/setup.js';
import { games } from '../src/games/catalogue.js';
import { Table } from './support/table.js';

const read = (name) => readFileSync(`docs/rules/${name}.md`, 'utf8');
const namesIn = (cell) => cell.match(/\w+/g) ?? [];

/** The rows of the table under a heading, as cells without their backticks. */
function rowsUnder(page, heading) {
  const section = page.split(/^## /m).find((each) => each.startsWith(`${heading}\n`)) ?? '';
  const lines = section.split('\n').filter((line) => line.startsWith('|'));
  return lines.slice(2).map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.replaceAll('`', '').trim()),
  );
}

describe.each(games)('the page of $name', (game) => {
  const { options, moves, state, event } = game.shapes;
  const rows = (heading) => rowsUnder(read(game.id), heading);
  const firstColumn = (heading) => rows(heading).map(([name]) => name);

  test('is in the list of games', () => {
    expect(read('README')).toContain(`](${game.id}.md)`);
  });

  test('gives every option with its default, and every preset', () => {
    const defaults = Object.entries(resolveOptions(game)).map(([name, value]) => [
      name,
      `${value}`,
    ]);
    expect(rows('Options').map((row) => row.slice(0, 2))).toEqual(defaults);
    expect(firstColumn('Presets')).toEqual(Object.keys(game.presets));
    for (const [name, , values] of rows('Options')) {
      expect(namesIn(values)).toEqual(
        expect.arrayContaining(options.shape[name].unwrap().options ?? []),
      );
    }
  });

  test('gives every move with its input', () => {
    expect(rows('Moves').map(([name, input]) => [name, namesIn(input)])).toEqual(
      Object.entries(moves).map(([name, { shape }]) => [
        name,
        expect.arrayContaining(Object.keys(shape)),
      ]),
    );
  });

  test('gives every field of the state', () => {
    expect(firstColumn('State')).toEqual(Object.keys(state.shape));
  });

  test('gives every event with its fields', () => {
    const declared = event.options.map(({ shape: { type, ...fields } }) => [
      type.value,
      Object.keys(fields),
    ]);
    const described = rows('Events').map(([name, fields]) => [name, namesIn(fields)]);
    expect(Object.fromEntries(described)).toEqual(Object.fromEntries(declared));
  });

  test('gives the default roll limit', () => {
    const limit = rollLimitOf(game, resolveOptions(game), 2).toLocaleString('en');
    expect(read(game.id)).toContain(`Two seats at the default options may use ${limit} rolls.`);
  });

  test('has an example that plays as it says', () => {
    const example = rows('Example');
    const table = new Table(game, { seats: example[0][3].split(',').length });
    const played = example.map(([, call]) => {
      const [, move, input] = call.match(/^(\w+) (.*)$/);
      const { seat, events, scores } = table.move(move, JSON.parse(input)).lastEntry;
      return [`${seat}`, call, events.map(({ type }) => type).join(', '), scores.join(', ')];
    });
    expect(played).toEqual(example);
  });
});
