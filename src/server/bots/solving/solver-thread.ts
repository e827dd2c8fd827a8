import { Piscina } from 'piscina';
import { packagePath } from '../../platform/package-root.js';
import { FairQueue, type Owner } from './fair-queue.js';
import type { Solved, SolveTask } from './solve.worker.js';

const MAX_WAITING = { caller: 16, app: 32, all: 64 };

/** One worker thread and its queue. The thread exists only while there has lately been work. */
export class SolverThread {
  private readonly queue = new FairQueue(MAX_WAITING);
  private readonly underWay = new Map<string, Promise<Solved>>();
  private readonly pool = new Piscina<SolveTask, Solved>({
    filename: packagePath('dist/server/bots/solving/solve.worker.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 30_000,
    // Requests come first on a busy machine. Only Linux gives each thread a priority of its own.
    niceIncrement: process.platform === 'linux' ? 5 : 0,
  });

  /** Those who ask for the same `key` meanwhile share one solve. */
  solve(key: string, problem: SolveTask, owner: Owner | null): Promise<Solved> {
    const solving =
      this.underWay.get(key) ??
      this.queue.run(owner, () => this.pool.run(problem)).finally(() => this.underWay.delete(key));
    this.underWay.set(key, solving);
    return solving;
  }

  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
