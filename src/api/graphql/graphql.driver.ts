import type { Server } from 'node:http';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { LOGGER, type Logger } from '../../platform/logger.js';
import { Api } from '../api.js';
import { explain } from '../failure.js';
import { Gate, visitorOf } from '../gate.js';
import { OpenStreams } from '../open-streams.js';
import { formatGraphqlError, refuseRequest } from './graphql-errors.js';
import { type GraphqlContext, SchemaBuilder } from './graphql-schema.js';
import { serveSockets } from './socket-server.js';

/** Apollo Server, with its schema made from the operations instead of from resolver classes. */
@Injectable()
export class OperationsDriver extends ApolloDriver {
  @Inject() private readonly api!: Api;
  @Inject() private readonly gate!: Gate;
  @Inject() private readonly streams!: OpenStreams;
  @Inject(LOGGER) private readonly logger!: Logger;

  override generateSchema(): Promise<GraphQLSchema> {
    return Promise.resolve(new SchemaBuilder(this.api).build());
  }

  override mergeDefaultOptions(options: ApolloDriverConfig): Promise<ApolloDriverConfig> {
    return super.mergeDefaultOptions({
      ...options,
      // Nest's own GraphiQL loads from a CDN.
      graphiql: false,
      introspection: true,
      persistedQueries: false,
      includeStacktraceInErrorResponses: false,
      autoTransformHttpErrors: false,
      // No cookie is ever a credential, so another site cannot borrow one.
      csrfPrevention: false,
      context: (request: FastifyRequest) => this.contextOf(request),
      formatError: (formatted, thrown) => formatGraphqlError(formatted, thrown, this.logger),
    });
  }

  override async start(options: ApolloDriverConfig & { schema: GraphQLSchema }): Promise<void> {
    await super.start(options);
    const { gate, streams, logger } = this;
    const http = this.httpAdapterHost.httpAdapter.getHttpServer() as Server;
    serveSockets(http, options.schema, { gate, streams, logger });
  }

  private async contextOf(request: FastifyRequest): Promise<GraphqlContext> {
    try {
      const caller = await this.gate.admit(visitorOf(request));
      return { caller, idempotencyKey: request.headers['idempotency-key'] as string | undefined };
    } catch (error) {
      throw refuseRequest(explain(error, request.log));
    }
  }
}
