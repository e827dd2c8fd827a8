// Readers of the two kinds of stream. Each collects what it is sent, for `eventually` to look at.
import { createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { eventually } from './matches.js';

const closers = [];

/** For `afterEach`. */
export async function closeStreams() {
  await Promise.all(closers.splice(0).map((close) => close()));
}

/** Opens server-sent events as a `Client`. If they are refused, `problem` says why. Events with a name are listed under it. */
export async function openEvents({ server, credential }, path, headers = {}) {
  const controller = new AbortController();
  const response = await fetch(server.url + path, {
    headers: { ...(credential && { authorization: `Bearer ${credential}` }), ...headers },
    signal: controller.signal,
  });
  const close = () => controller.abort();
  const stream = { response, events: [], presence: [], ids: [], comments: [], close };
  if (!response.ok) return { ...stream, problem: await response.json() };
  closers.push(close);
  stream.ended = collect(response, stream).then(
    () => 'ended',
    () => 'cut',
  );
  return stream;
}

async function collect({ body }, stream) {
  const { ids, comments } = stream;
  let [unread, list] = ['', 'events'];
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const lines = (unread + text).split('\n');
    unread = lines.pop();
    for (const line of lines) {
      if (line === '') list = 'events';
      if (line.startsWith('event: ')) list = line.slice(7);
      if (line.startsWith('data: ')) stream[list].push(JSON.parse(line.slice(6)));
      if (line.startsWith('id: ')) ids.push(line.slice(4));
      if (line.startsWith(':')) comments.push(line);
    }
  }
}

export function socketUrl(server) {
  return `${server.url.replace('http', 'ws')}/graphql`;
}

/** A graphql-ws client for a `Client`. It does not reconnect unless `options` say so. */
export function openSocket({ server, credential }, options = {}) {
  const socket = createClient({
    url: socketUrl(server),
    webSocketImpl: WebSocket,
    connectionParams: credential && { authorization: `Bearer ${credential}` },
    retryAttempts: 0,
    lazy: false,
    onNonLazyError: () => {},
    ...options,
  });
  closers.push(() => Promise.resolve(socket.dispose()).catch(() => {}));
  return socket;
}

/** `events` are the one root field's values. `ended` gives the first error as `{ code, detail }`. */
export function subscribe(socket, query, variables) {
  const stream = { events: [] };
  stream.ended = new Promise((resolve) => {
    const fail = ([{ extensions, message }]) => resolve({ ...extensions, detail: message });
    stream.close = socket.subscribe(
      { query, variables },
      {
        next: ({ data, errors }) =>
          errors ? fail(errors) : stream.events.push(Object.values(data)[0]),
        error: (error) =>
          Array.isArray(error)
            ? fail(error)
            : resolve({ closed: error.code, detail: error.reason }),
        complete: () => resolve('ended'),
      },
    );
  });
  return stream;
}

export const MATCH_UPDATES = `subscription($matchId: ID!, $after: Int, $inviteCode: String) {
  matchUpdates(matchId: $matchId, after: $after, inviteCode: $inviteCode) {
    entry { seq } match { seq status inviteCode rematchId receipt } receipt
  }
}`;

export const seqsOf = ({ events }) => events.map(({ entry }) => entry?.seq ?? null);
export const range = (from, through) =>
  Array.from({ length: through - from + 1 }, (_, n) => from + n);
export const reaches = (stream, { seq }) => eventually(() => expect(seqsOf(stream)).toContain(seq));
