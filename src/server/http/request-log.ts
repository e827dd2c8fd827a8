import type { FastifyInstance } from 'fastify';
import { routeInLog } from '../api/failure.js';

export const REQUEST_ID_HEADER = 'x-request-id';

/** Tells each caller their request's id. Refusals and failures are logged where they are answered. */
export function logRequests(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    reply.header(REQUEST_ID_HEADER, request.id);
    done();
  });
  if (fastify.log.level !== 'debug') return;
  fastify.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const line = { route: routeInLog(request), status, ms: Math.round(elapsedTime) };
    request.log.debug(line, 'a request was answered');
    done();
  });
}
