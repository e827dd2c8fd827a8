// Players and matches on a running server, made as any client would make them.
import { setTimeout as sleep } from 'node:timers/promises';
import { Rollbook } from '../../dist/client/index.js';

/** Short matches keep the dump small. */
const OPTIONS = { greedy: { target: 1500 } };

export async function until(isDone) {
  for (let tries = 0; !(await isDone()); tries++) {
    if (tries === 600) throw new Error('the background work was not done in a minute');
    await sleep(100);
  }
}

export class Stage {
  players = [];

  constructor(url, key) {
    this.admin = new Rollbook({ url, key, retries: 0 });
  }

  async newPlayers(...names) {
    for (const name of names)
      this.players.push(await this.admin.signIn(name, { externalId: name }));
    return this.players.slice(-names.length);
  }

  async join({ id, inviteCode }, players) {
    let answer;
    for (const each of players) {
      const input = { matchId: id, inviteCode, seed: `seed of ${each.player.name}` };
      answer = await each.request('POST /v1/matches/{matchId}/join', input);
    }
    return answer.match;
  }

  /** The first of the players is its host. */
  async open(game, players, input) {
    const order = { options: OPTIONS[game], ...input };
    const { match } = await players[0].request(`POST /v1/games/${game}/matches`, order);
    return this.join(match, players);
  }

  /** Makes so many moves, or stops sooner at the end or at a bot's turn. */
  async play(match, moves = Infinity) {
    for (let made = 0; made < moves && match.status === 'PLAYING'; made++) {
      const { player } = match.seats[match.turnSeat];
      const mover = this.players.find((each) => each.player.id === player.id);
      if (!mover) break;
      const [{ move, input }] = match.legalMoves.toSorted(
        (a, b) => (b.points ?? -1) - (a.points ?? -1),
      );
      const route = `POST /v1/games/${match.game}/matches/{matchId}/${move}`;
      ({ match } = await mover.request(route, { matchId: match.id, ...input }));
    }
    return match;
  }

  /** If the match ends within so many moves, another is begun and played for fewer. */
  async midPlay(game, players, moves, input) {
    const match = await this.play(await this.open(game, players, input), moves);
    return match.status === 'PLAYING' ? match : this.midPlay(game, players, moves - 1, input);
  }

  async read(path) {
    const headers = { authorization: `Bearer ${this.admin.key}` };
    const response = await fetch(this.admin.url + path, { headers });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
}
