import { ApiError } from '../platform/errors.js';

/** Of a request other than an upload, and of a WebSocket's message. */
export const MAX_BODY_BYTES = 2 ** 20;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function parseJsonBody(bytes?: Buffer): Record<string, unknown> {
  if (!bytes?.length) return {};
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new ApiError('VALIDATION_FAILED', `the body is not JSON: ${(error as Error).message}`);
  }
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new ApiError('VALIDATION_FAILED', 'the body must be one JSON object');
  }
  return body as Record<string, unknown>;
}
