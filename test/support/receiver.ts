import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A webhook receiver on loopback. It notes `requests` and `connections`; `answer` may be replaced. */
export async function startReceiver(answer = (response) => response.end()) {
  const receiver = { answer, requests: [], connections: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    receiver.requests.push({ url: request.url, headers: request.headers, body });
    receiver.answer(response);
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  receiver.close = () => once(server.close(), 'close');
  receiver.destroy = () => server.close().closeAllConnections();
  receiver.url = `http://127.0.0.1:${server.address().port}/hook?from=rollbook`;
  return receiver;
}

/** Starts receivers, and closes them after each test. */
export function useReceivers() {
  const receivers = [];
  afterEach(() => {
    for (const receiver of receivers.splice(0)) receiver.destroy();
  });

  return async (answer) => {
    const receiver = await startReceiver(answer);
    receivers.push(receiver);
    return receiver;
  };
}
