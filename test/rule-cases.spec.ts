import { readFileSync } from 'node:fs';
import { findGame } from '../src/games/catalogue.js';
import { Table } from './support/table.js';

const cases = JSON.parse(readFileSync('test/cases/rules.json', 'utf8'));

test.each(cases)('$game: $name', (worked) => {
  const table = new Table(findGame(worked.game), { options: worked.options, seats: worked.seats });
  for (const { move, input } of worked.moves) table.move(move, input);

  const { scores, places, turnSeat, state } = table;
  const refusal = worked.refused && table.refusalOf(worked.refused.move, worked.refused.input);
  expect({ scores, places, turnSeat, chips: state.chips, refusal }).toMatchObject(
    worked.expect ?? { refusal: expect.any(String) },
  );
});
