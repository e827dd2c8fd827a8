import type { FastifyInstance } from 'fastify';
import { REQUEST_ID_HEADER } from './request-log.js';

const EXPOSED_HEADERS = `retry-after, content-disposition, ${REQUEST_ID_HEADER}`;

/**
 * Any page may call, and the gate holds an app to its own list of origins. Nest's CORS would work
 * these same two headers out afresh for each request, at a thirtieth of the time of a move.
 */
export function allowEveryOrigin(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', ({ method, headers }, reply, done) => {
    reply.header('access-control-allow-origin', '*');
    reply.header('access-control-expose-headers', EXPOSED_HEADERS);
    if (method !== 'OPTIONS') return done();
    void reply
      .status(204)
      .headers({
        'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
        'access-control-allow-headers': headers['access-control-request-headers'] ?? '',
        'access-control-max-age': 7200,
        vary: 'Access-Control-Request-Headers',
      })
      .send();
  });
}
