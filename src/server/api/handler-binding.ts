import {
  type ContextId,
  ContextIdFactory,
  type ExternalContextCreator,
  type ModuleRef,
} from '@nestjs/core';
import type { InstanceWrapper } from '@nestjs/core/injector/instance-wrapper.js';
import type { Invocation } from './invocation.js';

/** How a call arrived, with the arguments that Nest's `ExecutionContext` shows for that. */
export type Transport =
  | { type: 'http'; args: [request: object, reply: object] }
  | { type: 'graphql'; args: [parent: unknown, args: object, context: object, info: object] };

export type Method = (this: object, ...args: unknown[]) => unknown;
type Run = (...args: unknown[]) => unknown;

/** Filters and pipes are left out: an operation's errors and validation are part of its contract. */
const ENHANCERS = { guards: true, interceptors: true, filters: false };

/** Runs a handler's method inside Nest's guards and interceptors. */
export class HandlerBinding {
  private readonly runs: Partial<Record<Transport['type'], Run>> = {};
  /** Takes the transport's arguments, and after them the invocation. */
  private readonly callback: Method;
  private readonly isSingleton: boolean;

  constructor(
    private readonly provider: InstanceWrapper<object>,
    method: Method,
    private readonly contexts: ExternalContextCreator,
    private readonly modules: ModuleRef,
  ) {
    this.isSingleton = provider.isDependencyTreeStatic() && !provider.isTransient;
    this.callback = function (...args) {
      // Reading `input` is what validates it.
      const { input, call } = args.at(-1) as Invocation;
      return method.call(this, input, call);
    };
    // Guards read the method's name and decorators from `context.getHandler()`.
    Object.defineProperty(this.callback, 'name', { value: method.name });
    for (const key of Reflect.getMetadataKeys(method)) {
      Reflect.defineMetadata(key, Reflect.getMetadata(key, method), this.callback);
    }
  }

  /** Without a transport the call is from the server's own code, and meets no guard. */
  run(invocation: Invocation, transport?: Transport): unknown {
    if (!this.isSingleton) return this.runInRequestScope(invocation, transport);
    const { instance } = this.provider;
    if (!transport) return this.callback.call(instance, invocation);
    const run = (this.runs[transport.type] ??= this.enhanced(instance, transport));
    return run(...transport.args, invocation);
  }

  private async runInRequestScope(invocation: Invocation, transport?: Transport): Promise<unknown> {
    const contextId = ContextIdFactory.create();
    // What `@Inject(REQUEST)` gives: in GraphQL, as in any Nest resolver, the context.
    const request = transport?.type === 'graphql' ? transport.args[2] : transport?.args[0];
    this.modules.registerRequestByContextId(request, contextId);
    const { token } = this.provider;
    const instance = await this.modules.resolve<object>(token, contextId, { strict: false });
    if (!transport) return this.callback.call(instance, invocation);
    return this.enhanced(instance, transport, contextId)(...transport.args, invocation);
  }

  private enhanced(instance: object, { type }: Transport, contextId?: ContextId): Run {
    const { callback, provider } = this;
    const scope = [contextId, provider.id] as const;
    return this.contexts.create(
      instance,
      callback,
      callback.name,
      undefined,
      undefined,
      ...scope,
      ENHANCERS,
      type,
    );
  }
}
