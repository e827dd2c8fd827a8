import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ApiError } from '../../platform/errors.js';
import { parseJsonBody } from '../json-body.js';
import type { Operation } from '../operation.js';
import { unwrap } from '../zod-shapes.js';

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
  const fields = Object.entries(texts).map(([name, text]): [string, unknown] => {
    if (!Object.hasOwn(input.shape, name) || typeof text !== 'string') return [name, text];
    if (text === '') return [name, undefined];
    const { core } = unwrap(input.shape[name] as z.ZodType);
    if (core instanceof z.ZodObject) return [name, jsonIn(name, text)];
    if (core instanceof z.ZodNumber && /^-?\d+$/.test(text)) return [name, Number(text)];
    if (core instanceof z.ZodBoolean && /^(true|false)$/.test(text)) return [name, text === 'true'];
    return [name, text];
  });
  return Object.fromEntries(fields);
}

function jsonIn(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError('VALIDATION_FAILED', `${name}: must be a JSON object`);
  }
}
