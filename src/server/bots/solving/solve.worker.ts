// Runs in a worker thread, so that a solve never holds up a request.
import type { Setup } from '../../../core/log/entry.shapes.js';
import { loadGameFile } from '../../platform/game-files.js';

export type Problem = Pick<Setup, 'game' | 'options'>;

/** Functions cannot be sent to a thread, so it loads the game from `file`. */
export type SolveTask = Problem & { file: string };

export interface Solved {
  solution: unknown;
  odds: Record<string, unknown>;
}

export default async function solve({ game, options, file }: SolveTask): Promise<Solved> {
  const solver = (await loadGameFile(file)).find(({ id }) => id === game)?.strategy.solver;
  if (!solver) throw new Error(`${file} does not export a game ${game} with a solver`);
  const solution = solver.solve(options);
  return { solution, odds: solver.odds(solution, options) };
}
