// Runs in a worker thread, so that a solve never holds up a request.
import type { Setup } from '../../../core/log/entry.shapes.js';
import { loadStrategy } from '../strategies.js';

export type Problem = Pick<Setup, 'game' | 'options'>;

export interface Solved {
  solution: unknown;
  odds: Record<string, unknown>;
}

export default async function solve({ game, options }: Problem): Promise<Solved> {
  const { solver } = await loadStrategy({ id: game });
  if (!solver) throw new Error(`${game} has no solver`);
  const solution = solver.solve(options);
  return { solution, odds: solver.odds(solution, options) };
}
