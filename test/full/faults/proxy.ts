import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A network that can be broken: a TCP proxy on loopback, to the port in `target` if there is one. */
export class Proxy {
  sockets = new Set();
  isLosingReplies = false;
  /** While it is silent: all that is still to be passed on, closings too. */
  held;
  /** Sockets that are open and carry nothing. */
  dead = new WeakSet();
  isDown = false;

  static async to(target) {
    const proxy = Object.assign(new Proxy(), { target });
    proxy.server = createServer({ noDelay: true }, (client) => proxy.accept(client));
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    proxy.port = proxy.server.address().port;
    return proxy;
  }

  accept(client) {
    if (!this.target) return client.on('error', () => {}).resetAndDestroy();
    const server = connect({ port: this.target, host: '127.0.0.1', noDelay: true });
    this.forward(client, server, () => true);
    this.forward(server, client, () => !this.isLosingReplies);
  }

  forward(from, to, isPassed) {
    const pass = (step) => (this.held ? this.held.push(step) : step());
    this.sockets.add(from);
    if (this.isDown) this.dead.add(from);
    from.on('error', () => {});
    from.on('data', (bytes) => isPassed() && !this.dead.has(from) && pass(() => to.write(bytes)));
    from.on('close', () => {
      this.sockets.delete(from);
      if (!this.dead.has(from)) pass(() => to.destroySoon());
    });
  }

  /** Breaks every connection. New ones work. */
  cut() {
    this.isLosingReplies = false;
    for (const socket of this.sockets) socket.destroy();
  }

  /** Until the next `cut`, requests arrive and their senders never hear of it. */
  loseReplies() {
    this.isLosingReplies = true;
  }

  silence() {
    this.held ??= [];
  }

  /** What was sent during the silence arrives now, long after its sender gave up. */
  resume() {
    const { held = [] } = this;
    this.held = undefined;
    for (const step of held) step();
  }

  /** Every connection dies without a sound and for good, as do those made before `comeUp`. */
  goDown() {
    this.isDown = true;
    for (const socket of this.sockets) this.dead.add(socket);
  }

  comeUp() {
    this.isDown = false;
  }

  close() {
    this.server.close();
    this.cut();
  }
}
