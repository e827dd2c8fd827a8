// The time and memory of a solve, each in a fresh process, and the time of an expert's decision.
import { execFileSync } from 'node:child_process';
import { Expert } from '../dist/core/bots/expert.js';
import { playMatch, seededDice } from '../dist/core/bots/simulation.js';
import { resolveOptions } from '../dist/core/play/setup.js';
import * as games from '../dist/games/playable.js';
import { percentile, report } from './support/report.mjs';

const RICHEST_GREEDY = {
  target: 100_000,
  multiples: 'DOUBLING',
  straight: 5000,
  threePairs: 4950,
  fourAndPair: 4900,
  twoTriples: 4850,
  shortStraights: true,
};
const CASES = [
  ['10,000', 'greedy', {}],
  ['10,000, largest options', 'greedy', RICHEST_GREEDY],
  ['Slam, every variation', 'slam', { otherTriples: true, fewerDice: true, ante: 1 }],
  ['6-5-4, either die', 'ship-captain-crew', { cargoReroll: 'EITHER', starterSetsAnte: true }],
  ['Whamee', 'whamee', {}],
  ['Snake Eyes', 'snake-eyes', {}],
];
const [WARM_UP, DECISIONS] = [500, 3000];

async function measure([name, id, overrides]) {
  const game = Object.values(games).find((each) => each.id === id);
  const options = resolveOptions(game, undefined, overrides);
  const { solver } = game.strategy;
  const residentBefore = process.memoryUsage.rss();
  const started = performance.now();
  const solution = solver.solve(options);
  solver.odds(solution, options);
  const solveMs = performance.now() - started;
  const addedBytes = process.resourceUsage().maxRSS * 1024 - residentBefore;

  const expert = new Expert(game, solver, solution);
  const times = [];
  const timeOf = (position) => {
    const asked = performance.now();
    expert.move(position);
    return performance.now() - asked;
  };
  // The least of three tries, so that the tail shows hard positions and not the system's scheduler.
  const timed = (position) => {
    times.push(Math.min(timeOf(position), timeOf(position), timeOf(position)));
    return expert.move(position);
  };
  const dice = seededDice(1);
  while (times.length < WARM_UP + DECISIONS) playMatch(game, options, [timed, timed], dice);
  const decisionMs = (share) => percentile(times.slice(WARM_UP), share);
  return [
    { name: `${name}: solve`, value: solveMs, unit: 'ms', atMost: 2000 },
    { name: `${name}: memory added`, value: addedBytes / 1e6, unit: 'MB', atMost: 100 },
    { name: `${name}: decision, median`, value: decisionMs(0.5), unit: 'ms' },
    { name: `${name}: decision, p99`, value: decisionMs(0.99), unit: 'ms', atMost: 1 },
  ];
}

const [, script, chosen] = process.argv;
if (chosen) {
  console.log(JSON.stringify(await measure(CASES[chosen])));
} else {
  const inFreshProcess = (_, at) => JSON.parse(execFileSync(process.execPath, [script, at]));
  report('Solvers', CASES.flatMap(inFreshProcess));
}
