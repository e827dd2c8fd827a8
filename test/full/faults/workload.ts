// Clients that play through every fault, as the docs tell them to, and record all that they are told.
import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, greediestMove, movePath } from '../../support/matches.js';
import { openEvents } from '../../support/streams.js';

const TABLES = 6;
const RETRY_MS = 100;
const REQUEST_TIMEOUT_MS = 20_000;
const PATIENCE_MS = 90_000;
const ORDERS = [
  { game: 'greedy', options: { target: 1500 } },
  { game: 'whamee' },
  { game: 'ship-captain-crew' },
];

/** A client that was refused what it had a right to gives its match up. The history shows why. */
class GivenUp extends Error {}

export class Workload {
  /** `{ key, path, race, status, body }` for every answer but `UNAVAILABLE`. */
  answers = [];
  /** Tries that were answered `UNAVAILABLE`, or not at all. */
  retries = 0;
  /** By match id: the entries that its stream gave, over however many connections. */
  streamed = new Map();
  isFinishing = false;
  closed = new AbortController();

  /** `pick` chooses from a list. */
  constructor(nodes, pick) {
    Object.assign(this, { nodes, pick, admin: nodes[0].admin });
    // Every client that waits to retry listens to it.
    setMaxListeners(0, this.closed.signal);
  }

  start() {
    this.tables = Promise.all(Array.from({ length: TABLES }, () => this.keepPlaying()));
    // `finish` reports it.
    this.tables.catch(() => {});
  }

  /** Waits until play is seen to go on. */
  async progress(answers = 30) {
    const wanted = this.answers.length + answers;
    await eventually(() => expect(this.answers.length).toBeGreaterThan(wanted), PATIENCE_MS);
  }

  /** Plays the matches under way to their ends. */
  async finish() {
    this.isFinishing = true;
    await this.tables;
  }

  close() {
    this.closed.abort();
  }

  async keepPlaying() {
    while (!this.isFinishing) {
      await this.playMatch().catch((error) => {
        if (!(error instanceof GivenUp)) throw error;
      });
    }
  }

  async playMatch() {
    const { game, options } = this.pick(ORDERS);
    const hasBot = this.pick([true, false, false]);
    const tokens = new Map();
    while (tokens.size < (hasBot ? 1 : 2)) {
      const { player, token } = await this.command(this.admin.credential, '/v1/players', {
        name: 'Player',
      });
      tokens.set(player.id, token);
    }
    const [host] = tokens.values();
    let { match } = await this.command(host, `/v1/games/${game}/matches`, { options });
    const { id, inviteCode } = match;
    void this.follow(id);
    for (const token of tokens.values()) {
      const input = { inviteCode, seed: randomUUID() };
      ({ match } = await this.command(token, `/v1/matches/${id}/join`, input));
    }
    if (hasBot)
      ({ match } = await this.command(host, `/v1/matches/${id}/bots`, { level: 'CASUAL' }));

    while (match.status === 'PLAYING') {
      const token = tokens.get(match.seats[match.turnSeat].player.id);
      match = token ? (await this.move(token, match)).match : await this.afterBot(match);
    }
  }

  /** A move is sent once, or to every node under one key, or to every node as rival commands. */
  async move(token, match) {
    const { move, input } = greediestMove(match);
    const path = movePath(match, move);
    const manner = this.pick(['plain', 'plain', 'repeated', 'raced']);
    // Without `expectedSeq`, only the idempotency key keeps a retry from being applied again.
    if (manner === 'plain') return this.command(token, path, input);

    const shared = randomUUID();
    const both = [this.nodes[0], this.nodes.at(-1)].map((node) =>
      manner === 'repeated'
        ? this.send(node, token, path, input, { key: shared })
        : this.send(node, token, path, { ...input, expectedSeq: match.seq }, { race: shared }),
    );
    return bodyOfSuccess(await Promise.all(both));
  }

  async command(credential, path, input) {
    return bodyOfSuccess([await this.send(this.pick(this.nodes), credential, path, input)]);
  }

  async send(node, credential, path, input = {}, { key = randomUUID(), race } = {}) {
    const answer = await this.untilAnswered(node, path, {
      method: 'POST',
      headers: { authorization: `Bearer ${credential}`, 'idempotency-key': key },
      body: JSON.stringify(input),
    });
    this.answers.push({ key, path, race, ...answer });
    return answer;
  }

  async afterBot({ id }) {
    await sleep(RETRY_MS);
    const headers = { authorization: `Bearer ${this.admin.credential}` };
    const path = `/v1/matches/${id}`;
    const answer = await this.untilAnswered(this.pick(this.nodes), path, { headers });
    if (answer.status !== 200) this.answers.push({ path, ...answer });
    return bodyOfSuccess([answer]);
  }

  async untilAnswered(first, path, request) {
    for (let node = first; ; node = this.pick(this.nodes)) {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      const answer = await fetch(node.url + path, { ...request, signal })
        .then(async (response) => ({ status: response.status, body: await response.json() }))
        .catch(() => undefined);
      if (answer && answer.body.code !== 'UNAVAILABLE') return answer;
      this.retries++;
      await sleep(RETRY_MS, undefined, { signal: this.closed.signal });
    }
  }

  /** Reads a match's stream to its end, and resumes at any node as `EventSource` would. */
  async follow(id) {
    const entries = [];
    this.streamed.set(id, entries);
    const isOver = () => this.closed.signal.aborted || entries.at(-1)?.end;
    while (!isOver()) {
      const resume = entries.length > 0 ? { 'last-event-id': String(entries.at(-1).seq) } : {};
      const reader = this.admin.at(this.pick(this.nodes));
      const stream = await openEvents(reader, `/v1/matches/${id}/stream`, resume).catch(() => {});
      let hasEnded;
      do {
        hasEnded = !stream?.ended || (await Promise.race([stream.ended, sleep(RETRY_MS)]));
        // News of the clock comes without an entry.
        entries.push(...(stream?.events.splice(0) ?? []).flatMap(({ entry }) => entry ?? []));
      } while (!hasEnded && !isOver());
      stream?.close();
      await sleep(RETRY_MS);
    }
  }
}

function bodyOfSuccess(answers) {
  const success = answers.find(({ status }) => status < 300);
  if (!success) throw new GivenUp();
  return success.body;
}
