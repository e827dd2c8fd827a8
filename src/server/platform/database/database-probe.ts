import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const BEAT_EVERY_MS = 500;
/** Counted in ticks, so that a process that was itself held up does not blame the database. */
const SILENCE_LIMIT = { ticks: 16, tickMs: 250 };

function silence(): Error {
  return Object.assign(new Error('the database has stopped answering'), { code: 'ETIMEDOUT' });
}

/**
 * Tells a silent database from a slow statement, which no timeout can, by asking it something
 * trivial on a connection of its own. From when it goes unanswered until it is answered again,
 * every other connection fails at once. Otherwise requests would time out one after another.
 */
export class DatabaseProbe {
  private readonly sockets = new Set<Socket>();
  private readonly pool: pg.Pool;
  private isSilent = false;
  private isClosed = false;

  constructor(config: pg.PoolConfig) {
    this.pool = new pg.Pool({ ...config, max: 1, stream: () => this.track(new Socket()) });
    this.pool.on('error', () => {});
    void this.watch();
  }

  /** A socket for a new connection. It is destroyed when the database is found silent. */
  newSocket(): Socket {
    const socket = this.track(new Socket());
    // Not yet: the driver's `connect` would revive it.
    if (this.isSilent) process.nextTick(() => socket.destroy(silence()));
    return socket;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool.end();
    // A goodbye that the database never answers must not keep the process alive.
    for (const socket of this.sockets) socket.unref();
  }

  private track(socket: Socket): Socket {
    this.sockets.add(socket);
    return socket.once('close', () => this.sockets.delete(socket));
  }

  private async watch(): Promise<void> {
    while (!this.isClosed) {
      await this.beat();
      await sleep(BEAT_EVERY_MS, undefined, { ref: false });
    }
  }

  private async beat(): Promise<void> {
    let ticks = 0;
    const timer = setInterval(() => {
      if (++ticks < SILENCE_LIMIT.ticks) return;
      this.isSilent = true;
      for (const socket of this.sockets) socket.destroy(silence());
    }, SILENCE_LIMIT.tickMs);
    try {
      await this.pool.query('SELECT 1');
      this.isSilent = false;
    } catch {
      // A database that refuses does so promptly, and to every connection.
    } finally {
      clearInterval(timer);
    }
  }
}
