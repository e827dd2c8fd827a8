// Nest resolvers from other people's modules, beside the fields that operations give.
import {
  type GraphQLNamedType,
  type GraphQLSchema,
  isIntrospectionType,
  OperationTypeNode,
} from 'graphql';
import { StartupError } from '../../platform/errors.js';
import type { OperationKind } from '../operation.js';
import type { OutputFields } from './graphql-types.js';
import type { Pricing } from './query-cost.js';

const PRICING: Pricing = { runs: 'operation' };

/** Adds their queries, mutations and subscriptions to `roots`, and gives their other types. */
export function addRootFields(
  roots: Record<OperationKind, OutputFields>,
  added: GraphQLSchema,
): GraphQLNamedType[] {
  const rootTypes = Object.values(OperationTypeNode).map((kind) => {
    const type = added.getRootType(kind);
    for (const [name, field] of Object.entries(type?.toConfig().fields ?? {})) {
      if (name in roots[kind]) {
        throw new StartupError(`a resolver adds the ${kind} ${name}, which Rollbook already has`);
      }
      roots[kind][name] = { ...field, extensions: { ...PRICING, ...field.extensions } };
    }
    return type?.name;
  });
  return Object.values(added.getTypeMap()).filter(
    (type) => !isIntrospectionType(type) && !rootTypes.includes(type.name),
  );
}
