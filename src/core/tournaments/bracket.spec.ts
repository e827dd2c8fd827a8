import { bracketOf } from './bracket.js';
import { addRound } from './edits/round.edits.js';
import { seatRound } from './seating/seating.js';
import { newEntrant, withTable } from './state.js';

function knockout(count, rules) {
  const entrants = Array.from({ length: count }, (_, n) =>
    newEntrant({ id: `${n}`, name: `E${n}` }),
  );
  const usual = { format: 'KNOCKOUT', scoring: 'PLACEMENT', tieBreaks: [], rounds: null };
  return { rules: { ...usual, ...rules }, entrants, applicants: [], rounds: [], isClosed: false };
}

let tableCount = 0;
const seated = (state) =>
  addRound(state, { ...seatRound(state, {}), isFinal: false }, () => `T${tableCount++}`);

/** With upsets, so that no order of the tables is right by luck. */
function played(state) {
  const seatOf = (entrantId) => ({ entrantId, score: (entrantId * 37) % 101, place: null });
  return state.rounds
    .at(-1)
    .tables.reduce(
      (at, table) => withTable(at, { ...table, result: table.entrantIds.map(seatOf) }),
      state,
    );
}

const outline = (rounds) =>
  rounds.map(({ name, tables }) => [name, tables.map(({ seats }) => seats.length).sort()]);

test.each([
  [16, { tableSize: 2, advancing: 1 }],
  [13, { tableSize: 2, advancing: 1 }],
  [38, { tableSize: 4, advancing: 2 }],
  [22, { tableSize: 5, advancing: 1 }],
])('a bracket of %i with %j foretells its rounds, and traces every seat back', (count, rules) => {
  let state = seated(knockout(count, rules));
  const foretold = bracketOf(state);
  expect(
    foretold[0].tables.flatMap(({ id, seats }) => (id ? seats : [])).some(({ goesOn }) => goesOn),
  ).toBe(false);
  while (state.rounds.length < foretold.length) state = seated(played(state));
  const rounds = bracketOf(played(state));
  expect(outline(rounds)).toEqual(outline(foretold));

  rounds.slice(1).forEach(({ tables }, before) => {
    const seats = tables.flatMap((table) => table.seats);
    for (const { entrantId, from } of seats) {
      const origin = rounds[before].tables[from].seats;
      expect(origin).toContainEqual(expect.objectContaining({ entrantId, goesOn: true }));
    }
    if (rules.advancing > 1) return;
    // No lines cross.
    const origins = tables.flatMap((table) =>
      table.seats.map(({ from }) => from).sort((a, b) => a - b),
    );
    expect(origins).toEqual([...origins.keys()]);
  });
  expect(rounds.at(-1).tables[0].seats.filter(({ goesOn }) => goesOn)).toHaveLength(1);
});
