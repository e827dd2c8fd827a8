// Stands between a client and a test's server, and does to each exchange what the test says.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';

/**
 * `meddle(exchange)` sees `{ route, headers, body }` and may give, perhaps after a while:
 * - `cutRequest`: the server never hears of it
 * - `dropAnswer`: the server acts, and the client hears nothing
 * - `answer: { status, headers, body }`: the proxy answers by itself
 * - `rewrite(json)`: changes the answer, or each event of a stream, in place
 * - `cutAfter`: a stream is cut in the middle of the event after this many
 * - `muted`: a stream stays open, and carries nothing
 */
export async function startProxy(server, meddle = () => {}) {
  const seen = [];
  const proxy = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const body = await text(incoming).catch(() => '');
    const exchange = { route: `${method} ${url}`, headers, body: body && JSON.parse(body) };
    seen.push(exchange);
    const harm = (await meddle(exchange)) ?? {};
    if (harm.cutRequest) return outgoing.destroy();
    if (harm.answer) {
      return outgoing.writeHead(harm.answer.status, harm.answer.headers).end(harm.answer.body);
    }
    const forwarded = request(server.url + url, { method, headers, agent: false }, (answer) =>
      relay(answer, outgoing, harm).catch(() => outgoing.destroy()),
    );
    forwarded.on('error', () => outgoing.destroy()).end(body);
    outgoing.on('close', () => forwarded.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}`,
    seen,
    close() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}

async function relay(answer, outgoing, { dropAnswer, rewrite, cutAfter = Infinity, muted }) {
  const rewritten = (json) => {
    const value = JSON.parse(json);
    rewrite?.(value);
    return JSON.stringify(value);
  };
  const { 'content-length': _, ...headers } = answer.headers;
  if (dropAnswer) return outgoing.destroy();
  outgoing.writeHead(answer.statusCode, headers);
  if (headers['content-type'] !== 'text/event-stream') {
    return outgoing.end(rewritten(await text(answer)));
  }

  outgoing.flushHeaders();
  let [unsent, sent] = ['', 0];
  for await (const chunk of answer.setEncoding('utf8')) {
    const frames = (unsent + chunk).split('\n\n');
    unsent = frames.pop();
    for (const frame of muted ? [] : frames) {
      if (frame.includes('data: ') && sent++ === cutAfter) {
        return outgoing.write(frame.slice(0, frame.length / 2), () => outgoing.destroy());
      }
      outgoing.write(`${frame.replace(/(?<=^data: ).+/m, rewritten)}\n\n`);
    }
  }
  outgoing.end();
}
