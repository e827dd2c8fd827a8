import { Injectable, type Type } from '@nestjs/common';
import { DiscoveryService, ExternalContextCreator, MetadataScanner, ModuleRef } from '@nestjs/core';
import type { InstanceWrapper } from '@nestjs/core/injector/instance-wrapper.js';
import { ApiError, type ErrorCode, StartupError } from '../platform/errors.js';
import { type Caller, ROLE_IN_WORDS } from './caller.js';
import { asApiError } from './failure.js';
import { HandlerBinding, type Method, type Transport } from './handler-binding.js';
import { GRAPHQL_FIELD, type GraphqlField, HANDLERS, OPERATION } from './handlers.js';
import { Invocation, type Request } from './invocation.js';
import type { Operation } from './operation.js';
import { Placeholders } from './placeholders.js';

export type Observer = (operation: Operation, outcome: ErrorCode | 'OK', ms: number) => void;

interface Served {
  /** By name. */
  operations: Map<string, { operation: Operation; handler: HandlerBinding }>;
  graphqlFields: (GraphqlField & { resolve: (parent: unknown) => unknown })[];
}

/** Every operation and its handler. REST and GraphQL are both made from it, and both call `invoke`. */
@Injectable()
export class Api {
  #served: Served | undefined;
  /** Hears how each operation went. */
  observer?: Observer;

  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly contexts: ExternalContextCreator,
    private readonly modules: ModuleRef,
    private readonly placeholders: Placeholders,
  ) {}

  get operations(): Operation[] {
    const all = Array.from(this.served.operations.values(), ({ operation }) => operation);
    return all.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  get graphqlFields(): Served['graphqlFields'] {
    return this.served.graphqlFields;
  }

  async invoke(name: string, request: Request, transport?: Transport): Promise<unknown> {
    const served = this.served.operations.get(name);
    if (!served) throw new Error(`there is no operation "${name}"`);
    const { operation, handler } = served;
    const startedAt = performance.now();
    let outcome: ErrorCode | 'OK' = 'OK';
    try {
      checkRole(operation, request.caller);
      const run = (): unknown => handler.run(new Invocation(operation, request), transport);
      const isGraphqlRead = transport?.type === 'graphql' && operation.kind === 'query';
      return await (isGraphqlRead && request.requester ? request.requester.readInTurn(run) : run());
    } catch (error) {
      outcome = asApiError(error).code;
      throw error;
    } finally {
      this.observer?.(operation, outcome, performance.now() - startedAt);
    }
  }

  /** On first use, which is after Nest has made every provider. */
  private get served(): Served {
    if (this.#served) return this.#served;
    const served: Served = { operations: new Map(), graphqlFields: [] };
    for (const provider of [...this.discovery.getProviders(), ...this.discovery.getControllers()]) {
      if (provider.instance && !provider.isNotMetatype)
        this.addMethodsOf(provider as InstanceWrapper<object>, served);
    }
    return (this.#served = served);
  }

  private addMethodsOf(provider: InstanceWrapper<object>, served: Served): void {
    const { placeholders } = this;
    const prototype = Object.getPrototypeOf(provider.instance) as Record<string, Method>;
    for (const name of this.scanner.getAllMethodNames(prototype)) {
      const method = prototype[name] as Method;
      const declared = Reflect.getMetadata(OPERATION, method) as Operation | undefined;
      const field = Reflect.getMetadata(GRAPHQL_FIELD, method) as GraphqlField | undefined;
      if (declared) {
        checkBinding(provider.metatype as Type, declared, served);
        served.operations.set(declared.name, {
          operation: placeholders.fillOperation(declared),
          handler: new HandlerBinding(provider, method, this.contexts, this.modules),
        });
      }
      if (field) {
        served.graphqlFields.push({
          name: field.name,
          parent: placeholders.fill(field.parent),
          shape: placeholders.fill(field.shape),
          resolve: method.bind(provider.instance),
        });
      }
    }
  }
}

function checkBinding(owner: Type, { name }: Operation, { operations }: Served): void {
  if (!Reflect.hasMetadata(HANDLERS, owner)) {
    throw new StartupError(`${owner.name} handles ${name}, so it must be marked @Handlers()`);
  }
  if (operations.has(name)) {
    throw new StartupError(`${owner.name} handles ${name}, but another operation has that name`);
  }
}

export function checkRole({ name, callers }: Operation, { role }: Caller): void {
  if (callers.includes(role)) return;
  const needs = `${name} needs ${callers.map((each) => ROLE_IN_WORDS[each]).join(' or ')}`;
  if (role !== 'NOBODY') throw new ApiError('FORBIDDEN', `${needs}, not ${ROLE_IN_WORDS[role]}`);
  throw new ApiError('UNAUTHENTICATED', `${needs}, sent as "Authorization: Bearer …"`);
}
