// The decorators that bind a class's methods to operations.
import { applyDecorators, Injectable, SetMetadata } from '@nestjs/common';
import { ENTRY_PROVIDER_WATERMARK } from '@nestjs/common/constants.js';
import type { z } from 'zod';
import type { Handler, Operation } from './operation.js';

export const HANDLERS = Symbol('Handlers');
export const OPERATION = Symbol('Operation');
export const GRAPHQL_FIELD = Symbol('GraphqlField');

/** A field that only GraphQL has or resolves differently, on an object or on all of a union. */
export interface GraphqlField {
  parent: z.ZodType;
  name: string;
  shape: z.ZodType;
}

/** Marks a provider whose methods handle operations, as `@Controller` marks one for routes. */
export function Handlers(): ClassDecorator {
  // Nest attaches request-scoped global guards only to the providers that have its watermark.
  const isEntryPoint = SetMetadata(ENTRY_PROVIDER_WATERMARK, true);
  return applyDecorators(Injectable(), isEntryPoint, SetMetadata(HANDLERS, true));
}

/** Serves the operation with this method, over REST, GraphQL and the WebSocket. */
export function Handles<Op extends Operation>(
  operation: Op,
): <Method extends Handler<Op>>(
  target: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void {
  return SetMetadata(OPERATION, operation);
}

/** The method is given the parent object. */
export function ResolvesField(field: GraphqlField): MethodDecorator {
  return SetMetadata(GRAPHQL_FIELD, field);
}
