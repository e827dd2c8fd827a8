import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** Starts webhook receivers on loopback, and closes them after each test. */
export function useReceivers() {
  const servers = [];
  afterEach(() => {
    for (const server of servers.splice(0)) server.close().closeAllConnections();
  });

  /** Its `answer` may be replaced at any time. It notes its `requests` and `connections`. */
  return async (answer = (response) => response.end()) => {
    const receiver = { answer, requests: [], connections: 0 };
    const server = createServer(async (request, response) => {
      const body = await text(request);
      receiver.requests.push({ url: request.url, headers: request.headers, body });
      receiver.answer(response);
    });
    server.on('connection', () => receiver.connections++);
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    receiver.close = () => once(server.close(), 'close');
    receiver.url = `http://127.0.0.1:${server.address().port}/hook?from=rollbook`;
    return receiver;
  };
}
