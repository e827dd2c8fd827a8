import { verifyTournament } from '../../src/core/verify/verify-tournament.js';
import { verifyExport } from '../../src/core/verify/verify.js';
import { findGame } from '../../src/games/catalogue.js';

/** A tournament on a server, as its organiser drives it. Entrants are known by name. */
export class Event {
  ids = {};

  /** Paper cards unless the settings say otherwise. `entrants` are names, or whole inputs. */
  static async create(organiser, settings = {}, entrants = []) {
    const usual = { name: 'Dice night', game: 'greedy', format: 'TABLES', diceSource: 'PHYSICAL' };
    const { id } = await organiser.post('/v1/tournaments', { ...usual, ...settings });
    const event = Object.assign(new Event(), { id, organiser, path: `/v1/tournaments/${id}` });
    if (entrants.length > 0) await event.enter(entrants);
    return event;
  }

  route(route) {
    return route.replace(' ', ` ${this.path}`);
  }

  ok(route, body) {
    return this.organiser.ok(this.route(route), body);
  }

  problem(route, body) {
    return this.organiser.problem(this.route(route), body);
  }

  async list(name) {
    return (await this.ok(`GET /${name}`)).items;
  }

  async status() {
    return (await this.ok('GET ')).status;
  }

  async enter(given) {
    const entrants = [...given].map((name) => (typeof name === 'string' ? { name } : name));
    const { items } = await this.ok('POST /entrants/bulk', { entrants });
    for (const { id, name } of items) this.ids[name] = id;
    return items;
  }

  idsOf(names) {
    return [...names].map((name) => this.ids[name]);
  }

  seat(request) {
    return this.ok('POST /rounds', request);
  }

  /** `scores` is by name. */
  record(table, scores) {
    const seats = table.seats.map(({ entrantId, name }) => ({ entrantId, score: scores[name] }));
    return this.ok(`PUT /tables/${table.id}/result`, { seats });
  }

  async playRound(scores, request) {
    const round = await this.seat(request);
    for (const table of round.tables) await this.record(table, scores);
    return round;
  }

  /** `seats` has, by name, what is to be sent for each seat. */
  type(table, seats, more) {
    const lines = table.seats.map(({ entrantId, name }) => ({ entrantId, ...seats[name] }));
    return this.ok(`PUT /tables/${table.id}/result`, { seats: lines, ...more });
  }

  /** One field of the standings, by name. */
  async column(field) {
    const lines = await this.list('standings');
    return Object.fromEntries(lines.map((line) => [line.entrant.name, line[field]]));
  }
}

export function namesAt({ seats }) {
  return seats.map(({ name }) => name).join('');
}

/** An event with server dice, whose entrants play by the tokens that its organiser handed out. */
export class OnlineEvent extends Event {
  players = {};

  static async open(server, settings, names) {
    const event = Object.assign(
      new OnlineEvent(),
      await Event.create(server.admin, { diceSource: 'SERVER', ...settings }),
      { server },
    );
    await event.invite(names);
    return event;
  }

  async invite(names) {
    for (const { id, name } of await this.enter(
      [...names].map((name) => ({ name, guest: true })),
    )) {
      const { player, token } = await this.ok(`POST /entrants/${id}/tokens`);
      this.players[name] = Object.assign(this.server.as(token), player);
    }
  }

  async join({ matchId }, names) {
    for (const name of names) await this.players[name].post(`/v1/matches/${matchId}/join`);
  }

  async resign({ matchId }, names) {
    for (const name of names) await this.players[name].post(`/v1/matches/${matchId}/resign`);
  }

  async rule({ matchId }, ruling) {
    const { id } = await this.organiser.post(`/v1/matches/${matchId}/disputes`, {
      seq: 0,
      reason: 'Odd',
    });
    await this.organiser.post(`/v1/disputes/${id}/ruling`, { verdict: 'UPHELD', ...ruling });
  }

  matchAt({ matchId }) {
    return this.organiser.get(`/v1/matches/${matchId}`);
  }
}

/** What `rollbook verify` makes of an export. */
export function verified(file) {
  return verifyTournament(file, findGame, (match, onStep) =>
    verifyExport(match, { findGame, onStep }),
  );
}

/** An event that people sign up for by its link, each with only a name. */
export class OpenEvent extends OnlineEvent {
  static async open(server, settings, names = '') {
    const usual = { registration: 'OPEN', selfReport: settings?.diceSource !== 'SERVER' };
    const made = await Event.create(server.admin, { ...usual, ...settings });
    const event = Object.assign(new OpenEvent(), made, { server });
    for (const name of names) await event.signUp(name);
    return event;
  }

  async signUp(name) {
    const answer = await this.server.nobody.ok(this.route('POST /sign-up'), { name });
    this.ids[name] = answer.entrant.id;
    this.players[name] = Object.assign(this.server.as(answer.token), {
      id: answer.entrant.playerId,
    });
    return answer;
  }

  as(name, route, body) {
    return this.players[name].ok(this.route(route), body);
  }

  refused(name, route, body) {
    return this.players[name].problem(this.route(route), body);
  }

  me(name) {
    return this.as(name, 'GET /me');
  }

  /** The next step of each of these, by name. */
  async steps(names = Object.keys(this.players)) {
    const steps = {};
    for (const name of names) steps[name] = (await this.me(name)).next.step;
    return steps;
  }

  /** `scores` is by name. Whoever has none is marked absent. */
  card({ seats }, scores) {
    const lineOf = (name) => (name in scores ? { score: scores[name] } : { forfeit: true });
    return { seats: seats.map(({ entrantId, name }) => ({ entrantId, ...lineOf(name) })) };
  }

  report(name, table, scores) {
    return this.as(name, `POST /tables/${table.id}/report`, this.card(table, scores));
  }

  /** The first at each table of the latest round reports, and the second confirms. */
  async reportRound(scores) {
    for (const table of (await this.list('rounds')).at(-1).tables) {
      const [first, second] = table.seats;
      await this.report(first.name, table, scores);
      await this.as(second.name, `POST /tables/${table.id}/confirm`);
    }
  }

  table({ id }) {
    return this.ok(`GET /tables/${id}`);
  }

  async schedule() {
    return (await this.ok('GET ')).schedule;
  }

  async history() {
    return (await this.list('history')).flatMap(({ summary }) => summary);
  }
}
