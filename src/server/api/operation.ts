// An operation is declared once, and becomes a REST route, a GraphQL field and their documentation.
import type { z } from 'zod';
import type { Requester } from '../platform/requester.js';
import type { RetryKey } from '../platform/retry-key.js';
import type { Caller, Role } from './caller.js';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
type AnyRoute = `${Method} /${string}`;

interface Declaration<
  Input extends z.ZodObject,
  Output extends z.ZodType,
  Roles extends Role,
  Route extends AnyRoute,
> {
  /** The GraphQL field and the OpenAPI `operationId`. */
  name: string;
  /** Each `{parameter}` is a field of the input. The rest is the body, or for GET the query. */
  route: Route;
  summary: string;
  callers: readonly Roles[];
  input: Input;
  output: Output;
  /** REST answers 201. */
  creates?: true;
  /** In GraphQL, a field of that type instead of a query. The parent's `id` fills `idField`. */
  nestedIn?: { parent: z.ZodType; field: string; idField: string };
  /** Far costlier than a read of one row or one page, so a GraphQL query may hold only a few. */
  isHeavy?: true;
  /** REST only: the body is a file of at most this size, and the input comes from the query. */
  upload?: { maxBytes: number };
  /** REST only: the handler may answer with a `Download` of one of these media types. */
  downloads?: readonly string[];
}

export interface Operation<
  Input extends z.ZodObject = z.ZodObject,
  Output extends z.ZodType = z.ZodType,
  Roles extends Role = Role,
  Kind extends OperationKind = OperationKind,
  Route extends AnyRoute = AnyRoute,
> extends Declaration<Input, Output, Roles, Route> {
  kind: Kind;
}

export type OperationKind = 'query' | 'mutation' | 'subscription';

type Declarer<Kind extends OperationKind> = <
  Input extends z.ZodObject,
  Output extends z.ZodType,
  Roles extends Role,
  Route extends AnyRoute,
>(
  declaration: Declaration<Input, Output, Roles, Route>,
) => Operation<Input, Output, Roles, Kind, Route>;

function declarer<Kind extends OperationKind>(kind: Kind): Declarer<Kind> {
  return (declaration) => ({ ...declaration, kind });
}

export const query = declarer('query');
/** Takes an idempotency key, which its handler must honour through `call.retryKey`. */
export const mutation = declarer('mutation');
/** Server-sent events in REST. Its handler answers with a `Feed`. */
export const subscription = declarer('subscription');

export interface Call<Roles extends Role = Role> {
  caller: Caller<Roles>;
  requester: Requester;
  retryKey?: RetryKey;
  /** The body of an upload. */
  file?: Uint8Array;
}

/** `id` is the event's id, which a client that reconnects sends back as the input `after`. */
export interface FeedItem<Data> {
  id?: string;
  /**
   * For news that only clients which know of it must get. A server-sent event is given the name
   * `event`, and a GraphQL subscription is sent it only if it selects `field`.
   */
  optIn?: { event: string; field: string };
  data: Data;
}

/** Opened once access has been checked. It must end when the signal aborts. */
export type Feed<Data> = (closed: AbortSignal) => AsyncIterable<FeedItem<Data>>;

export class Download {
  constructor(
    /** Pieces of text are sent as they come. */
    readonly content: Uint8Array | AsyncIterable<string>,
    readonly mediaType: string,
    readonly fileName: string,
  ) {}
}

/** A list too long to hold in memory, as a field of an answer. Its pages hold each item's JSON text. */
export class StreamedList {
  constructor(
    readonly pages: () => AsyncIterable<string[]>,
    /** For a transport that cannot stream. It may refuse. */
    readonly whole: () => Promise<unknown[]>,
  ) {}
}

export type Streamable<Output> =
  | Output
  | {
      [Key in keyof Output]: Output[Key] extends unknown[]
        ? Output[Key] | StreamedList
        : Output[Key];
    };

export type InputOf<Op extends Operation> = z.output<Op['input']>;
export type OutputOf<Op extends Operation> = z.output<Op['output']>;
export type CallOf<Op extends Operation> = Call<Op['callers'][number]>;

export type Args<Op extends Operation> = [input: InputOf<Op>, call: CallOf<Op>];
export type Answer<Op extends Operation> = Awaitable<
  Op['kind'] extends 'subscription' ? Feed<OutputOf<Op>> : Streamable<OutputOf<Op>> | Download
>;
export type Handler<Op extends Operation> = (...args: Args<Op>) => Answer<Op>;

type Awaitable<T> = T | Promise<T>;

export function routeOf({ route }: Operation): { method: Method; path: string; params: string[] } {
  const [method, path] = route.split(' ') as [Method, string];
  return { method, path, params: path.match(/(?<=\{)\w+/g) ?? [] };
}

export function isRestOnly({ upload, downloads }: Operation): boolean {
  return upload !== undefined || downloads !== undefined;
}
