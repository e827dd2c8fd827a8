interface Waiting<Job, Result> {
  job: Job;
  resolve: (result: Result | Promise<Result>) => void;
  reject: (error: unknown) => void;
}

const MAX_BATCH_SIZE = 256;
/** Fewer and larger batches are cheaper, but one that waits for a lock must not hold up all others. */
const OVERTAKE_AFTER_MS = 20;
const MAX_RUNNING = 2;

/**
 * Lets concurrent requests share one database statement. Nothing waits for a batch to fill: a batch
 * is whatever arrived while the last one ran.
 */
export class Batcher<Job, Result> {
  private readonly waiting: Waiting<Job, Result>[] = [];
  private running = 0;
  /** Of those running, how many may be overtaken. */
  private slow = 0;

  /** `run` gives each job's result, in order. */
  constructor(private readonly run: (jobs: Job[]) => Promise<(Result | Promise<Result>)[]>) {}

  add(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    const hasRoom = this.running === this.slow && this.running < MAX_RUNNING;
    if (!hasRoom || this.waiting.length === 0) return;
    this.running++;
    setImmediate(() => void this.runNext());
  }

  private async runNext(): Promise<void> {
    let isSlow = false;
    const timer = setTimeout(() => {
      isSlow = true;
      this.slow++;
      this.schedule();
    }, OVERTAKE_AFTER_MS);
    await this.settle(this.waiting.splice(0, MAX_BATCH_SIZE));
    clearTimeout(timer);
    if (isSlow) this.slow--;
    this.running--;
    this.schedule();
  }

  private async settle(batch: Waiting<Job, Result>[]): Promise<void> {
    try {
      const results = await this.run(batch.map(({ job }) => job));
      results.forEach((result, index) => batch[index]?.resolve(result));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
