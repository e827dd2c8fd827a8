import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import { canonicalJson } from '../../core/log/canonical.js';
import { ApiError, type ErrorCode } from '../platform/errors.js';
import type { RetryKey } from '../platform/retry-key.js';
import { type Caller, ROLE_IN_WORDS } from './caller.js';
import { idShape } from './common.shapes.js';
import { asApiError } from './failure.js';
import { parseInput } from './input.js';
import type { Call, Handler, Operation } from './operation.js';

const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

export interface Request {
  caller: Caller;
  input: unknown;
  idempotencyKey?: string;
  file?: Buffer;
}

/** A field that only GraphQL has or resolves differently, on an object or on all of a union. */
export interface GraphqlField {
  parent: z.ZodType;
  name: string;
  shape: z.ZodType;
  resolve: (source: never) => unknown;
}

export type Observer = (operation: Operation, outcome: ErrorCode | 'OK', ms: number) => void;

type AnyHandler = (input: Record<string, unknown>, call: Call) => unknown;

/** Every operation and its handler. REST and GraphQL are both made from it, and both call `invoke`. */
@Injectable()
export class Api {
  private readonly handlers = new Map<Operation, AnyHandler>();
  readonly graphqlFields: GraphqlField[] = [];
  /** Hears how each operation went. */
  observer?: Observer;

  /** Call it from a provider's constructor. */
  serve<Op extends Operation>(operation: Op, handler: Handler<Op>): void {
    this.handlers.set(operation, handler as AnyHandler);
  }

  get operations(): Operation[] {
    return [...this.handlers.keys()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  async invoke(operation: Operation, request: Request): Promise<unknown> {
    const { caller, file } = request;
    const startedAt = performance.now();
    let outcome: ErrorCode | 'OK' = 'OK';
    try {
      checkRole(operation, caller);
      const input = parseInput(operation, request.input);
      const retryKey = retryKeyOf(operation, request, input);
      return await this.handlers.get(operation)?.(input, { caller, retryKey, file });
    } catch (error) {
      outcome = asApiError(error).code;
      throw error;
    } finally {
      this.observer?.(operation, outcome, performance.now() - startedAt);
    }
  }
}

export function checkRole({ name, callers }: Operation, { role }: Caller): void {
  if (callers.includes(role)) return;
  const needs = `${name} needs ${callers.map((each) => ROLE_IN_WORDS[each]).join(' or ')}`;
  if (role !== 'NOBODY') throw new ApiError('FORBIDDEN', `${needs}, not ${ROLE_IN_WORDS[role]}`);
  throw new ApiError('UNAUTHENTICATED', `${needs}, sent as "Authorization: Bearer …"`);
}

function retryKeyOf(
  operation: Operation,
  { caller, idempotencyKey: key, file }: Request,
  input: unknown,
): RetryKey | undefined {
  if (key === undefined || operation.kind !== 'mutation' || caller.role === 'NOBODY') return;
  if (key.length > MAX_IDEMPOTENCY_KEY_LENGTH || !/^[ -~]+$/.test(key)) {
    const detail = `must be 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} printable ASCII characters`;
    throw new ApiError('VALIDATION_FAILED', `idempotency key: ${detail}`);
  }
  // Strangers share a publishable key, and whoever repeats a request is given its token.
  if (caller.role === 'PUBLISHABLE' && !idShape.safeParse(key).success) {
    throw new ApiError('VALIDATION_FAILED', 'idempotency key: with a publishable key, use a UUID');
  }
  const request = canonicalJson([operation.name, input, file ? hash('sha256', file) : null]);
  return { callerId: caller.id, key, inputHash: hash('sha256', request, 'base64url') };
}
