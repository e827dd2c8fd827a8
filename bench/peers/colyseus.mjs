import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Client } from 'colyseus.js';
import { choose, isOver, moves, opening } from './ten-thousand.mjs';

const throwDice = (count) => Array.from({ length: count }, () => 1 + Math.floor(Math.random() * 6));

class TenThousandRoom extends Room {
  maxClients = 2;

  onCreate() {
    const match = { ...opening(), seq: 0, turnSeat: 0 };
    this.onMessage('move', (client, { move, dice }) => {
      const seat = this.clients.indexOf(client);
      const outcome =
        seat === match.turnSeat ? moves[move](match, { dice, seat, throwDice }) : 'ILLEGAL';
      if (outcome === 'ILLEGAL') return;
      if (outcome === 'NEXT_SEAT') match.turnSeat = 1 - seat;
      match.seq++;
      // A message rather than synchronised state, which would wait for the next 50 ms patch.
      this.broadcast('match', match);
    });
  }
}

export async function serve() {
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define('ten-thousand', TenThousandRoom);
  await server.listen(0, '127.0.0.1');
  return http.address().port;
}

export class Table {
  rooms = [];

  constructor(url) {
    this.client = new Client(url);
  }

  get isOver() {
    return isOver(this.match);
  }

  async newMatch() {
    await Promise.all(this.rooms.map((room) => room.leave()));
    const first = await this.client.create('ten-thousand');
    this.rooms = [first, await this.client.joinById(first.roomId)];
    this.match = { ...opening(), seq: 0, turnSeat: 0 };
    this.rooms.forEach((room, seat) =>
      room.onMessage('match', (match) => {
        if (seat !== this.match.turnSeat || match.seq <= this.match.seq) return;
        this.match = match;
        this.acknowledge();
      }),
    );
  }

  move() {
    return new Promise((resolve) => {
      this.acknowledge = resolve;
      this.rooms[this.match.turnSeat].send('move', choose(this.match));
    });
  }
}
