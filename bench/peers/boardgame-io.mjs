import { PostgresStore } from 'bgio-postgres';
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { io } from 'socket.io-client';
import { choose, isOver, moves, opening } from './ten-thousand.mjs';

const NAME = 'ten-thousand';

const asMove =
  (play) =>
  ({ G, random, events, playerID }, dice) => {
    const outcome = play(G, { dice, seat: playerID, throwDice: (count) => random.D6(count) });
    if (outcome === 'ILLEGAL') return INVALID_MOVE;
    if (outcome === 'NEXT_SEAT') events.endTurn();
  };

export async function serve(databaseUrl) {
  const game = {
    name: NAME,
    disableUndo: true,
    setup: opening,
    endIf: ({ G }) => isOver(G) || undefined,
    moves: Object.fromEntries(Object.entries(moves).map(([name, play]) => [name, asMove(play)])),
  };
  // A pool of 20 was the fastest of 5, 10, 20 and 32.
  const db = databaseUrl && new PostgresStore(databaseUrl, { logging: false, pool: { max: 20 } });
  const { appServer } = await Server({ games: [game], db, origins: [] }).run({
    port: { host: '127.0.0.1', port: 0 },
  });
  return appServer.address().port;
}

/** Two players with a WebSocket each, speaking boardgame.io's messages without its heavy client. */
export class Table {
  constructor(url) {
    this.url = url;
    const options = { transports: ['websocket'], forceNew: true, reconnection: false };
    this.sockets = [0, 1].map(() => io(`${url}/${NAME}`, options));
  }

  get isOver() {
    return Boolean(this.state.ctx.gameover);
  }

  async newMatch() {
    this.id = (await this.lobby('create', { numPlayers: 2 })).matchID;
    this.credentials = [];
    for (const playerID of ['0', '1']) {
      const joined = await this.lobby(`${this.id}/join`, { playerID, playerName: playerID });
      this.credentials.push(joined.playerCredentials);
    }
    const sync = (socket, seat) =>
      new Promise((resolve) => {
        socket.once('sync', (_, { state }) => resolve(state));
        socket.emit('sync', this.id, String(seat), this.credentials[seat], 2);
      });
    [this.state] = await Promise.all(this.sockets.map(sync));
  }

  /** Acknowledged when the new state reaches the mover, which is before it is stored. */
  move() {
    const { G, _stateID: seq, ctx } = this.state;
    const playerID = ctx.currentPlayer;
    const socket = this.sockets[playerID];
    const { move, dice } = choose(G);
    const payload = {
      type: move,
      args: dice ? [dice] : [],
      playerID,
      credentials: this.credentials[playerID],
    };
    return new Promise((resolve) => {
      socket.off('update').on('update', (id, state) => {
        if (id !== this.id || state._stateID <= seq) return;
        socket.off('update');
        resolve((this.state = state));
      });
      socket.emit('update', { type: 'MAKE_MOVE', payload }, seq, this.id, playerID);
    });
  }

  async lobby(path, input) {
    const response = await fetch(`${this.url}/games/${NAME}/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    return response.json();
  }
}
