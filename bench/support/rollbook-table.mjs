// Two players of 10,000 at a Rollbook server. Every request has a token and an idempotency key.
import { randomUUID } from 'node:crypto';
import { pascalCase } from '../../dist/server/api/zod-shapes.js';
import { Connection } from './connection.mjs';

const SELECTION = `{
  receipt
  entries { seq ... on MoveEntry { roll { n link dice } } }
  match { id seq status turnSeat seats { score } state { dice turnPoints } legalMoves { move input points } }
}`.replace(/\s+/g, ' ');

const MUTATIONS = Object.fromEntries(
  ['roll', 'keep', 'bank'].map((move) => {
    const name = pascalCase(move);
    return [
      move,
      `mutation($input: Greedy${name}Input!) { result: greedy${name}(input: $input) ${SELECTION} }`,
    ];
  }),
);

export class RestTable {
  constructor(url, appKey, order = {}) {
    Object.assign(this, { connection: new Connection(url), appKey, order });
  }

  get isOver() {
    return this.match.status !== 'PLAYING';
  }

  post(path, credential, input) {
    return this.connection.send('POST', path, credential, input);
  }

  async newMatch() {
    this.tokens ??= [
      (await this.post('/v1/players', this.appKey, { name: 'Seat 0' })).token,
      (await this.post('/v1/players', this.appKey, { name: 'Seat 1' })).token,
    ];
    const { id, inviteCode } = (
      await this.post('/v1/games/greedy/matches', this.tokens[0], this.order)
    ).match;
    for (const token of this.tokens) {
      const input = { inviteCode, seed: randomUUID() };
      this.match = (await this.post(`/v1/matches/${id}/join`, token, input)).match;
    }
  }

  /** Keeps all that scores, and banks as soon as it may. */
  async move() {
    const { legalMoves, turnSeat, id, seq } = this.match;
    const { move, input } = legalMoves.reduce((best, each) =>
      each.points > (best.points ?? 0) ? each : best,
    );
    this.match = await this.play(id, move, { ...input, expectedSeq: seq }, this.tokens[turnSeat]);
  }

  async play(id, move, input, token) {
    return (await this.post(`/v1/games/greedy/matches/${id}/${move}`, token, input)).match;
  }
}

export class GraphqlTable extends RestTable {
  async play(matchId, move, input, token) {
    const request = { query: MUTATIONS[move], variables: { input: { matchId, ...input } } };
    return (await this.post('/graphql', token, request)).data.result.match;
  }
}

export function tablesAt({ url }, { ROLLBOOK_APP_KEY }, count, Table = RestTable) {
  return Array.from({ length: count }, () => new Table(url, ROLLBOOK_APP_KEY));
}
