// Server-sent events.
import { once } from 'node:events';
import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../../platform/errors.js';
import { TurnMemo } from '../../platform/turn-memo.js';
import { explain } from '../failure.js';
import { HEARTBEAT_MS } from '../open-streams.js';
import type { Feed, FeedItem } from '../operation.js';

const RECONNECT_MS = 1000;

const HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-store, no-transform',
  // Or nginx holds events back until its buffer is full.
  'x-accel-buffering': 'no',
  // A client that comes back must not reuse its connection to a node that is stopping.
  connection: 'close',
};

const frames = new TurnMemo<FeedItem<unknown>, string>();
/** A large one, such as a whole tournament, also serves those who open their streams later. */
const largeFrames = new WeakMap<FeedItem<unknown>, Buffer>();
const LARGE_FRAME_LENGTH = 16_384;

/** A client that must notice a dead connection soon asks for heartbeats more often. */
export function heartbeatMsOf({ headers }: FastifyRequest): number {
  const most = HEARTBEAT_MS / 1000;
  const seconds = Number(headers['heartbeat-seconds'] ?? most);
  if (Number.isInteger(seconds) && seconds >= 1 && seconds <= most) return seconds * 1000;
  const detail = `Heartbeat-Seconds: must be a whole number from 1 to ${most}`;
  throw new ApiError('VALIDATION_FAILED', detail);
}

/** A failure only ends the response: the client reconnects, and is then told of any that lasts. */
export async function sendEvents(
  reply: FastifyReply,
  feed: Feed<unknown>,
  stream: AbortController,
  heartbeatMs: number,
): Promise<void> {
  const { raw: response } = reply.hijack();
  const { signal } = stream;
  // The client may have left while its request was being checked.
  if (response.destroyed) return stream.abort();
  response.once('close', () => stream.abort());
  response.writeHead(200, { ...(reply.getHeaders() as OutgoingHttpHeaders), ...HEADERS });
  // Without this, every open stream would keep the forty pieces of its headers in memory.
  response.flushHeaders();
  response.write(`retry: ${RECONNECT_MS}\n\n`);
  beatUntilClosed(response, heartbeatMs);
  try {
    for await (const item of feed(signal)) {
      if (signal.aborted) break;
      if (!response.write(frameOf(item))) await once(response, 'drain', { signal });
    }
  } catch (error) {
    if (!signal.aborted) explain(error, reply.log);
  }
  if (response.writableNeedDrain) response.destroy();
  else response.end();
}

function frameOf(item: FeedItem<unknown>): string | Buffer {
  const frame = largeFrames.get(item) ?? frames.of(item, () => spell(item));
  if (typeof frame !== 'string' || frame.length < LARGE_FRAME_LENGTH) return frame;
  const bytes = Buffer.from(frame);
  largeFrames.set(item, bytes);
  return bytes;
}

function spell({ id, optIn, data }: FeedItem<unknown>): string {
  const idLine = id === undefined ? '' : `id: ${id}\n`;
  const nameLine = optIn ? `event: ${optIn.event}\n` : '';
  return `${idLine}${nameLine}data: ${JSON.stringify(data)}\n\n`;
}

/** A heartbeat that stays unsent for `HEARTBEAT_MS` means that the reader has stopped. */
function beatUntilClosed(response: ServerResponse, everyMs: number): void {
  let unsentBeats = 0;
  const timer = setInterval(() => {
    const isStuck = unsentBeats * everyMs >= HEARTBEAT_MS;
    if (isStuck || response.writableEnded) return void response.destroy();
    if (unsentBeats++ === 0) response.write(': heartbeat\n\n', () => (unsentBeats = 0));
  }, everyMs);
  response.once('close', () => clearInterval(timer));
}
