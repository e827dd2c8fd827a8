import type { RollbookError } from './error.js';
import { failureOf, isPassing, pause } from './http.js';
import type { Replica, Sources } from './replica.js';

/** `CONNECTING` covers reconnecting too. `FAILED` means that the server refuses the stream. */
export type Connection = 'CLOSED' | 'CONNECTING' | 'LIVE' | 'FAILED';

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
    if (!this.#stream || this.error)
      void this.#follow((this.#stream = new AbortController()).signal);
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
    const report = (connection: Connection, error?: RollbookError): void => {
      if (signal.aborted || connection === this.connection) return;
      [this.connection, this.error] = [connection, error];
      this.onConnection();
    };
    const onConnection = (isLive: boolean): void => report(isLive ? 'LIVE' : 'CONNECTING');
    [this.connection, this.error] = ['CONNECTING', undefined];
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
        // That is how a server which has lost entries refuses `after`. Reading the match shows it.
        if (error.code === 'VALIDATION_FAILED') await this.replica.refresh().catch(() => undefined);
        if (!isPassing(error)) return report('FAILED', error);
        report('CONNECTING');
        await pause(Infinity, error, signal);
      }
    }
  }
}
