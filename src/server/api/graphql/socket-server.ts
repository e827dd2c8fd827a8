// GraphQL over WebSockets, in the graphql-ws protocol.
import { IncomingMessage, type Server } from 'node:http';
import { execute, type GraphQLError, type GraphQLFormattedError } from 'graphql';
import { handleProtocols, makeServer, type Server as Protocol } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { explain } from '../failure.js';
import { MAX_BODY_BYTES } from '../json-body.js';
import { HEARTBEAT_MS } from '../open-streams.js';
import { EXECUTION_OPTIONS } from './documents.js';
import { asGraphqlError, formatGraphqlError } from './graphql-errors.js';
import { type SocketContext, type SocketServices, SocketSession } from './socket-session.js';

/** Subscriptions wait for their reader. Only answers that were asked for and never read pile up. */
const MAX_UNREAD_BYTES = 16 * 2 ** 20;
const CLOSE_TIMEOUT_MS = 2000;

/**
 * Once a server takes WebSockets, Node hands it every request that offers an upgrade, such as the
 * `h2c` that Java's and curl's HTTP/2 clients offer. This keeps those as ordinary requests.
 */
export class UpgradableRequest extends IncomingMessage {
  get upgrade(): boolean {
    return (
      this.headers.upgrade?.toLowerCase() === 'websocket' && /^\/graphql(\?|$)/.test(this.url ?? '')
    );
  }

  set upgrade(_offered: boolean) {}
}

export function serveSockets(http: Server, services: SocketServices): void {
  const protocol = protocolFor(services);
  const options = { maxPayload: MAX_BODY_BYTES, closeTimeout: CLOSE_TIMEOUT_MS };
  const sockets = new WebSocketServer({ ...options, noServer: true, handleProtocols });
  http.on('upgrade', (request, connection, head) => {
    sockets.handleUpgrade(request, connection, head, (socket) => {
      const visitor = services.gate.visitorOfSocket(request);
      const session = new SocketSession(socket, request.headers, visitor, services);
      speak(protocol, socket, session, services);
      beatUntilClosed(socket);
    });
  });
}

function protocolFor({ schema, documents, logger }: SocketServices): Protocol<SocketSession> {
  const format = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => formatGraphqlError(error, logger));
  return makeServer<Record<string, unknown>, SocketSession>({
    onConnect: ({ extra: session, connectionParams }) => session.connect(connectionParams),
    onSubscribe: async ({ extra: session }, _, request) => {
      try {
        const contextValue = await session.admit();
        const { document, errors } = documents.check(request);
        if (errors) return errors;
        const { operationName, variables: variableValues } = request;
        const options = EXECUTION_OPTIONS;
        return { schema, document, operationName, variableValues, contextValue, options };
      } catch (error) {
        return [asGraphqlError(explain(error, logger))];
      }
    },
    execute: (args) => (args.contextValue as SocketContext).session.finishing(execute(args)),
    onNext: (_context, _id, _payload, _args, { data, errors }) =>
      errors && { data, errors: format(errors) },
    onError: (_context, _id, _payload, errors) => format(errors),
  });
}

/** The package's own adapter for `ws` buffers without limit, and prints clients' faults. */
function speak(
  protocol: Protocol<SocketSession>,
  socket: WebSocket,
  session: SocketSession,
  { logger }: SocketServices,
): void {
  const fail = (error: unknown): void => {
    explain(error, logger);
    socket.terminate();
  };
  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: (text) =>
        new Promise((sent) => {
          if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
          socket.send(text, () => sent());
        }),
      close: (code, reason) => socket.close(code, reason),
      onMessage: (hear) =>
        socket.on('message', (bytes: Buffer) => {
          if (session.isListening) hear(bytes.toString()).catch(fail);
        }),
    },
    session,
  );
  // A bad or oversized frame: `ws` has already closed the socket with the code that says so.
  socket.on('error', () => {});
  socket.once('close', (code, reason) => void closed(code, String(reason)).catch(fail));
}

function beatUntilClosed(socket: WebSocket): void {
  let isUnanswered = false;
  const timer = setInterval(() => {
    if (isUnanswered || socket.bufferedAmount > MAX_UNREAD_BYTES) return socket.terminate();
    isUnanswered = true;
    socket.ping();
  }, HEARTBEAT_MS);
  socket.on('pong', () => (isUnanswered = false));
  socket.once('close', () => clearInterval(timer));
}
