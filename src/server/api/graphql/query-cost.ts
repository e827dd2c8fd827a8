// What an operation may cost, judged before it runs. One unit is about one field of the answer.
import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNamedType,
  getNullableType,
  type GraphQLCompositeType,
  type GraphQLField,
  type GraphQLSchema,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  SchemaMetaFieldDef,
  type SelectionSetNode,
  TypeMetaFieldDef,
  valueFromASTUntyped,
} from 'graphql';
import { ApiError } from '../../platform/errors.js';

const MAX_DEPTH = 20;
const MAX_ALIASES = 100;
/** With every fragment written out wherever it is used. */
const MAX_SELECTIONS = 5000;
/** GraphQL's validation compares every pair of fields that share a place in the answer. */
const MAX_REPEATS = 100;
const MAX_COST = 250_000;
/** Lower, since it is paid for every event and no rate limit counts those. */
const MAX_EVENT_COST = 50_000;

const COST = { field: 1, pageItem: 5, operation: 250, heavyOperation: 5000 };
/** A list of JSON values, such as an export's entries, has no fields to be priced by. */
const JSON_LIST = { type: '[JSON!]!', cost: 5000 };
const UNPAGED_LIST_SIZE = 10;

/** The `extensions` of a field that runs an operation, or is a list. */
export interface Pricing {
  runs?: 'operation' | 'heavyOperation';
  page?: { usual: number; most: number };
  averageLength?: number;
}

/** Gives a page size that is passed as a variable. */
export type Variables = (name: string) => unknown;

interface Place {
  type: GraphQLCompositeType;
  /** The response names from the root. */
  path: string[];
  /** A connection's lists are already counted, by its page size. */
  isPage?: boolean;
}

/** Walks operations of a valid document, and throws `TOO_LARGE` as soon as a limit is passed. */
export class CostMeter {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly repeats = new Map<string, number>();
  private selections = 0;
  private aliases = 0;

  constructor(
    private readonly schema: GraphQLSchema,
    { definitions }: DocumentNode,
    private readonly variables: Variables,
  ) {
    for (const each of definitions) {
      if (each.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(each.name.value, each);
    }
  }

  /** Why the operation is too costly, if it is. */
  refusalOf({ operation, selectionSet }: OperationDefinitionNode): ApiError | undefined {
    this.repeats.clear();
    const type = this.schema.getRootType(operation);
    const cost = type ? this.costOfAll(selectionSet, { type, path: [] }) : 0;
    const most = operation === OperationTypeNode.SUBSCRIPTION ? MAX_EVENT_COST : MAX_COST;
    if (cost <= most) return undefined;
    const advice = 'ask for smaller pages with `first`, or for less under each item';
    return new ApiError('TOO_LARGE', `the ${operation} costs ${cost}, over ${most}; ${advice}`);
  }

  /** A value is of one type only, so of the fragments on different types the costliest counts. */
  private costOfAll({ selections }: SelectionSetNode, place: Place): number {
    let always = 0;
    const byType = new Map<GraphQLCompositeType, number>();
    for (const selection of selections) {
      check(++this.selections, MAX_SELECTIONS, 'fields and fragments, once these are written out');
      if (selection.kind === Kind.FIELD) {
        always += this.costOf(selection, place);
        continue;
      }
      const isInline = selection.kind === Kind.INLINE_FRAGMENT;
      const fragment = isInline ? selection : this.fragments.get(selection.name.value);
      if (!fragment) continue;
      const name = fragment.typeCondition?.name.value ?? place.type.name;
      const type = this.schema.getType(name) as GraphQLCompositeType;
      const cost = this.costOfAll(fragment.selectionSet, { ...place, type });
      if (isObjectType(type)) byType.set(type, (byType.get(type) ?? 0) + cost);
      else always += cost;
    }
    return always + Math.max(0, ...byType.values());
  }

  private costOf(node: FieldNode, parent: Place): number {
    const path = [...parent.path, (node.alias ?? node.name).value];
    const key = path.join('.');
    const repeats = (this.repeats.get(key) ?? 0) + 1;
    this.repeats.set(key, repeats);
    check(path.length, MAX_DEPTH, 'levels of nesting');
    check(repeats, MAX_REPEATS, `repeats of ${key}`);
    if (node.alias) check(++this.aliases, MAX_ALIASES, 'aliases');

    const field = fieldOf(parent.type, node.name.value);
    const { runs, page, averageLength = UNPAGED_LIST_SIZE }: Pricing = field?.extensions ?? {};
    const own = COST[runs ?? 'field'];
    if (!field) return own;
    if (!node.selectionSet) return String(field.type) === JSON_LIST.type ? JSON_LIST.cost : own;
    const type = getNamedType(field.type) as GraphQLCompositeType;
    const below = this.costOfAll(node.selectionSet, { type, path, isPage: page !== undefined });
    if (page) return own + this.pageSize(node, page) * (COST.pageItem + below);
    const isUnpagedList = isListType(getNullableType(field.type)) && !parent.isPage;
    return own + Math.ceil((isUnpagedList ? averageLength : 1) * below);
  }

  /** A size that is out of range is left to the operation, whose refusal names the range. */
  private pageSize(node: FieldNode, { usual, most }: Required<Pricing>['page']): number {
    const first = node.arguments?.find(({ name }) => name.value === 'first')?.value;
    const size =
      first?.kind === Kind.VARIABLE
        ? this.variables(first.name.value)
        : first && valueFromASTUntyped(first);
    return typeof size === 'number' ? Math.min(Math.max(size, 1), most) : usual;
  }
}

function fieldOf(
  parent: GraphQLCompositeType,
  name: string,
): GraphQLField<unknown, unknown> | undefined {
  const meta = [SchemaMetaFieldDef, TypeMetaFieldDef].find((field) => field.name === name);
  return meta ?? ('getFields' in parent ? parent.getFields()[name] : undefined);
}

function check(count: number, most: number, things: string): void {
  if (count > most) throw new ApiError('TOO_LARGE', `the query has more than ${most} ${things}`);
}
