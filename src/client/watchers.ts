import type { RollbookError } from './error.js';
import { CANNOT_STREAM } from './events.js';
import { failureOf, isPassing, pause, sleep, Watchdog } from './http.js';
import type { Replica, Sources } from './replica.js';

const POLL_MS = 2000;

/**
 * `CONNECTING` covers reconnecting too. `POLLING` means that no stream has opened, so the match is
 * read every two seconds. `FAILED` means that the server refuses to show it.
 */
export type Connection = 'CLOSED' | 'CONNECTING' | 'LIVE' | 'POLLING' | 'FAILED';
type Report = (connection: Connection, error?: RollbookError) => void;

/** A match's listeners. They share one stream, which is open for as long as any of them is left. */
export class Watchers<Update> {
  connection: Connection = 'CLOSED';
  error: RollbookError | undefined;
  readonly #listeners = new Set<{ listener: (update: Update) => void }>();
  #stream: AbortController | undefined;

  constructor(
    private readonly sources: Sources,
    private readonly replica: Replica,
    private readonly onConnection: () => void,
  ) {}

  add(listener: (update: Update) => void): () => void {
    const subscription = { listener };
    this.#listeners.add(subscription);
    if (!this.#stream || this.error) {
      this.#stream?.abort();
      void this.#follow((this.#stream = new AbortController()).signal);
    }
    return () => {
      if (!this.#listeners.delete(subscription) || this.#listeners.size > 0) return;
      this.#stream?.abort();
      [this.#stream, this.connection, this.error] = [undefined, 'CLOSED', undefined];
    };
  }

  /** A listener that throws is reported as uncaught, as an event listener is, and harms no other. */
  tell(update: Update): void {
    for (const subscription of this.#listeners) {
      queueMicrotask(() => this.#listeners.has(subscription) && subscription.listener(update));
    }
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const { api, matchId, inviteCode, spectatorCode } = this.sources;
    const polling = new Watchdog(signal);
    const report: Report = (connection, error) => {
      if (connection === 'LIVE' || connection === 'FAILED') polling.release();
      if (signal.aborted || connection === this.connection) return;
      [this.connection, this.error] = [connection, error];
      this.onConnection();
    };
    const onConnection = (isLive: boolean): void => {
      if (isLive || this.connection === 'LIVE') report(isLive ? 'LIVE' : 'CONNECTING');
    };
    [this.connection, this.error] = ['CONNECTING', undefined];
    void this.#poll(report, polling.signal);
    while (!signal.aborted) {
      const input = { matchId, inviteCode, spectatorCode, after: this.replica.view.seq };
      const updates = api.stream('GET /v1/matches/{matchId}/stream', input, {
        signal,
        onConnection,
        presence: true,
      });
      try {
        for await (const { entry, match } of updates) {
          await this.replica.take({ entries: entry ? [entry] : [], match, isStreamed: true });
        }
      } catch (thrown) {
        const error = failureOf(thrown, api);
        if (error.detail === CANNOT_STREAM && !polling.signal.aborted) return;
        // That is how a server which has lost entries refuses `after`. Reading the match shows it.
        if (error.code === 'VALIDATION_FAILED') await this.replica.refresh().catch(() => undefined);
        if (!isPassing(error)) return report('FAILED', error);
        onConnection(false);
        await pause(Infinity, error, signal);
      }
    }
  }

  /** React Native's `fetch`, like a proxy that buffers, gives nothing until an answer has ended. */
  async #poll(report: Report, signal: AbortSignal): Promise<void> {
    for (await sleep(POLL_MS, signal); !signal.aborted; await sleep(POLL_MS, signal)) {
      const error = await this.replica.poll(signal).then(
        () => undefined,
        (thrown: unknown) => failureOf(thrown ?? {}, this.sources.api),
      );
      if (signal.aborted) return;
      if (error && !isPassing(error)) report('FAILED', error);
      else report(error ? 'CONNECTING' : 'POLLING');
    }
  }
}
