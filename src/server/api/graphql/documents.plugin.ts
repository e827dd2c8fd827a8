import { type ApolloServerPlugin, type GraphQLResponse, HeaderMap } from '@apollo/server';
import { type DocumentNode, type GraphQLFormattedError, Kind, OperationTypeNode } from 'graphql';
import { ApiError, type ErrorCode, STATUS_OF } from '../../platform/errors.js';
import type { Logger } from '../../platform/logger.js';
import type { Documents } from './documents.js';
import {
  formatGraphqlError,
  requestLogs,
  showError,
  takesGraphqlResponse,
} from './graphql-errors.js';
import type { GraphqlContext } from './graphql-schema.js';

const NOTHING: DocumentNode = { kind: Kind.DOCUMENT, definitions: [] };
const NEEDS_SOCKET = 'a subscription needs a WebSocket at this address, speaking graphql-ws';

/** Has Apollo take its documents from `Documents`: given one, it neither parses nor validates. */
export function documentsPlugin(
  documents: Documents,
  logger: Logger,
): ApolloServerPlugin<GraphqlContext> {
  return {
    requestDidStart: (context) => {
      const { query, operationName, variables, http } = context.request;
      const { log = logger } = context.contextValue;
      if (!query) return Promise.resolve();
      const { document = NOTHING, errors } = documents.check({ query, operationName, variables });
      Object.assign(context, { document });
      return Promise.resolve({
        responseForOperation: ({ operation }) => {
          const refused =
            operation?.operation === OperationTypeNode.SUBSCRIPTION
              ? [showError(new ApiError('VALIDATION_FAILED', NEEDS_SOCKET))]
              : errors?.map((error) => formatGraphqlError(error, log));
          return Promise.resolve(refused ? refusal(refused) : null);
        },
        didEncounterErrors: (failed) => {
          for (const error of failed.errors) requestLogs.set(error, log);
          return Promise.resolve();
        },
        willSendResponse: ({ response }) => {
          // GraphQL over HTTP: a client that takes only `application/json` cannot tell our 4xx from
          // a proxy's, so whatever is wrong with its document or variables is answered with 200.
          const takesStatus = takesGraphqlResponse(http?.headers.get('accept'));
          if (!takesStatus && response.http.status !== 405) response.http.status = 200;
          return Promise.resolve();
        },
      });
    },
  };
}

function refusal(errors: GraphQLFormattedError[]): GraphQLResponse {
  const status = STATUS_OF[errors[0]?.extensions?.code as ErrorCode];
  return {
    http: { status, headers: new HeaderMap() },
    body: { kind: 'single', singleResult: { errors } },
  };
}
