import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  MaxIntrospectionDepthRule,
  OverlappingFieldsCanBeMergedRule,
  parse,
  specifiedRules,
  validate,
  valueFromASTUntyped,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { ApiError } from '../../platform/errors.js';
import { asGraphqlError } from './graphql-errors.js';
import { CostMeter } from './query-cost.js';

const MAX_QUERY_LENGTH = 100_000;
const MAX_TOKENS = 5000;
/** A parsed document takes up to a hundred times the memory of its text. */
const MAX_CACHED_CHARACTERS = 500_000;
const MAX_ERRORS = 20;

/** Each error in a variable quotes the whole of it. */
export const EXECUTION_OPTIONS = { maxCoercionErrors: 5 };

/** Their time grows faster than the query, so they run only on one that is within the limits. */
const SLOW_RULES = [OverlappingFieldsCanBeMergedRule, MaxIntrospectionDepthRule];
const QUICK_RULES = specifiedRules.filter((rule) => !SLOW_RULES.some((slow) => slow === rule));

export interface GraphqlRequest {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

export type CheckedDocument =
  | { document: DocumentNode; errors?: undefined }
  | { document?: undefined; errors: readonly GraphQLError[] };

/** Whether it is cheap enough whatever its variables are. */
type Reading = CheckedDocument & { isAlwaysCheap?: boolean };

/** Parses, validates and prices queries for both transports, once for each distinct text. */
export class Documents {
  private readonly accepted = new LRUCache<string, Reading>({
    max: 1000,
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_, query) => query.length,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  check(request: GraphqlRequest): CheckedDocument {
    try {
      const reading = this.accepted.get(request.query) ?? this.read(request.query);
      if (reading.document && !reading.isAlwaysCheap) this.checkCost(reading.document, request);
      return reading;
    } catch (error) {
      return { errors: [refusalFor(error)] };
    }
  }

  private read(query: string): Reading {
    if (query.length > MAX_QUERY_LENGTH) {
      throw new ApiError('TOO_LARGE', `the query has more than ${MAX_QUERY_LENGTH} characters`);
    }
    const document = parse(query, { maxTokens: MAX_TOKENS });
    const errors = validate(this.schema, document, QUICK_RULES, { maxErrors: MAX_ERRORS });
    if (errors.length > 0) return { errors };

    const meter = new CostMeter(this.schema, document, () => Infinity);
    const tooCostly = document.definitions.filter(
      (each) => each.kind === Kind.OPERATION_DEFINITION && meter.refusalOf(each),
    );
    const conflicts = validate(this.schema, document, SLOW_RULES, { maxErrors: MAX_ERRORS });
    if (conflicts.length > 0) return { errors: conflicts };

    const reading = { document, isAlwaysCheap: tooCostly.length === 0 };
    this.accepted.set(query, reading);
    return reading;
  }

  private checkCost(document: DocumentNode, { operationName, variables }: GraphqlRequest): void {
    const operation = getOperationAST(document, operationName);
    if (!operation) return;
    const valueOf = (name: string): unknown => {
      if (variables?.[name] !== undefined) return variables[name];
      const declared = operation.variableDefinitions?.find((v) => v.variable.name.value === name);
      return declared?.defaultValue && valueFromASTUntyped(declared.defaultValue);
    };
    const refusal = new CostMeter(this.schema, document, valueOf).refusalOf(operation);
    if (refusal) throw refusal;
  }
}

function refusalFor(error: unknown): GraphQLError {
  if (error instanceof ApiError) return asGraphqlError(error);
  const tooLarge = (detail: string): GraphQLError =>
    asGraphqlError(new ApiError('TOO_LARGE', `the query ${detail}`));
  // The parser recurses, and has no limit of its own on nesting.
  if (error instanceof RangeError) return tooLarge('is nested too deeply');
  if (!(error instanceof GraphQLError)) throw error;
  const hasTooManyTokens = error.message.includes(`${MAX_TOKENS} tokens`);
  return hasTooManyTokens ? tooLarge(`has more than ${MAX_TOKENS} tokens`) : error;
}
