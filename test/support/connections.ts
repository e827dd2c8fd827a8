// Connections without a client library, for tests of the transports themselves.
import { once } from 'node:events';
import { connect } from 'node:net';
import { WebSocket } from 'ws';
import { OpenStreams } from '../../src/server/api/open-streams.js';
import { socketUrl } from './streams.js';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const openStreams = (node) => node.get(OpenStreams).size;
export const watching = ({ id }) =>
  `subscription { matchUpdates(matchId: "${id}") { entry { seq } } }`;

/** A bare connection to the test's server. */
export async function connectTo({ url }, sent) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  await once(socket, 'connect');
  socket.write(sent);
  return socket;
}

export async function bareSocket({ server, credential }) {
  const socket = new WebSocket(socketUrl(server), 'graphql-transport-ws');
  await once(socket, 'open');
  const payload = { Authorization: `Bearer ${credential}` };
  socket.send(JSON.stringify({ type: 'connection_init', payload }));
  await once(socket, 'message');
  return socket;
}
