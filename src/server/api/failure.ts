import type { HttpException } from '@nestjs/common';
import { errorCodes, type FastifyReply, type FastifyRequest } from 'fastify';
import { isCollision, isOutage } from '../platform/database/outage.js';
import { ApiError, type ErrorCode, STATUS_OF } from '../platform/errors.js';
import type { Log } from '../platform/logger.js';
import { OriginRefused } from './gate.js';

/** What the caller is told about anything that was thrown. Our own faults are logged, not shown. */
export function explain(error: unknown, logger: Log): ApiError {
  if (error instanceof ApiError) return error;
  const told = asApiError(error);
  if (told.code === 'UNAVAILABLE') logger.warn({ err: error }, 'the database did not answer');
  if (told.code === 'INTERNAL') logger.error({ err: error }, 'a request failed');
  return told;
}

/** The detail is left out, since it can quote the request. A flood must not flood the log too. */
export function logRefusal({ code }: ApiError, route: string | undefined, logger: Log): void {
  logger[code === 'RATE_LIMITED' ? 'debug' : 'info']({ route, code }, 'a request was refused');
}

/** The route's pattern and never the URL, which can hold a ticket or an invite code. */
export function routeInLog({ method, routeOptions }: FastifyRequest): string | undefined {
  return routeOptions.url && `${method} ${routeOptions.url}`;
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (isNestException(error)) return fromNest(error);
  const { message, statusCode: status } = Object(error) as Error & { statusCode?: number };
  if (status === 404) return new ApiError('NOT_FOUND', message);
  if (status === 413) return new ApiError('TOO_LARGE', message);
  if (status !== undefined && status < 500) return new ApiError('VALIDATION_FAILED', message);

  if (isOutage(error) || isCollision(error)) {
    return new ApiError(
      'UNAVAILABLE',
      'the database is unavailable; repeat the request with the same idempotency key',
    );
  }
  return new ApiError('INTERNAL', 'something went wrong on the server; its log has the cause');
}

/** Not by its class: a module may have another copy of Nest than ours. */
function isNestException(error: unknown): error is HttpException {
  return error instanceof Error && 'getStatus' in error && 'getResponse' in error;
}

/** It keeps its status, and takes the first of our codes that has that status. */
function fromNest(exception: HttpException): ApiError {
  const status = exception.getStatus();
  const codes = Object.keys(STATUS_OF) as ErrorCode[];
  const known = status === 409 ? 'WRONG_STATUS' : codes.find((code) => STATUS_OF[code] === status);
  // A `ValidationPipe` lists its findings in the response alone.
  const { message = exception.message } = exception.getResponse() as {
    message?: string | string[];
  };
  const code = known ?? (status < 500 ? 'VALIDATION_FAILED' : 'INTERNAL');
  return new ApiError(code, [message].flat().join('; '), {}, status);
}

/** Gives a reply the status and headers of a refusal, which are the same in REST and GraphQL. */
export function refuse(thrown: unknown, reply: FastifyReply): ApiError {
  const isTooLarge = thrown instanceof errorCodes.FST_ERR_CTP_BODY_TOO_LARGE;
  const error = isTooLarge ? bodyTooLarge(reply) : explain(thrown, reply.log);
  logRefusal(error, routeInLog(reply.request), reply.log);
  const { code, status, extras } = error;
  reply.status(status);
  // A guard that limits the rate may have set its own.
  if (extras.retryAfterSeconds && !reply.hasHeader('retry-after'))
    reply.header('retry-after', extras.retryAfterSeconds);
  if (code === 'UNAUTHENTICATED') reply.header('www-authenticate', 'Bearer');
  if (error instanceof OriginRefused) reply.removeHeader('access-control-allow-origin');
  return error;
}

function bodyTooLarge({ request }: FastifyReply): ApiError {
  const megabytes = request.routeOptions.bodyLimit / 2 ** 20;
  return new ApiError('TOO_LARGE', `the body may be ${megabytes} MB at most`);
}
