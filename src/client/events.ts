// Server-sent events through `fetch`, which unlike `EventSource` can send a credential.
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { outlastSilence, retryMsFor } from './dead-connections.js';
import { RollbookError } from './error.js';
import { type Endpoint, failureOf, isPassing, pause, prepare, Watchdog } from './http.js';

const USUAL_HEARTBEAT_SECONDS = 15;
export const CANNOT_STREAM =
  'this fetch cannot stream: give the option fetch one that can, such as expo/fetch';

export interface StreamOptions {
  /** Ends the stream, without an error. */
  signal?: AbortSignal;
  /** Told true each time the stream opens, and false each time it is lost and will be opened again. */
  onConnection?: (isLive: boolean) => void;
  /** For a match's stream: also give an event each time that a seat's `online` changes. */
  presence?: boolean;
}

/** Each event's data, once and in order, over as many connections as it takes. */
export async function* events(
  endpoint: Endpoint & { silenceMs: number },
  route: string,
  input: object | undefined,
  { signal, onConnection, presence }: StreamOptions = {},
): AsyncGenerator<unknown, void> {
  let resume = {};
  for (let failures = 0; !signal?.aborted; failures++) {
    const headers = { accept: 'text/event-stream', ...heartbeatFor(endpoint.silenceMs) };
    const open = prepare(endpoint, { route, input: { ...input, ...resume }, headers });
    const watchdog = new Watchdog(signal);
    let failure = new RollbookError('NETWORK', 'the stream was closed');
    let wasSilent = false;
    try {
      const response = await watchdog.within(endpoint.silenceMs, open(watchdog.signal));
      // Its status makes this a failure that will not pass.
      if (!response.body?.getReader)
        throw new RollbookError('NETWORK', CANNOT_STREAM, { status: response.status });
      const openedAt = Date.now();
      onConnection?.(true);
      for await (const message of messagesIn(response.body, watchdog, endpoint.silenceMs)) {
        const { id, event = 'message', data } = message;
        if (event !== 'message' && !(presence && event === 'presence')) continue;
        const parsed: unknown = JSON.parse(data);
        if (id) [resume, failures] = [{ after: id }, 0];
        yield parsed;
      }
      if (Date.now() - openedAt > endpoint.silenceMs) failures = 0;
    } catch (thrown) {
      failure = failureOf(thrown, endpoint);
      wasSilent = watchdog.signal.aborted;
    } finally {
      watchdog.release();
    }
    if (signal?.aborted) return;
    if (!isPassing(failure)) throw failure;
    onConnection?.(false);
    if (wasSilent) await outlastSilence(endpoint, signal);
    else await pause(failures, failure, signal, retryMsFor(endpoint.silenceMs));
  }
}

/** Asks for two heartbeats, with time to spare, within the silence that is borne. */
function heartbeatFor(silenceMs: number): Record<string, string> {
  const seconds = Math.max(1, Math.floor(silenceMs / 2500));
  return seconds < USUAL_HEARTBEAT_SECONDS ? { 'heartbeat-seconds': String(seconds) } : {};
}

/** The server's heartbeats keep a live connection from ever being silent for long. */
async function* messagesIn(
  body: ReadableStream<Uint8Array>,
  watchdog: Watchdog,
  silenceMs: number,
): AsyncGenerator<EventSourceMessage, void> {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  const messages: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (message) => messages.push(message) });
  for (;;) {
    const { done, value } = await watchdog.within(silenceMs, reader.read());
    if (done) return;
    parser.feed(decoder.decode(value, { stream: true }));
    yield* messages.splice(0);
  }
}
