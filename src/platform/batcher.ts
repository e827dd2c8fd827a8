interface Waiting<Job, Result> {
  job: Job;
  resolve: (result: Result | Promise<Result>) => void;
  reject: (error: unknown) => void;
}

const MAX_BATCH_SIZE = 256;

/**
 * Lets concurrent requests share one database statement. Nothing waits for a batch to fill: a batch
 * is whatever arrived while the last ones ran.
 */
export class Batcher<Job, Result> {
  private readonly waiting: Waiting<Job, Result>[] = [];
  private running = 0;
  private isScheduled = false;

  /** `run` gives each job's result, in order. */
  constructor(
    private readonly run: (jobs: Job[]) => Promise<(Result | Promise<Result>)[]>,
    private readonly maxRunning = 2,
  ) {}

  add(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.isScheduled || this.running === this.maxRunning || this.waiting.length === 0) return;
    this.isScheduled = true;
    setImmediate(() => void this.runNext());
  }

  private async runNext(): Promise<void> {
    const batch = this.waiting.splice(0, MAX_BATCH_SIZE);
    this.isScheduled = false;
    this.running++;
    this.schedule();
    try {
      const results = await this.run(batch.map(({ job }) => job));
      results.forEach((result, index) => batch[index]?.resolve(result));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    } finally {
      this.running--;
      this.schedule();
    }
  }
}
