// Seating and standings as pure functions, for 1,000 entrants over 10 rounds.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { defaultRules, tieBreakShape } from '../dist/core/tournaments/rules.shapes.js';
import { seatRound } from '../dist/core/tournaments/seating/seating.js';
import { standingsOf } from '../dist/core/tournaments/standings/standings.js';
import { percentile, report } from './support/report.mjs';

const random = mersenne(1);

function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

function play(format, size, roundCount) {
  const entrants = Array.from({ length: size }, (_, index) => {
    const id = `Entrant ${index}`;
    return { id, name: id, seeding: null, withdrawn: false, rollOff: null };
  });
  const rules = { ...defaultRules(format), tieBreaks: tieBreakShape.options };
  const tournament = { rules, entrants, rounds: [] };
  const scored = (entrantId) => ({
    entrantId,
    score: uniformInt(random, 0, 200) * 50,
    place: null,
  });
  let slowest = 0;
  for (let number = 1; number <= roundCount; number++) {
    const [{ tables, byes }, ms] = timed(() => seatRound(tournament));
    slowest = Math.max(slowest, ms);
    const played = tables.map((entrantIds) => ({ entrantIds, result: entrantIds.map(scored) }));
    tournament.rounds.push({ number, isFinal: false, tables: played, byes });
  }
  // Copies, since the places of a result that was seen before are remembered.
  const copies = Array.from({ length: 5 }, () => structuredClone(tournament));
  const runs = copies.map((copy) => timed(() => standingsOf(copy))[1]);
  return { slowest, standings: percentile(runs, 0.5) };
}

const rows = Object.entries({
  TABLES: 10,
  SWISS: 10,
  ROUND_ROBIN: 10,
  LIVES: 10,
  KNOCKOUT: 5,
}).flatMap(([format, roundCount]) => {
  const { slowest, standings } = play(format, 1_000, roundCount);
  return [
    { name: `${format}: slowest of ${roundCount} rounds to seat`, value: slowest, atMost: 2_000 },
    {
      name: `${format}: standings with every tie-break, median of 5`,
      value: standings,
      atMost: 200,
    },
  ];
});
rows.push({
  name: 'SWISS, 10,000 entrants: slowest of 3',
  value: play('SWISS', 10_000, 3).slowest,
});
report(
  'Tournaments of 1,000 entrants',
  rows.map((row) => ({ ...row, unit: 'ms' })),
);
