import type { IncomingHttpHeaders } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GraphQLSchema } from 'graphql';
import { CloseCode } from 'graphql-ws';
import type { WebSocket } from 'ws';
import { ApiError, type ErrorCode } from '../../platform/errors.js';
import type { Logger } from '../../platform/logger.js';
import { Requester } from '../../platform/requester.js';
import { explain } from '../failure.js';
import { accountOf, type Gate, type Visitor } from '../gate.js';
import type { OpenStreams } from '../open-streams.js';
import type { Feed, FeedItem } from '../operation.js';
import type { Documents } from './documents.js';
import type { GraphqlContext } from './graphql-schema.js';

const TRY_AGAIN_LATER = 1013;
const MAX_CLOSE_REASON_BYTES = 123;

const CLOSE_CODE_OF: Partial<Record<ErrorCode, number>> = {
  RATE_LIMITED: TRY_AGAIN_LATER,
  UNAVAILABLE: TRY_AGAIN_LATER,
  INTERNAL: CloseCode.InternalServerError,
};

export interface SocketServices {
  schema: GraphQLSchema;
  documents: Documents;
  gate: Gate;
  streams: OpenStreams;
  logger: Logger;
}

export interface SocketContext extends GraphqlContext {
  session: SocketSession;
  connectionParams: Record<string, unknown>;
}

/** One WebSocket's caller, and the operations that it has under way. */
export class SocketSession {
  private readonly requests = new Set<Promise<unknown>>();
  private connectionParams: Record<string, unknown> = {};
  private isClosing = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly headers: IncomingHttpHeaders,
    private readonly visitor: Visitor,
    private readonly services: SocketServices,
  ) {}

  /** What a closing socket leaves unanswered, clients send again on the next. */
  get isListening(): boolean {
    return !this.isClosing && this.socket.readyState === this.socket.OPEN;
  }

  /** Closes the socket if its caller is refused. The socket itself counts as one open stream. */
  async connect(params: Record<string, unknown> = {}): Promise<void> {
    const { gate, streams, logger } = this.services;
    this.connectionParams = params;
    const [, given] = Object.entries(params).find(([name]) => /^authorization$/i.test(name)) ?? [];
    // Apps send "" or null for someone who is not signed in.
    if (given) this.visitor.authorization = typeof given === 'string' ? given : '';
    try {
      const stream = streams.open(await gate.admit(this.visitor), this.visitor);
      if (!this.isListening) return stream.abort();
      this.socket.once('close', () => stream.abort());
      stream.signal.addEventListener('abort', () => {
        if (stream.signal.reason instanceof ApiError) void this.close(stream.signal.reason);
      });
    } catch (error) {
      await this.close(explain(error, logger));
    }
  }

  /** Every operation is admitted afresh, as a request of its own would be. */
  async admit(): Promise<SocketContext> {
    const { gate, streams } = this.services;
    const caller = await gate.admit(this.visitor);
    const { authorization, address: ip } = this.visitor;
    return {
      caller,
      req: { headers: { ...this.headers, authorization }, ip },
      requester: new Requester(
        accountOf(caller, this.visitor),
        () => this.socket.readyState !== this.socket.OPEN,
      ),
      resolveList: (list) => list.whole(),
      connectionParams: this.connectionParams,
      session: this,
      countMutation: gate.counterAfterFirst(caller, this.visitor),
      follow: (feed, selects) => this.follow(feed, selects, streams.open(caller, this.visitor)),
    };
  }

  /** The socket is not closed before this is answered. */
  finishing<T>(answer: T | Promise<T>): Promise<T> {
    const request = Promise.resolve(answer);
    this.requests.add(request);
    return request.finally(() => this.requests.delete(request));
  }

  private async close({ code, message }: ApiError): Promise<void> {
    this.isClosing = true;
    await Promise.allSettled(this.requests);
    // Lets the last answers and errors go out first.
    await nextTurn();
    const reason = Buffer.alloc(MAX_CLOSE_REASON_BYTES);
    const length = reason.write(`${code}: ${message}`);
    this.socket.close(CLOSE_CODE_OF[code] ?? CloseCode.Forbidden, reason.subarray(0, length));
  }

  private follow(
    feed: Feed<unknown>,
    selects: (field: string) => boolean,
    stream: AbortController,
  ): AsyncIterableIterator<FeedItem<unknown>> {
    const items = this.itemsOf(feed, selects, stream);
    return {
      next: () => items.next(),
      // A generator that is waiting for news would not hear of its `return` until the news came.
      return: () => {
        stream.abort();
        return items.return(undefined);
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }

  private async *itemsOf(
    feed: Feed<unknown>,
    selects: (field: string) => boolean,
    stream: AbortController,
  ): AsyncGenerator<FeedItem<unknown>> {
    const { signal } = stream;
    let failure: unknown;
    try {
      for await (const item of feed(signal)) {
        if (signal.aborted || this.socket.readyState !== this.socket.OPEN) break;
        if (!item.optIn || selects(item.optIn.field)) yield item;
      }
    } catch (error) {
      failure = signal.aborted ? undefined : explain(error, this.services.logger);
    }
    stream.abort(failure);
    if (!(signal.reason instanceof ApiError)) return;
    // Clients subscribe again after a lost socket, but never after an error or a completion.
    if (signal.reason.code === 'UNAVAILABLE') return this.close(signal.reason);
    throw signal.reason;
  }
}
