// A witness's routes. Only `open` and `extend` need the token.
import { STATUS_CODES } from 'node:http';
import { fastify, type FastifyInstance, type FastifyReply, LogController } from 'fastify';
import { z } from 'zod';
import {
  extendRequestShape,
  MAX_RECORDS_A_PAGE,
  openRequestShape,
  WITNESS_PATHS,
} from '../core/log/witness.shapes.js';
import { Budget } from '../server/platform/budget.js';
import type { Database } from '../server/platform/database/database.js';
import { isCollision, isOutage } from '../server/platform/database/outage.js';
import { createLogger, type Log } from '../server/platform/logger.js';
import type { Settings } from '../server/platform/settings.js';
import { invalid, WitnessError } from './errors.js';
import { listRecords, readRecord } from './records.js';
import type { Secrets } from './secrets.js';
import type { Token } from './token.js';
import type { Witness } from './witness.js';

export const MAX_BODY_BYTES = 8 * 2 ** 20;
const REQUEST_TIMEOUT_MS = 60_000;
/** Longer than proxies keep an idle connection, or one could reuse it as it closes. */
const KEEP_ALIVE_MS = 130_000;
const MAX_FAULTS_NAMED = 10;

const pageShape = z.object({
  cursor: z.guid().optional(),
  limit: z.coerce.number().int().min(1).max(MAX_RECORDS_A_PAGE).default(50),
});

interface Parts {
  settings: Settings;
  db: Database;
  witness: Witness;
  secrets: Secrets;
  token: Token;
}

export function createHttp({ settings, db, witness, secrets, token }: Parts): FastifyInstance {
  const logger: FastifyInstance['log'] = createLogger(settings);
  const http = fastify({
    loggerInstance: logger,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: (_address: string, hop: number) => hop < settings.trustProxy,
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    keepAliveTimeout: KEEP_ALIVE_MS,
    // A request that is cut off is safe to repeat, so a stop waits for none.
    forceCloseConnections: true,
    frameworkErrors: (error, _, reply) => sendProblem(error, reply),
  });
  http.setErrorHandler((error, _, reply) => sendProblem(error, reply));
  http.setNotFoundHandler(() => {
    throw new WitnessError('NOT_FOUND', 'a Rollbook witness has no such route');
  });

  const budget = new Budget(settings.rateLimit, 60);
  http.addHook('onRequest', async ({ method, headers, ip }, reply) => {
    if (method === 'POST' && token.admits(headers.authorization)) return;
    reply.headers({ 'access-control-allow-origin': '*', 'cache-control': 'no-store' });
    const waitMs = await budget.spend(ip);
    if (waitMs > 0) {
      reply.header('retry-after', Math.ceil(waitMs / 1000));
      throw new WitnessError('RATE_LIMITED', `more than ${budget.most} requests a minute`);
    }
    if (method !== 'POST') return;
    reply.header('www-authenticate', 'Bearer');
    throw new WitnessError('UNAUTHENTICATED', "this needs the witness's token, as a bearer token");
  });
  http.options('*', ({ headers }, reply) =>
    reply
      .status(204)
      .header('access-control-allow-headers', headers['access-control-request-headers'] ?? '')
      .send(),
  );

  http.post(WITNESS_PATHS.open, ({ body }) => witness.open(parse(openRequestShape, body)));
  http.post(WITNESS_PATHS.extend, ({ body }) => witness.extend(parse(extendRequestShape, body)));
  http.get(WITNESS_PATHS.keys, () => secrets.publicKeys());
  http.get(WITNESS_PATHS.matches, ({ query }) => listRecords(db, parse(pageShape, query)));
  http.get(`${WITNESS_PATHS.matches}/:id`, ({ params }) =>
    readRecord(db, parse(z.object({ id: z.guid() }), params).id),
  );
  http.get('/healthz', () => ({ status: 'ok' }));
  http.get('/readyz', () => db.plainQuery('SELECT 1', []).then(() => ({ status: 'ok' })));
  return http;
}

function parse<Value>(shape: z.ZodType<Value>, given: unknown): Value {
  const parsed = shape.safeParse(given);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, MAX_FAULTS_NAMED)
    .map(({ path, message }) => `${path.join('.') || 'the body'}: ${message}`);
  throw invalid(faults.join('; '));
}

/** As RFC 9457 has it, and as the game server does. */
function sendProblem(thrown: unknown, reply: FastifyReply): void {
  const { status, code, message: detail, seq } = explain(thrown, reply.log);
  if (code === 'FORKED') reply.log.warn({ detail }, 'the server showed another history');
  reply
    .status(status)
    .type('application/problem+json')
    .send({ type: 'about:blank', title: STATUS_CODES[status], status, code, detail, seq });
}

function explain(error: unknown, log: Log): WitnessError {
  if (error instanceof WitnessError) return error;
  const { message, statusCode = 500 } = error as Error & { statusCode?: number };
  if (statusCode === 413) {
    return new WitnessError('TOO_LARGE', `the body may be ${MAX_BODY_BYTES / 2 ** 20} MB at most`);
  }
  if (statusCode < 500) return invalid(message);
  if (isOutage(error) || isCollision(error)) {
    log.warn({ err: error }, 'the database did not answer');
    return new WitnessError('UNAVAILABLE', 'the database is unavailable; repeat the request');
  }
  log.error({ err: error }, 'a request failed');
  return new WitnessError('INTERNAL', 'something went wrong in the witness; its log has the cause');
}
