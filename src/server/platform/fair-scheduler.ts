import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

const LONGEST_REST_MS = 20;

/** Runs a few tasks at a time. Accounts take turns, so one's long line delays another by one task. */
export class FairScheduler {
  /** In the order of their next turns. */
  private readonly lines = new Map<string, (() => Promise<void>)[]>();
  private running = 0;

  /** With `restsBetween`, each task is followed by a rest of about its own length. */
  constructor(
    private readonly atOnce: number,
    private readonly options: { restsBetween?: boolean } = {},
  ) {}

  run<T>(account: string, task: () => T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const line = this.lines.get(account) ?? [];
      line.push(() => Promise.resolve().then(task).then(resolve, reject));
      this.lines.set(account, line);
      if (this.running < this.atOnce) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.running++;
    for (let next; (next = await this.takeNext());) {
      const startedAt = performance.now();
      await next();
      const ms = Math.min(performance.now() - startedAt, LONGEST_REST_MS);
      if (this.options.restsBetween && ms >= 1) await sleep(ms);
    }
    this.running--;
    // A task that came while this was ending saw no room to start.
    if (this.lines.size > 0) void this.drain();
  }

  /** After the event loop has served whatever else is waiting. */
  private async takeNext(): Promise<(() => Promise<void>) | undefined> {
    await nextTurn();
    const [first] = this.lines;
    if (!first) return undefined;
    const [account, line] = first;
    this.lines.delete(account);
    if (line.length > 1) this.lines.set(account, line);
    return line.shift();
  }
}
