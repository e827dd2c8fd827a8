import type { z } from 'zod';
import type { Caller } from '../api/caller.js';
import type * as declared from '../operations.js';

type Declared = typeof declared;
type InputFor<Name> = Name extends keyof Declared ? z.input<Declared[Name]['input']> : object;
type OutputFor<Name> = Name extends keyof Declared ? z.output<Declared[Name]['output']> : unknown;

/** Rollbook's services, for the providers of other people's modules. Inject it anywhere. */
export abstract class RollbookService {
  /**
   * Runs the operation of that GraphQL name, with its role check and validation. It meets no
   * guard, interceptor or rate limit, so a guard may call it too.
   */
  abstract call<Name extends keyof Declared | (string & {})>(
    name: Name,
    input: InputFor<Name>,
    caller: Caller,
    options?: { idempotencyKey?: string },
  ): Promise<OutputFor<Name>>;

  /** A caller with the rights of an app's secret key. Default: the first app. */
  abstract asApp(appId?: string): Promise<Caller<'ADMIN'>>;
}
