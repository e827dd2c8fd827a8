// `rollbook simulate`. It plays through the rules alone, with no server and no database.
import { Presets, SingleBar } from 'cli-progress';
import { playersOf, playMatch, seededDice } from '../bots/simulation.js';
import { loadStrategy } from '../bots/strategies.js';
import { Tally } from '../bots/tally.js';
import { printable } from '../engine/printable.js';
import { Refusal } from '../engine/refusal.js';
import { readPlan, type SimulateFlags } from './simulate.plan.js';
import { describeSimulation, summarise } from './simulate.report.js';

/** Prints the report, and gives the exit code. */
export async function simulate(gameId: string, flags: SimulateFlags): Promise<number> {
  const plan = readPlan(gameId, flags);
  if (plan instanceof Refusal) return refuse(plan);
  const { game, options, levels, matches, seed } = plan;
  const players = playersOf(game, await loadStrategy(game), options, levels);
  if (players instanceof Refusal) return refuse(players);

  const format = '{bar} {value}/{total} matches, {eta_formatted} left';
  const progress = new SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  const dice = seededDice(seed);
  const tally = new Tally(players.length);
  progress.start(matches, 0);
  for (let played = 1; played <= matches; played++) {
    tally.add(playMatch(game, options, players, dice));
    progress.update(played);
  }
  progress.stop();

  const summary = summarise(plan, tally);
  console.log(flags.json ? JSON.stringify(summary, null, 2) : describeSimulation(plan, summary));
  return 0;
}

function refuse({ detail }: Refusal): number {
  console.error(`rollbook simulate: ${printable(detail)}`);
  return 2;
}
