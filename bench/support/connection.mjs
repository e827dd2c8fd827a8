import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';

const END_OF_HEAD = '\r\n\r\n';

/**
 * JSON over one HTTP/1.1 connection, with an idempotency key on every request. The load generator
 * shares the machine with the server, and even Undici's lowest layer takes twice the time of this.
 */
export class Connection {
  #unread = Buffer.alloc(0);
  #waiting = [];
  #socket;

  constructor(url) {
    this.url = new URL(url);
  }

  send(method, path, credential, input) {
    const body = input ? JSON.stringify(input) : '';
    const head = [
      `${method} ${path} HTTP/1.1`,
      `host: ${this.url.host}`,
      `authorization: Bearer ${credential}`,
      `idempotency-key: ${randomUUID()}`,
      'content-type: application/json',
      `content-length: ${Buffer.byteLength(body)}`,
    ];
    this.#socket ??= this.#open();
    this.#socket.ref().write(head.join('\r\n') + END_OF_HEAD + body);
    return new Promise((resolve, reject) => this.#waiting.push({ path, resolve, reject }));
  }

  #open() {
    const { hostname: host, port } = this.url;
    let cause;
    return connect({ host, port, noDelay: true })
      .on('data', (bytes) => this.#read(bytes))
      .on('error', (error) => (cause = error))
      .on('close', () => {
        this.#socket = undefined;
        for (const { path, reject } of this.#waiting.splice(0)) {
          reject(new Error(`${path}: the connection closed`, { cause }));
        }
      });
  }

  #read(bytes) {
    this.#unread = this.#unread.length > 0 ? Buffer.concat([this.#unread, bytes]) : bytes;
    for (let headEnd; (headEnd = this.#unread.indexOf(END_OF_HEAD)) >= 0;) {
      const head = this.#unread.toString('latin1', 0, headEnd);
      const start = headEnd + END_OF_HEAD.length;
      const end = start + Number(/^content-length: (\d+)/im.exec(head)[1]);
      if (this.#unread.length < end) return;
      const text = this.#unread.toString('utf8', start, end);
      this.#unread = this.#unread.subarray(end);

      const { path, resolve, reject } = this.#waiting.shift();
      const answer = JSON.parse(text);
      if (head.startsWith('HTTP/1.1 2') && !answer.errors) resolve(answer);
      else reject(new Error(`${path}: ${text}`));
    }
    if (this.#waiting.length === 0) this.#socket.unref();
  }
}
