// What the organiser's and referee's pages work out without a browser.
import { readdirSync, readFileSync } from 'node:fs';
import { pastedNames } from '../web/organise/entrants/pasted-names.js';
import { seatingSlides, standingsSlides } from '../web/organise/projector/slides.js';
import { seatsAfter } from '../web/organise/rounds/moves.js';
import { oddsInWords } from '../web/referee/terms.js';
import { wholeNumber } from '../web/staff/typed-result.js';

test.each(['10350', '10,350', '10.350', '10 350', '10\u202f350', ' +10350 ', '１０３５０'])(
  'a score typed as %j is 10350',
  (typed) => expect(wholeNumber(typed)).toBe(10_350),
);

test.each(['10,35', '8650.5', '1,000.000', '0,350', '1e3', '0x10', '5OO', '-'])(
  'a score typed as %j is refused, not guessed at',
  (typed) => expect(wholeNumber(typed)).toBeNaN(),
);

test('a score may be zero, negative or missing', () => {
  expect(['0', '-500', '−1,500', ' '].map(wholeNumber)).toEqual([0, -500, -1500, undefined]);
});

test('a pasted list loses its numbering and spacing, and nothing of its names', () => {
  const pasted = '1. Ada\tLane\r\n\r\n• Okafor, Bo \r12) Cy\n\u200b\n5 Alive\n-X-\n';
  expect(pastedNames(pasted)).toEqual(['Ada Lane', 'Okafor, Bo', 'Cy', '5 Alive', '-X-']);
});

test('whoever moves to a table takes the seat that was left, or else sits last', () => {
  const table = { id: 'one', entrantIds: ['a', 'b', 'c'] };
  expect(seatsAfter(table, { a: 'two', x: 'one', y: 'one' })).toEqual(['x', 'b', 'c', 'y']);
  expect(seatsAfter(table, { a: 'one', b: 'OUT' })).toEqual(['a', 'c']);
});

test('the projector has room for every table and every entrant, once', () => {
  for (let count = 0; count <= 200; count++) {
    const standings = Array.from({ length: count }, (_, rank) => ({ rank }));
    const ranked = standingsSlides({ standings });
    expect(ranked.flatMap((slide) => slide.standings)).toEqual(standings);
    for (const { across, down, standings } of ranked)
      expect(across * down).toBeGreaterThanOrEqual(standings.length);
  }
  for (const size of [2, 3, 4, 6, 20]) {
    for (const count of [1, 2, 7, 15, 31, 250]) {
      const tables = Array.from({ length: count }, (_, id) => ({ id, seats: Array(size) }));
      const slides = seatingSlides({ round: { tables }, tournament: { format: 'TABLES' } });
      expect(slides.flatMap((slide) => slide.tables)).toEqual(tables);
      for (const { across, down, tables } of slides) {
        expect(across * down).toBeGreaterThanOrEqual(tables.length);
        expect(down * (size + 1)).toBeLessThanOrEqual(21);
      }
    }
  }
});

test('odds are told as a share when common, and as one in so many when rare', () => {
  const told = ['Certain', 'Over 99%', '67%', '1 in 43', '1 in 46,656'];
  expect([1, 0.999, 2 / 3, 0.0231, 6 ** -6].map(oddsInWords)).toEqual(told);
});

test("every label that the organiser's guide names is on a page", () => {
  const pages = readdirSync('web', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(`web/${file}`, 'utf8'))
    .join();
  const guide = readFileSync('docs/organisers.md', 'utf8');
  const labels = [...guide.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label);
  expect(labels).toContain('Print cards');
  expect(labels.filter((label) => !pages.includes(label))).toEqual([]);
});
