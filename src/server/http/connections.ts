// How long a connection may take, and how it ends.
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { UpgradableRequest } from '../api/graphql/socket-server.js';
import { problemOf } from '../api/rest/problem.js';
import { ApiError } from '../platform/errors.js';

const MAX_HEADER_BYTES = 16 * 1024;
const HEADERS_TIMEOUT_MS = 15_000;
/** For the whole of a request to arrive, an upload's file included. */
const REQUEST_TIMEOUT_MS = 60_000;
/** For a connection on which nothing moves, such as a download that is not being read. */
const SILENCE_TIMEOUT_MS = 120_000;
/** Longer than proxies keep an idle connection (Caddy: 120 s), or one could reuse it as it closes. */
const KEEP_ALIVE_MS = 130_000;
const SWEEP_EVERY_MS = 50;
/** Within the 30 seconds that docker-compose.yml and Kubernetes allow before they kill. */
const LONGEST_DRAIN_MS = 20_000;

/** Fastify's options. */
export const CONNECTION_OPTIONS = {
  http: {
    IncomingMessage: UpgradableRequest,
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: HEADERS_TIMEOUT_MS,
    connectionsCheckingInterval: 1000,
  },
  requestTimeout: REQUEST_TIMEOUT_MS,
  connectionTimeout: SILENCE_TIMEOUT_MS,
  keepAliveTimeout: KEEP_ALIVE_MS,
  clientErrorHandler: refuseUnreadable,
  // A request that reaches a node as it stops is answered, and its connection then closed.
  return503OnClosing: false,
};

function refuseUnreadable({ code, message }: NodeJS.ErrnoException, socket: Socket): void {
  if (socket.writable) {
    const problem = problemOf(causeOf(code, message));
    const body = JSON.stringify(problem);
    const head = [
      `HTTP/1.1 ${problem.status} ${problem.title}`,
      'content-type: application/problem+json',
      `content-length: ${Buffer.byteLength(body)}`,
      'connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function causeOf(code: string | undefined, message: string): ApiError {
  if (code === 'HPE_HEADER_OVERFLOW') {
    return new ApiError('TOO_LARGE', `the URL and headers are over ${MAX_HEADER_BYTES} bytes`);
  }
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') {
    const limits = `${HEADERS_TIMEOUT_MS / 1000} s for its headers, and ${REQUEST_TIMEOUT_MS / 1000} s in all`;
    return new ApiError('REQUEST_TIMEOUT', `the request did not arrive in time: it has ${limits}`);
  }
  return new ApiError('VALIDATION_FAILED', `the request is not HTTP/1.1: ${message}`);
}

/**
 * A server that is closing waits for connections that fall idle later, and for those that a client
 * opened ahead of need. This closes both, and in the end all that are left.
 */
export function sweepWhileClosing(fastify: FastifyInstance): void {
  const sockets = new Set<Socket>();
  fastify.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  fastify.addHook('preClose', (done) => {
    const giveUpAt = Date.now() + LONGEST_DRAIN_MS;
    const timer = setInterval(() => {
      if (sockets.size === 0) clearInterval(timer);
      fastify.server.closeIdleConnections();
      for (const socket of sockets) {
        if (socket.bytesRead === 0 || Date.now() > giveUpAt) socket.destroy();
      }
    }, SWEEP_EVERY_MS);
    done();
  });
}
