import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Inject, Injectable } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import { RESOLVER_TYPE_METADATA } from '@nestjs/graphql';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { StartupError } from '../../platform/errors.js';
import { type Logger, LOGGER } from '../../platform/logger.js';
import { Api } from '../api.js';
import { refuse } from '../failure.js';
import { callerOf, Gate, requesterOf, visitorOf } from '../gate.js';
import { parseJsonBody } from '../json-body.js';
import { OpenStreams } from '../open-streams.js';
import { ListMarkers, streamOf } from '../streamed-json.js';
import { Documents, EXECUTION_OPTIONS } from './documents.js';
import { documentsPlugin } from './documents.plugin.js';
import {
  formatGraphqlError,
  GRAPHQL_RESPONSE,
  showError,
  takesGraphqlResponse,
} from './graphql-errors.js';
import { type GraphqlContext, SchemaBuilder } from './graphql-schema.js';
import { serveSockets } from './socket-server.js';

const listMarkers = new WeakMap<object, ListMarkers>();

function markersOf(request: FastifyRequest): ListMarkers {
  const markers = listMarkers.get(request) ?? new ListMarkers();
  listMarkers.set(request, markers);
  return markers;
}

function refuseResolvers({ message }: Error): never {
  const needs = "they must be code-first, and use Rollbook's own copy of @nestjs/graphql";
  throw new StartupError(`the resolvers cannot be served (${message}): ${needs}`);
}

function isResolver(provider: unknown): boolean {
  const prototype = Object.getPrototypeOf(Object(provider)) as Record<string, object>;
  return new MetadataScanner()
    .getAllMethodNames(prototype)
    .some((name) => Reflect.hasMetadata(RESOLVER_TYPE_METADATA, prototype[name] ?? {}));
}

/** Apollo Server, with its schema made from the operations and from any resolver classes. */
@Injectable()
export class OperationsDriver extends ApolloDriver {
  @Inject() private readonly api!: Api;
  @Inject() private readonly gate!: Gate;
  @Inject() private readonly streams!: OpenStreams;
  @Inject() private readonly discovery!: DiscoveryService;
  @Inject(LOGGER) private readonly logger!: Logger;

  override async generateSchema(options: ApolloDriverConfig): Promise<GraphQLSchema> {
    const hasResolvers = this.discovery.getProviders().some(({ instance }) => isResolver(instance));
    // Alone, their schema may lack a query. Apollo checks the whole.
    const codeFirst = { ...options, autoSchemaFile: true, buildSchemaOptions: { skipCheck: true } };
    const added = hasResolvers
      ? await Promise.resolve(super.generateSchema(codeFirst)).catch(refuseResolvers)
      : undefined;
    return new SchemaBuilder(this.api).build(added ?? undefined);
  }

  override mergeDefaultOptions(options: ApolloDriverConfig): Promise<ApolloDriverConfig> {
    return super.mergeDefaultOptions({
      ...options,
      // Nest's own GraphiQL loads from a CDN.
      graphiql: false,
      introspection: true,
      persistedQueries: false,
      allowBatchedHttpRequests: false,
      documentStore: null,
      executionOptions: EXECUTION_OPTIONS,
      includeStacktraceInErrorResponses: false,
      autoTransformHttpErrors: false,
      preserveHttpStatusForExecutionErrors: false,
      // No cookie is ever a credential, so another site cannot borrow one.
      csrfPrevention: false,
      // It watches every field of every answer, for cache hints that this schema does not have.
      plugins: [ApolloServerPluginCacheControlDisabled()],
      context: (req: FastifyRequest, res: FastifyReply) => this.contextOf(req, res),
      formatError: (_, thrown) => formatGraphqlError(thrown, this.logger),
    });
  }

  override async start(options: ApolloDriverConfig & { schema: GraphQLSchema }): Promise<void> {
    const { gate, streams, logger } = this;
    const { schema, plugins = [], path } = options;
    const documents = new Documents(schema);
    const fastify = this.httpAdapterHost.httpAdapter.getInstance<FastifyInstance>();
    this.prepareRoute(fastify, path);
    await super.start({ ...options, plugins: [...plugins, documentsPlugin(documents, logger)] });
    serveSockets(fastify.server, { schema, documents, gate, streams, logger });
  }

  /** Nest makes the route. This has it admit callers and read JSON as REST's routes do. */
  private prepareRoute(fastify: FastifyInstance, path?: string): void {
    fastify.removeContentTypeParser('application/json');
    fastify.addContentTypeParser(
      'application/json',
      { parseAs: 'buffer' },
      (_: unknown, bytes: Buffer) => Promise.resolve(bytes).then(parseJsonBody),
    );
    fastify.addHook('onRoute', (route) => {
      if (route.url !== path) return;
      route.onRequest = (request, reply) => this.gate.admitRequest(request, reply);
      route.onSend = (request, reply, json, done) => {
        const isRefusal = reply.statusCode >= 400;
        if (isRefusal && takesGraphqlResponse(request.headers.accept)) reply.type(GRAPHQL_RESPONSE);
        const markers = listMarkers.get(request);
        done(null, markers && typeof json === 'string' ? streamOf(markers.fillIn(json)) : json);
      };
      route.errorHandler = (thrown, _, reply: FastifyReply) =>
        void reply.send({ errors: [showError(refuse(thrown, reply))] });
    });
  }

  private contextOf(
    request: FastifyRequest,
    res: FastifyReply,
  ): GraphqlContext & { res: FastifyReply } {
    const caller = callerOf(request);
    return {
      caller,
      req: request,
      res,
      requester: requesterOf(request),
      resolveList: (list) => markersOf(request).markerFor(list),
      idempotencyKey: request.headers['idempotency-key'] as string | undefined,
      log: request.log,
      countMutation: this.gate.counterAfterFirst(caller, visitorOf(request)),
    };
  }
}
