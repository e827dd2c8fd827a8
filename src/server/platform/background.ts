import { setMaxListeners } from 'node:events';
import {
  type BeforeApplicationShutdown,
  Inject,
  Injectable,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { type Logger, LOGGER } from './logger.js';

/** Answers true when more work is waiting, to be run again without the pause. */
type Task = () => Promise<boolean | void>;

/** Work that every node repeats while it runs. The database settles who does each piece. */
@Injectable()
export class Background implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly tasks: { name: string; pauseMs: number; task: Task }[] = [];
  private readonly shutdown = new AbortController();
  /** What ends each pause under way, and its length. */
  private readonly pauses = new Map<() => void, number>();
  private loops: Promise<void>[] = [];

  constructor(@Inject(LOGGER) private readonly logger: Logger) {
    setMaxListeners(0, this.stopping);
  }

  /** Aborts when the node begins to shut down. */
  get stopping(): AbortSignal {
    return this.shutdown.signal;
  }

  every(pauseMs: number, name: string, task: Task): void {
    this.tasks.push({ name, pauseMs, task });
  }

  /** Cuts short the pauses of at most this length. */
  wake(longestMs = Infinity): void {
    for (const [end, ms] of this.pauses) if (ms <= longestMs) end();
  }

  onApplicationBootstrap(): void {
    this.loops = this.tasks.map(({ name, pauseMs, task }) => this.loop(name, pauseMs, task));
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.shutdown.abort();
    this.wake();
    await Promise.all(this.loops);
  }

  private async loop(name: string, pauseMs: number, task: Task): Promise<void> {
    let isFailing = false;
    while (!this.stopping.aborted) {
      let hasMore = false;
      try {
        hasMore = (await task()) === true;
        isFailing = false;
      } catch (err) {
        // Once for each spell of failures, or an outage would flood the log.
        if (!isFailing) this.logger.error({ err, task: name }, 'a background task failed');
        isFailing = true;
      }
      if (!this.stopping.aborted) await this.pause(hasMore ? 0 : pauseMs);
    }
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.pauses.delete(end);
        resolve();
      };
      const timer = setTimeout(end, ms);
      this.pauses.set(end, ms);
    });
  }
}
