// Paged lists as Relay connections.
import {
  getNamedType,
  GraphQLBoolean,
  GraphQLID,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLString,
} from 'graphql';
import type { Page } from '../paging.js';
import type { InputFields } from './graphql-types.js';

const required = <T extends GraphQLObjectType | typeof GraphQLString>(type: T): GraphQLNonNull<T> =>
  new GraphQLNonNull(type);
const flag = new GraphQLNonNull(GraphQLBoolean);

const PageInfo = new GraphQLObjectType({
  name: 'PageInfo',
  description: 'Where a page stands in its list.',
  fields: {
    hasNextPage: { type: flag, description: 'Whether more follow.' },
    hasPreviousPage: { type: flag, description: 'Always false: lists are paged forwards only.' },
    startCursor: { type: GraphQLString, description: "The first item's cursor." },
    endCursor: { type: GraphQLString, description: 'Pass it as `after` for the next page.' },
  },
});

export function connectionType(node: GraphQLOutputType): GraphQLObjectType {
  const { name } = getNamedType(node);
  const edge = new GraphQLObjectType({
    name: `${name}Edge`,
    description: 'An item and its place in the list.',
    fields: {
      node: { type: node, description: 'The item.' },
      cursor: {
        type: required(GraphQLString),
        description: 'Pass it as `after` to go on from here.',
      },
    },
  });
  return new GraphQLObjectType({
    name: `${name}Connection`,
    description: 'One page of a list.',
    fields: {
      nodes: { type: new GraphQLNonNull(new GraphQLList(node)), description: 'The items.' },
      edges: {
        type: new GraphQLNonNull(new GraphQLList(required(edge))),
        description: 'The items, with their cursors.',
      },
      pageInfo: { type: required(PageInfo), description: 'Where this page stands.' },
    },
  });
}

export function connectionArgs({ limit, cursor, after, ...filters }: InputFields): InputFields {
  if (!limit || !cursor) throw new Error('a paged list needs the input fields of `pageInput`');
  // Where REST has its own `after`, cursors are those numbers, and an ID takes either spelling.
  const start = after ? { ...after, type: GraphQLID } : { ...cursor, type: GraphQLString };
  return { ...filters, first: limit, after: start };
}

export function fromConnectionArgs({ first, after, ...filters }: Record<string, unknown>): object {
  return { ...filters, limit: first, cursor: after };
}

export function toConnection({ items, cursors, nextCursor }: Page<unknown>): object {
  return {
    nodes: items,
    edges: items.map((node, index) => ({ node, cursor: cursors[index] })),
    pageInfo: {
      hasNextPage: nextCursor !== null,
      hasPreviousPage: false,
      startCursor: cursors[0],
      endCursor: cursors.at(-1),
    },
  };
}
