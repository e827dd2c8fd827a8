// Waiting in a queue, which may move a player from one lobby to another.
import { hashText } from '../core/log/dice.js';
import type { Entry } from '../core/log/entry.shapes.js';
import type { Api } from './api.js';
import { RollbookError } from './error.js';
import { sleep } from './http.js';
import type { Input, MatchView } from './types.js';

/** Asking also shows the server that the player is still here. */
const ASK_EVERY_MS = 1000;

/** The match, once it has started. After an abort it leaves the queue, unless that comes too late. */
export async function waitForStart(
  api: Api,
  place: Input<'GET /v1/queues/{queueId}/seat'>,
  signal?: AbortSignal,
): Promise<MatchView> {
  for (;;) {
    await sleep(ASK_EVERY_MS, signal);
    const isLeaving = signal?.aborted;
    const { status, match } = await (isLeaving
      ? api.request('POST /v1/queues/{queueId}/leave', place)
      : api.request('GET /v1/queues/{queueId}/seat', place));
    if (status === 'MATCHED' && match) return match;
    if (status === 'WAITING') continue;
    signal?.throwIfAborted();
    throw new RollbookError('WRONG_STATUS', 'this player is no longer in the queue');
  }
}

/** No fault, since the player may have left and joined again on another device. But no match of ours. */
export function checkSeedMoved(
  seed: string,
  matchId: string,
  entries: readonly Pick<Entry, 'type'>[],
): void {
  const seedHash = hashText(seed);
  if (entries.some((entry) => 'seedHash' in entry && entry.seedHash === seedHash)) return;
  const detail = `the queue seated this player in match ${matchId} without the seed that was given here`;
  throw new RollbookError('WRONG_STATUS', detail);
}
