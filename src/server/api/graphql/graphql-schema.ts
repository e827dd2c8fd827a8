import type { IncomingHttpHeaders } from 'node:http';
import {
  type GraphQLFieldConfig,
  type GraphQLFieldResolver,
  GraphQLInputObjectType,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLSchema,
  GraphQLString,
} from 'graphql';
import type { z } from 'zod';
import type { Log } from '../../platform/logger.js';
import { type Requester, WENT_AWAY } from '../../platform/requester.js';
import type { Api } from '../api.js';
import { type Caller, ROLE_IN_WORDS } from '../caller.js';
import type { Request } from '../invocation.js';
import {
  type Feed,
  type FeedItem,
  isRestOnly,
  type Operation,
  type OperationKind,
  type StreamedList,
} from '../operation.js';
import { itemShapeOf, type Page, pageSizesOf } from '../paging.js';
import { replaceLists } from '../streamed-json.js';
import { pascalCase } from '../zod-shapes.js';
import { addRootFields } from './added-resolvers.js';
import { connectionArgs, connectionType, fromConnectionArgs, toConnection } from './connection.js';
import { DROPPED } from './graphql-errors.js';
import { GraphqlTypes, type OutputFields } from './graphql-types.js';
import type { Pricing } from './query-cost.js';
import { selectsField } from './selected-fields.js';

export interface GraphqlContext {
  caller: Caller;
  /** Where Nest's guards look for the request. Of a WebSocket, it is the handshake. */
  req: { headers: IncomingHttpHeaders; ip: string };
  requester: Requester | undefined;
  /** What a streamed list resolves to: a marker over HTTP, or all of it over a WebSocket. */
  resolveList: (list: StreamedList) => unknown;
  /** From the header, for a mutation whose input has none. */
  idempotencyKey?: string;
  /** Against the caller's rate, or aliases would multiply it. */
  countMutation: () => Promise<void> | undefined;
  /** An HTTP request's own, whose lines carry its id. */
  log?: Log;
  /** Only a WebSocket can. */
  follow?: (
    feed: Feed<unknown>,
    selects: (field: string) => boolean,
  ) => AsyncIterable<FeedItem<unknown>>;
}

type Args = Record<string, unknown>;
type Field = GraphQLFieldConfig<{ id?: string } | undefined, GraphqlContext, Args>;

type ResolverArgs = Parameters<
  GraphQLFieldResolver<{ id?: string } | undefined, GraphqlContext, Args>
>;

const IDEMPOTENCY_KEY = {
  type: GraphQLString,
  description: 'A retry with the same key gets the first answer again, and nothing happens twice.',
};

/** Gives every operation its GraphQL field. */
export class SchemaBuilder {
  private readonly types = new GraphqlTypes((shape) => this.extraFields.get(shape.def) ?? {});
  private readonly extraFields = new Map<z.ZodType['def'], OutputFields>();
  private readonly connections = new Map<string, GraphQLObjectType>();

  constructor(private readonly api: Pick<Api, 'operations' | 'graphqlFields' | 'invoke'>) {}

  /** `added` is the schema of the Nest resolvers in other people's modules. */
  build(added?: GraphQLSchema): GraphQLSchema {
    const roots: Record<OperationKind, OutputFields> = {
      query: {},
      mutation: {},
      subscription: {},
    };
    for (const operation of this.api.operations) {
      if (isRestOnly(operation)) continue;
      const { nestedIn, kind, name } = operation;
      const fields = nestedIn ? this.extraFieldsOf(nestedIn.parent) : roots[kind];
      fields[nestedIn?.field ?? name] = this.fieldFor(operation);
    }
    for (const { parent, name, shape, resolve } of this.api.graphqlFields) {
      const type = this.types.output(shape, pascalCase(name));
      this.extraFieldsOf(parent)[name] = {
        type,
        description: shape.description,
        resolve: (source) => resolve(source),
      };
    }
    const addedTypes = added ? addRootFields(roots, added) : [];
    const root = (kind: OperationKind, description: string): GraphQLObjectType | undefined =>
      Object.keys(roots[kind]).length === 0
        ? undefined
        : new GraphQLObjectType({ name: pascalCase(kind), description, fields: roots[kind] });
    return new GraphQLSchema({
      query: root('query', 'Reads.'),
      mutation: root('mutation', 'Writes. Each takes one `input`.'),
      subscription: root('subscription', 'Live updates, over a graphql-ws WebSocket.'),
      types: [...this.types.outputTypes, ...addedTypes],
    });
  }

  private invoke(
    { name }: Operation,
    given: Omit<Request, 'caller'>,
    args: ResolverArgs,
  ): Promise<unknown> {
    const { caller, requester } = args[2];
    return this.api.invoke(name, { caller, requester, ...given }, { type: 'graphql', args });
  }

  private extraFieldsOf({ def }: z.ZodType): OutputFields {
    const fields = this.extraFields.get(def) ?? {};
    this.extraFields.set(def, fields);
    return fields;
  }

  private fieldFor(operation: Operation): Field {
    const callers = operation.callers.map((role) => ROLE_IN_WORDS[role]).join(', ');
    const description = `${operation.summary}\n\nCallers: ${callers}.`;
    return {
      ...this[operation.kind](operation),
      description,
      extensions: { ...pricingOf(operation) },
    };
  }

  private outputType({ name, output, kind }: Operation): GraphQLOutputType {
    return this.types.output(output, pascalCase(name) + (kind === 'mutation' ? 'Payload' : ''));
  }

  private mutation(operation: Operation): Field {
    const owner = pascalCase(operation.name);
    const fields = this.types.inputFields(operation.input, owner);
    const type = new GraphQLInputObjectType({
      name: `${owner}Input`,
      description: `The input of \`${operation.name}\`.`,
      fields: { ...fields, idempotencyKey: IDEMPOTENCY_KEY },
    });
    const isRequired = Object.values(fields).some(({ type }) => type instanceof GraphQLNonNull);
    return {
      type: this.outputType(operation),
      args: {
        input: {
          type: isRequired ? new GraphQLNonNull(type) : type,
          description: 'All that the mutation takes.',
        },
      },
      resolve: async (...all) => {
        const [, args, context] = all;
        await context.countMutation();
        const { idempotencyKey: key, ...input } = (args.input ?? {}) as { idempotencyKey?: string };
        return this.invoke(
          operation,
          { input, idempotencyKey: key ?? context.idempotencyKey },
          all,
        );
      },
    };
  }

  private subscription(operation: Operation): Field {
    return {
      type: this.outputType(operation),
      args: this.types.inputFields(operation.input, pascalCase(operation.name)),
      subscribe: async (...all) => {
        const [, input, { follow }, info] = all;
        const feed = (await this.invoke(operation, { input }, all)) as Feed<unknown>;
        return follow?.(feed, (field) => selectsField(info, field));
      },
      resolve: (item) => (item as FeedItem<unknown>).data,
    };
  }

  private query(operation: Operation): Field {
    const { nestedIn, input, output, name } = operation;
    const args = this.types.inputFields(input, pascalCase(name));
    if (nestedIn) delete args[nestedIn.idField];
    const invoke = (given: object, all: ResolverArgs): Promise<unknown> => {
      const fromParent = nestedIn && { [nestedIn.idField]: all[0]?.id };
      return this.invoke(operation, { input: { ...given, ...fromParent } }, all).catch((error) => {
        throw error === WENT_AWAY ? DROPPED : error;
      });
    };
    const item = itemShapeOf(output);
    if (!item) {
      const resolve: Field['resolve'] = async (...all) =>
        // GraphQL calls a function only if its field was selected.
        replaceLists(await invoke(all[1], all), (list) => () => all[2].resolveList(list));
      return { type: this.outputType(operation), args, resolve };
    }
    return {
      type: new GraphQLNonNull(
        this.connectionTo(this.types.output(item, `${pascalCase(name)}Item`)),
      ),
      args: connectionArgs(args),
      resolve: async (...all) =>
        toConnection((await invoke(fromConnectionArgs(all[1]), all)) as Page<unknown>),
    };
  }

  private connectionTo(node: GraphQLOutputType): GraphQLObjectType {
    const connection = this.connections.get(String(node)) ?? connectionType(node);
    this.connections.set(String(node), connection);
    return connection;
  }
}

function pricingOf({ input, output, isHeavy }: Operation): Pricing {
  return {
    runs: isHeavy ? 'heavyOperation' : 'operation',
    page: itemShapeOf(output) && pageSizesOf(input),
  };
}
