// One exchange with the API, and what its failure means.
import { isObject } from '../core/log/json.js';
import { hasCode, RollbookError, type RollbookErrorCode } from './error.js';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;

export interface Endpoint {
  url: string;
  key?: string;
  fetch?: typeof fetch;
}

export interface Exchange {
  route: string;
  input?: object;
  file?: Blob;
  headers?: Record<string, string>;
}

/** Throws at once if the input cannot make a request. The function that it gives can be called again. */
export function prepare(
  { url, key, fetch: send = fetch }: Endpoint,
  { route, input = {}, file, headers: extra }: Exchange,
): (signal: AbortSignal) => Promise<Response> {
  const [method = '', template = ''] = route.split(' ');
  // In a PATCH, null clears a field.
  const isGiven = (value: unknown): boolean =>
    value === null ? method === 'PATCH' : value !== undefined;
  const fields = new Map(Object.entries(input).filter(([, value]) => isGiven(value)));
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(fields.get(name) ?? '');
    // A URL reads these as steps between folders, however they are escaped.
    if (/^\.{0,2}$/.test(value))
      throw new RollbookError('VALIDATION_FAILED', `${name}: is required`);
    fields.delete(name);
    return encodeURIComponent(value);
  });

  const isJson = !file && ['POST', 'PUT', 'PATCH'].includes(method);
  const body = isJson ? JSON.stringify(Object.fromEntries(fields)) : file;
  const query = new URLSearchParams();
  for (const [name, value] of isJson ? [] : fields) {
    query.set(name, isObject(value) ? JSON.stringify(value) : String(value));
  }
  const target = `${url}${path}?${query.toString()}`.replace(/\?$/, '');
  const headers = {
    ...(key && { authorization: `Bearer ${key}` }),
    ...(isJson && { 'content-type': 'application/json' }),
    ...(file && { 'content-type': 'application/octet-stream' }),
    ...extra,
  };
  return async (signal) => {
    const response = await send(target, { method, headers, body, signal });
    if (!response.ok) throw await problemIn(response);
    return response;
  };
}

async function problemIn(response: Response): Promise<RollbookError> {
  const { status, headers, url } = response;
  const retryAfterSeconds = Number(headers.get('retry-after')) || undefined;
  const problem: unknown = await response.json().catch(() => undefined);
  if (isObject(problem) && typeof problem.code === 'string' && typeof problem.detail === 'string') {
    const { errors, doubt, layout, sheets } = problem as Partial<RollbookError>;
    const code = problem.code as RollbookErrorCode;
    return new RollbookError(code, problem.detail, {
      status,
      retryAfterSeconds,
      errors,
      doubt,
      layout,
      sheets,
    });
  }
  const detail = `${url} answered with status ${status}, and not as the API does`;
  return new RollbookError('NETWORK', detail, { status, retryAfterSeconds });
}

/** Whatever went wrong in an exchange, as the SDK's error. */
export function failureOf(thrown: unknown, { url }: Endpoint): RollbookError {
  if (thrown instanceof RollbookError) return thrown;
  const { message, cause } = thrown as Error;
  const why = (cause as Error | undefined)?.message || message;
  return new RollbookError('NETWORK', `no answer from ${url} (${why})`, { cause: thrown });
}

/** Whether the same request may fare better later. A proxy's 404 or 413 will not. */
export function isPassing(error: RollbookError): boolean {
  if (error.code !== 'NETWORK')
    return hasCode(error, 'RATE_LIMITED', 'UNAVAILABLE', 'REQUEST_TIMEOUT');
  return error.status === undefined || error.status >= 500 || [408, 429].includes(error.status);
}

/** Waits before another try: longer each time, and at random so that clients do not return as one. */
export function pause(
  failures: number,
  error: RollbookError,
  signal?: AbortSignal,
  longestMs = Infinity,
): Promise<void> {
  const backOff = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS, longestMs);
  const ms = (error.retryAfterSeconds ?? 0) * 1000 + backOff * (0.5 + Math.random() / 2);
  return sleep(ms, signal);
}

/** Ends early, and without an error, on an abort. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', wake);
  });
}

/** Cuts an exchange off when the app aborts, or when one step of it takes too long. */
export class Watchdog {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  readonly #outer: AbortSignal | undefined;

  constructor(outer?: AbortSignal) {
    this.#outer = outer;
    outer?.addEventListener('abort', this.release);
    if (outer?.aborted) this.release();
  }

  async within<T>(ms: number, step: Promise<T>): Promise<T> {
    const giveUp = (): void => this.#controller.abort(new Error(`silent for ${ms / 1000} s`));
    const timer = setTimeout(giveUp, ms);
    try {
      return await step;
    } finally {
      clearTimeout(timer);
    }
  }

  release = (): void => {
    this.#outer?.removeEventListener('abort', this.release);
    this.#controller.abort();
  };
}
