import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { ApiError } from '../../platform/errors.js';
import { parseJsonBody } from '../json-body.js';
import type { Operation } from '../operation.js';
import { fieldsOf, unwrap } from '../zod-shapes.js';

type Fields = Record<string, unknown>;

export function takesJsonBody({ route, upload }: Operation): boolean {
  return upload === undefined && /^(POST|PUT|PATCH)/.test(route);
}

/** One input from a request's path and its body or query. A body is JSON whatever its media type. */
export function restInput(operation: Operation, request: FastifyRequest): Fields {
  const query = request.query as Fields;
  const hasBody = takesJsonBody(operation);
  const [stray] = hasBody ? Object.keys(query) : [];
  if (stray !== undefined) {
    throw new ApiError('VALIDATION_FAILED', `${stray}: this route takes its input as a JSON body`);
  }
  const fields = hasBody
    ? parseJsonBody(request.body as Buffer | undefined)
    : typed(operation, query);
  const params = typed(operation, request.params as Fields);
  for (const name of Object.keys(params)) {
    if ((fields[name] ?? params[name]) !== params[name]) {
      throw new ApiError('VALIDATION_FAILED', `${name}: differs from the one in the path`);
    }
    fields[name] = params[name];
  }
  return fields;
}

/** `EventSource` reconnects to the URL that it began with, so its header overrides `?after=`. */
export function streamInput(
  operation: Operation,
  request: FastifyRequest,
): { ticket?: string; input: Fields } {
  const { ticket, ...input } = restInput(operation, request);
  if (ticket !== undefined && typeof ticket !== 'string') {
    throw new ApiError('VALIDATION_FAILED', 'ticket: must be given once');
  }
  const after = request.headers['last-event-id'];
  const resumed = after && isResumable(operation) && typed(operation, { after });
  return { ticket, input: { ...input, ...resumed } };
}

export function isResumable({ kind, input }: Operation): boolean {
  return kind === 'subscription' && 'after' in input.shape;
}

/** A URL holds only text: reads numbers, booleans and JSON objects where the operation expects them. */
function typed({ input }: Operation, texts: Fields): Fields {
  const types = typesOf(input);
  const fields = { ...texts };
  for (const name in fields) {
    const [text, type] = [fields[name], types.get(name)];
    if (type === undefined || typeof text !== 'string') continue;
    if (text === '') fields[name] = undefined;
    else if (type === 'object') fields[name] = jsonIn(name, text);
    else if (type === 'number' && /^-?\d+$/.test(text)) fields[name] = Number(text);
    else if (type === 'boolean' && /^(true|false)$/.test(text)) fields[name] = text === 'true';
  }
  return fields;
}

const fieldTypes = new WeakMap<z.ZodObject, Map<string, string>>();

/** Once for each input, since asking a Zod shape what it is costs more than reading the text. */
function typesOf(input: z.ZodObject): Map<string, string> {
  let types = fieldTypes.get(input);
  if (!types) {
    types = new Map(fieldsOf(input).map(([name, field]) => [name, unwrap(field).core.def.type]));
    fieldTypes.set(input, types);
  }
  return types;
}

function jsonIn(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError('VALIDATION_FAILED', `${name}: must be a JSON object`);
  }
}
