// What a guard, an interceptor or a parameter needs to know, the same on every transport.
import type { IncomingHttpHeaders } from 'node:http';
import {
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  type PipeTransform,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Caller } from '../api/caller.js';
import { Gate, visitorOf } from '../api/gate.js';
import type { GraphqlContext } from '../api/graphql/graphql-schema.js';
import { Invocation } from '../api/invocation.js';
import type { OperationKind } from '../api/operation.js';

export interface OperationCall {
  /** The GraphQL field and the OpenAPI `operationId`, such as `matchJoin`. */
  readonly name: string;
  readonly kind: OperationKind;
  readonly caller: Caller;
  /** Validated. Reading it throws what the caller would be told about bad input. */
  readonly input: Record<string, unknown>;
}

/** Undefined in a controller or a resolver, which are not operations. */
export function operationOf(context: ExecutionContext): OperationCall | undefined {
  const invocation = context.getArgs<unknown[]>().at(-1);
  if (!(invocation instanceof Invocation)) return undefined;
  const { name, kind } = invocation.operation;
  return {
    name,
    kind,
    caller: invocation.caller,
    get input() {
      return invocation.input;
    },
  };
}

/** The HTTP request, or a WebSocket's handshake with the `authorization` that it connected with. */
export function requestOf(context: ExecutionContext): { headers: IncomingHttpHeaders; ip: string } {
  return graphqlContextOf(context)?.req ?? context.switchToHttp().getRequest<FastifyRequest>();
}

function graphqlContextOf(context: ExecutionContext): GraphqlContext | undefined {
  return context.getType<string>() === 'graphql' ? context.getArgByIndex(2) : undefined;
}

@Injectable()
class CallerPipe implements PipeTransform {
  constructor(private readonly gate: Gate) {}

  /** A controller's route has not been through the gate yet, as all of GraphQL has. */
  transform(context: ExecutionContext): Caller | Promise<Caller> {
    const admitted = graphqlContextOf(context)?.caller;
    return admitted ?? this.gate.admit(visitorOf(context.switchToHttp().getRequest()));
  }
}

const contextParameter = createParamDecorator((_: unknown, context: ExecutionContext) => context);

/** In a controller or a resolver: who holds the request's Rollbook credential. */
export function CurrentCaller(): ParameterDecorator {
  return contextParameter(CallerPipe);
}
