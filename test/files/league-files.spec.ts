import { readFileSync } from 'node:fs';
import { read } from '../support/result-files.js';

const file = (name) => readFileSync(new URL(`../cases/sheets/${name}`, import.meta.url));

/** The answer that an organiser would give, for each file that raises a question. */
const ANSWERS = {
  'position-is-seat.csv': 'No, go by the scores',
  'windows-1250.csv': 'Łukasz Wałęsa (Central European)',
  'zero-weeks.csv': 'Not played yet',
};

function resultOf({ standings = [], errors }, { top = [] }) {
  const byName = (figure) => Object.fromEntries(standings.map((line) => [line.name, line[figure]]));
  const names = standings.map(({ name }) => name);
  return {
    points: byName('points'),
    played: byName('played'),
    top: names.slice(0, top.length),
    entrants: names,
    badRows: errors?.map(({ row }) => row),
  };
}

test.each(Object.entries(JSON.parse(file('expected.json'))))('%s', async (name, wanted) => {
  const { mayAsk, ...expected } = wanted;
  let outcome = await read(file(name));
  expect(Boolean(outcome.doubt)).toBe(Boolean(mayAsk) && name in ANSWERS);
  if (outcome.doubt) {
    const { layout } = outcome.doubt.choices.find(({ label }) => label === ANSWERS[name]);
    outcome = await read(file(name), layout);
  }
  const result = resultOf(outcome, expected);
  for (const [figure, value] of Object.entries(expected)) expect(result[figure]).toEqual(value);

  const again = await read(file(name), outcome.layout);
  expect([again.standings, again.layout]).toEqual([outcome.standings, outcome.layout]);
});
