import { z } from 'zod';
import { isObject } from '../../core/log/json.js';
import { ApiError } from '../platform/errors.js';
import { type Operation, routeOf } from './operation.js';

const MAX_DEPTH = 16;
const MAX_FAULTS_NAMED = 50;

/** Each on its first use, so that starting is no slower. */
const compiledShapes = new Map<z.ZodObject, z.ZodObject>();

/** An operation's input, checked, or an error that names every bad field. */
export function parseInput(operation: Operation, given: unknown): Record<string, unknown> {
  const input = withClearedFields(operation, given, tidy(given, []));
  const parsed = compiled(operation.input).safeParse(input, { error: inPlainWords });
  if (parsed.success) return parsed.data;

  const { issues } = parsed.error;
  // One value can fail two checks that share a message.
  const named = issues.slice(0, MAX_FAULTS_NAMED);
  const faults = [...new Set(named.map(({ path, message }) => at(path, message)))];
  if (issues.length > named.length) faults.push(`and ${issues.length - named.length} more`);
  const { params } = routeOf(operation);
  const namesNothing = issues.every(
    ({ code, path }) => /^invalid_(format|value)$/.test(code) && params.includes(String(path[0])),
  );
  throw new ApiError(namesNothing ? 'NOT_FOUND' : 'VALIDATION_FAILED', faults.join('; '));
}

/** In a `PATCH`, null clears a field that can be null. */
function withClearedFields({ route, input }: Operation, given: unknown, tidied: unknown): unknown {
  if (!route.startsWith('PATCH ') || !isObject(given) || !isObject(tidied)) return tidied;
  const cleared = Object.entries<z.ZodType>(input.shape)
    .filter(([key, shape]) => given[key] === null && shape.safeParse(null).success)
    .map(([key]): [string, null] => [key, null]);
  return { ...tidied, ...Object.fromEntries(cleared) };
}

function compiled(shape: z.ZodObject): z.ZodObject {
  const fast = compiledShapes.get(shape) ?? z.compile(shape);
  compiledShapes.set(shape, fast);
  return fast;
}

function at(path: PropertyKey[], message: string): string {
  return path.length === 0 ? message : `${path.join('.')}: ${message}`;
}

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys': {
      const names = issue.keys.slice(0, MAX_FAULTS_NAMED).map((key) => `"${key.slice(0, 100)}"`);
      return `unknown field${names.length > 1 ? 's' : ''} ${names.join(', ')}`;
    }
    case 'invalid_type':
      return issue.input === undefined ? 'is required' : `must be of type ${issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    default:
      return undefined;
  }
}

/**
 * Drops null fields, which GraphQL and generated clients send for "not given", except inside
 * `metadata`. Refuses text that PostgreSQL cannot store or that has no UTF-8 form.
 */
function tidy(value: unknown, path: PropertyKey[]): unknown {
  if (typeof value === 'string' && (value.includes('\0') || !value.isWellFormed())) {
    const fault = 'must not hold a NUL character or half of a surrogate pair';
    throw new ApiError('VALIDATION_FAILED', at(path, fault));
  }
  if (path[0] === 'metadata' && typeof value === 'number' && !Number.isFinite(value)) {
    throw new ApiError('VALIDATION_FAILED', at(path, 'is too large a number'));
  }
  if (typeof value !== 'object' || value === null) return value;
  if (path.length === MAX_DEPTH) {
    throw new ApiError('TOO_LARGE', `the input is nested more than ${MAX_DEPTH} deep`);
  }
  if (Array.isArray(value)) return value.map((item, index) => tidy(item, [...path, index]));
  const fields: Record<string, unknown> = {};
  for (const [key, field] of Object.entries(value)) {
    if (key === '__proto__')
      throw new ApiError('VALIDATION_FAILED', at(path, `unknown field "${key}"`));
    tidy(key, path);
    const isGiven = field !== undefined && (field !== null || path[0] === 'metadata');
    if (isGiven) fields[key] = tidy(field, [...path, key]);
  }
  return fields;
}
