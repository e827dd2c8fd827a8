import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { ApiError, STATUS_OF } from '../../platform/errors.js';
import type { Log } from '../../platform/logger.js';
import { WENT_AWAY } from '../../platform/requester.js';
import { explain, logRefusal } from '../failure.js';

const MAX_MESSAGE_LENGTH = 2000;

/** Apollo formats an error without its request, so the request's log is noted here beforehand. */
export const requestLogs = new WeakMap<GraphQLError, Log>();

export const GRAPHQL_RESPONSE = 'application/graphql-response+json; charset=utf-8';

/** Only in that media type does a client read the errors of an answer that is not a 200. */
export function takesGraphqlResponse(accept = ''): boolean {
  return /application\/graphql-response\+json(?![^,]*;\s*q=0(\.0*)?\s*(,|;|$))/i.test(accept);
}

/** Gives every GraphQL error the code that REST would. */
export function formatGraphqlError(thrown: unknown, logger: Log): GraphQLFormattedError {
  if (!(thrown instanceof GraphQLError)) return showError(explain(thrown, logger));
  const { locations, path, originalError } = thrown;
  const log = requestLogs.get(thrown) ?? logger;
  // Without a path, the request was refused before any field ran.
  const isBadRequest = !path && !(originalError instanceof ApiError);
  const error = isBadRequest
    ? new ApiError('VALIDATION_FAILED', shortened(thrown.message))
    : explain(originalError ?? thrown, log);
  logRefusal(error, `GraphQL ${String(path?.[0] ?? 'request').slice(0, 100)}`, log);
  return { ...showError(error), locations, path };
}

export function showError({ code, status, message, extras }: ApiError): GraphQLFormattedError {
  // A Nest exception may have a status for which we have no code.
  const unusual = status !== STATUS_OF[code] && { status };
  return { message, extensions: { code, ...unusual, ...extras } };
}

/**
 * For the fields that are dropped once a request is answered or abandoned. GraphQL takes an error
 * with a path as it is, where making one for each of a hundred fields would take milliseconds.
 */
export const DROPPED = new GraphQLError(WENT_AWAY.message, { originalError: WENT_AWAY, path: [] });

export function asGraphqlError(error: ApiError): GraphQLError {
  return new GraphQLError(error.message, { originalError: error });
}

/** A message about a variable quotes its value, and then names the fault. */
function shortened(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  return `${message.slice(0, MAX_MESSAGE_LENGTH / 2)} … ${message.slice(-MAX_MESSAGE_LENGTH / 2)}`;
}
