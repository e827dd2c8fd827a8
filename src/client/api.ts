import { v4 as uuid } from 'uuid';
import { RollbookError } from './error.js';
import { events, type StreamOptions } from './events.js';
import { type Endpoint, failureOf, isPassing, pause, prepare, Watchdog } from './http.js';
import type { Arguments, Input, Item, ListRoute, Output, Route, StreamRoute } from './types.js';

export interface ApiOptions {
  /** Where the server is, such as `https://dice.example.com`. */
  url: string;
  /** A publishable key, a player's token or a secret key. Without one, only public things can be read. */
  key?: string;
  /** How often a request is sent again after a failure that may pass. Default: 10. */
  retries?: number;
  /** How long one try may take. Default: 30,000. */
  timeoutMs?: number;
  /** How long a stream may be silent before it is opened again. Default: 40,000. */
  silenceMs?: number;
  fetch?: typeof fetch;
}

export interface RequestOptions {
  signal?: AbortSignal;
  /** Default: a fresh one, which the SDK's own retries share. */
  idempotencyKey?: string;
  /** The body of an upload. */
  file?: Blob;
}

/** Every operation of the API, typed by its route. */
export class Api {
  readonly #settings: Endpoint & Required<Pick<ApiOptions, 'retries' | 'timeoutMs' | 'silenceMs'>>;

  constructor(options: ApiOptions) {
    const { url, key, fetch, retries = 10, timeoutMs = 30_000, silenceMs = 40_000 } = options;
    if (!/^https?:\/\/[^\s/?#]+[^\s?#]*$/i.test(url)) {
      const detail = `url: must be an address such as http://localhost:3000, not "${url}"`;
      throw new RollbookError('VALIDATION_FAILED', detail);
    }
    if (key && !/^[ -~]+$/.test(key.trim())) {
      throw new RollbookError('VALIDATION_FAILED', 'key: holds a character that no key has');
    }
    const base = url.replace(/\/+$/, '');
    this.#settings = { url: base, key: key?.trim(), fetch, retries, timeoutMs, silenceMs };
  }

  get url(): string {
    return this.#settings.url;
  }

  /** The credential. A player's is their token: save it, to come back as the same player. */
  get key(): string | undefined {
    return this.#settings.key;
  }

  /** Calls one operation. A write happens once, however often it has to be sent. */
  request<R extends Route>(
    route: R,
    ...[input, options]: Arguments<Input<R>, RequestOptions>
  ): Promise<Output<R>> {
    return this.#send(route, input, options, (response) => response.json() as Promise<Output<R>>);
  }

  /** Calls an operation that answers with a file. */
  download<R extends Route>(
    route: R,
    ...[input, options]: Arguments<Input<R>, RequestOptions>
  ): Promise<File> {
    return this.#send(route, input, options, async (response) => {
      const disposition = response.headers.get('content-disposition') ?? '';
      const name = decodeURIComponent(/filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1] ?? '');
      const blob = await response.blob();
      return new File([blob], name || 'download', { type: blob.type });
    });
  }

  /** Every item of a paged list. Pages are fetched as they are needed. */
  async *list<R extends ListRoute>(
    route: R,
    ...[input, options]: Arguments<Input<R>, RequestOptions>
  ): AsyncGenerator<Item<R>, void> {
    type Page = { items: Item<R>[]; nextCursor: string | null };
    const read = (response: Response): Promise<Page> => response.json() as Promise<Page>;
    for (let next: object | undefined = { ...input }; next;) {
      const page: Page = await this.#send(route, next, options, read);
      yield* page.items;
      next = page.nextCursor === null ? undefined : { ...input, cursor: page.nextCursor };
    }
  }

  /** A stream's events. It reconnects and resumes for ever, and throws only if it is refused. */
  stream<R extends StreamRoute>(
    route: R,
    ...[input, options]: Arguments<Input<R>, StreamOptions>
  ): AsyncGenerator<Output<R>, void> {
    return events(this.#settings, route, input, options) as AsyncGenerator<Output<R>, void>;
  }

  async #send<T>(
    route: string,
    input: object | undefined,
    { signal, file, idempotencyKey }: RequestOptions = {},
    read: (response: Response) => Promise<T>,
  ): Promise<T> {
    const { retries, timeoutMs } = this.#settings;
    const isRead = route.startsWith('GET ');
    const headers = isRead ? undefined : { 'idempotency-key': idempotencyKey ?? uuid() };
    const send = prepare(this.#settings, { route, input, file, headers });
    for (let failures = 0; ; failures++) {
      const watchdog = new Watchdog(signal);
      try {
        return await watchdog.within(timeoutMs, send(watchdog.signal).then(read));
      } catch (thrown) {
        signal?.throwIfAborted();
        const failure = failureOf(thrown, this.#settings);
        if (failures >= retries || !isPassing(failure)) throw failure;
        await pause(failures, failure, signal);
      } finally {
        watchdog.release();
      }
    }
  }
}
