// `rollbook simulate`. It plays through the rules alone, with no server and no database.
import { playersOf, playMatch, seededDice } from '../../core/bots/simulation.js';
import { SimulationTotals } from '../../core/bots/tally.js';
import { Refusal } from '../../core/kit/refusal.js';
import { printable } from '../../core/log/printable.js';
import { addedGames } from '../game-flag.js';
import { matchesProgressBar } from '../progress.js';
import { readPlan, type SimulateFlags } from './plan.js';
import { describeSimulation, summarise } from './report.js';

/** Prints the report, and gives the exit code. */
export async function simulate(gameId: string, flags: SimulateFlags): Promise<number> {
  const plan = readPlan(gameId, flags, await addedGames(flags));
  if (plan instanceof Refusal) return refuse(plan);
  const { game, options, levels, matches, seed } = plan;
  const players = playersOf(game, game.strategy, options, levels);
  if (players instanceof Refusal) return refuse(players);

  const dice = seededDice(seed);
  const tally = new SimulationTotals(players.length);
  const progress = matchesProgressBar(matches);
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
