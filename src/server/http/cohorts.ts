import type { FastifyInstance } from 'fastify';

/** So that the database commits one cohort while the next is decided. */
const MAX_COHORT_SIZE = 16;

/**
 * Holds each request until the event loop has read all those that are waiting, and then lets them
 * go together. Their promises take turns, so each step's code is run for all of them while it is in
 * the processor's cache. Taken one by one, a move's code is too much to stay there.
 */
export function serveInCohorts(fastify: FastifyInstance): void {
  const waiting: (() => void)[] = [];
  const release = (): void => {
    const cohort = waiting.splice(0, MAX_COHORT_SIZE);
    // Two turns on, because this cohort's batch leaves for the database in the next.
    if (waiting.length > 0) setImmediate(() => setImmediate(release));
    for (const goOn of cohort) goOn();
  };
  fastify.addHook('onRequest', (_request, _reply, done) => {
    if (waiting.push(done) === 1) setImmediate(release);
  });
}
