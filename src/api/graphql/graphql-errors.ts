import { unwrapResolverError } from '@apollo/server/errors';
import { HeaderMap } from '@apollo/server';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { ApiError, STATUS_OF } from '../../platform/errors.js';
import type { Logger } from '../../platform/logger.js';
import { explain } from '../failure.js';

/** Gives every GraphQL error the code that REST would. */
export function formatGraphqlError(
  formatted: GraphQLFormattedError,
  thrown: unknown,
  logger: Logger,
): GraphQLFormattedError {
  const { locations, path } = formatted;
  // Without a path, the request was refused before any field ran.
  const cause =
    thrown instanceof GraphQLError && !path ? thrown.originalError : unwrapResolverError(thrown);
  const isBadRequest = !path && !(cause instanceof ApiError);
  const { code, message, extras } = isBadRequest
    ? new ApiError('VALIDATION_FAILED', formatted.message)
    : explain(cause, logger);
  return { message, locations, path, extensions: { code, ...extras } };
}

/** Refuses a whole request, with the HTTP status that REST would give. */
export function refuseRequest(error: ApiError): GraphQLError {
  const headers = new HeaderMap();
  const { retryAfterSeconds } = error.extras;
  if (retryAfterSeconds) headers.set('retry-after', String(retryAfterSeconds));
  if (error.code === 'UNAUTHENTICATED') headers.set('www-authenticate', 'Bearer');
  return new GraphQLError(error.message, {
    originalError: error,
    extensions: { http: { status: STATUS_OF[error.code], headers } },
  });
}
