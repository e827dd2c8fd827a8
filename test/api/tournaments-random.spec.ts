// Random evenings, each checked against a plain sum of the cards that ought to count.
import { randomFrom } from '../support/paper-tournament.js';
import { useServer } from '../support/server.js';
import { OnlineEvent, verified } from '../support/tournaments.js';

const server = useServer();
const STEPS = 30;
/** A forfeit, as a place on a card. */
const OUT = Infinity;

class Evening {
  /** By table id: each seat's place, by name. */
  cards = new Map();
  bonuses = {};

  constructor(event, random) {
    Object.assign(this, { event, random });
  }

  pick(items) {
    return items[this.random(Math.max(1, items.length))];
  }

  async tables() {
    return (await this.event.list('rounds')).flatMap(({ tables }) => tables);
  }

  note({ id, seats }, placeOf) {
    this.cards.set(id, Object.fromEntries(seats.map((seat, at) => [seat.name, placeOf(seat, at)])));
  }

  async type(table) {
    const scores = table.seats.map(() => (this.random(5) === 0 ? null : this.random(4)));
    const lines = scores.map((score) => (score === null ? { forfeit: true } : { score }));
    await this.event.type(
      table,
      Object.fromEntries(table.seats.map(({ name }, at) => [name, lines[at]])),
    );
    this.note(table, (_, at) => (scores[at] === null ? OUT : -scores[at]));
  }

  /** The table's players resign in seat order, and a referee may then overrule that. */
  async play(table) {
    const names = table.seats.map(({ name }) => name);
    await this.event.join(table, names);
    await this.event.resign(table, names.slice(0, -1));
    this.note(table, (_, at) => -at);
    if (this.random(2)) await this.type(table);
    if (this.random(3) === 0) return server.catchUp();
    const places = names.map((_, at) => (at === 0 ? 1 : 1 + this.random(names.length)));
    const isVoid = this.random(3) === 0;
    await this.event.rule(table, isVoid ? { remedy: 'VOID' } : { remedy: 'AMEND', places });
    if (isVoid) this.cards.delete(table.id);
    else this.note(table, (_, at) => places[at]);
  }

  async withdraw(name) {
    await this.event.ok(`POST /entrants/${this.event.ids[name]}/withdraw`, { forfeit: true });
    for (const table of await this.tables()) {
      if (this.cards.has(table.id) || !table.seats.some((seat) => seat.name === name)) continue;
      if (table.seats.length === 2) this.note(table, (seat) => (seat.name === name ? OUT : 1));
      else
        await this.event
          .type(
            table,
            Object.fromEntries(
              table.seats.map((seat) => [seat.name, seat.name === name ? {} : { score: 0 }]),
            ),
          )
          .then(() => this.note(table, (seat) => (seat.name === name ? OUT : 0)));
    }
  }

  async goOn(format) {
    const { event } = this;
    const open = (await this.tables()).find(({ id }) => !this.cards.has(id));
    if (open) {
      const isFresh = open.matchId && (await event.matchAt(open)).status === 'LOBBY';
      return isFresh && this.random(2) ? this.play(open) : this.type(open);
    }
    if (format !== 'OPEN') {
      const { status, body } = await server.admin.send(event.route('POST /rounds'));
      return expect(status === 201 || body.code === 'WRONG_STATUS').toBe(true);
    }
    const first = this.random(3);
    const seats = Object.values(event.ids)
      .slice(first, first + 2 + this.random(3))
      .map((entrantId) => ({ entrantId, score: 0 }));
    return this.type(await event.ok('POST /tables', { round: 1 + this.random(3), seats }));
  }

  async step(format, number) {
    const { event } = this;
    const name = this.pick(Object.keys(event.ids));
    const kind = this.random(14);
    if (kind === 0) return event.invite([`Late ${number}`]);
    if (kind === 1) return this.withdraw(name);
    if (kind === 2) return event.ok(`POST /entrants/${event.ids[name]}/reinstate`);
    if (kind === 3) {
      const points = this.pick([-1, 0.25, 2]);
      this.bonuses[name] = (this.bonuses[name] ?? 0) + points;
      return event.ok(`POST /entrants/${event.ids[name]}/adjustments`, {
        points,
        reason: 'Why not',
      });
    }
    const played =
      kind < 6 && this.pick((await this.tables()).filter(({ id }) => this.cards.has(id)));
    return played ? this.type(played) : this.goOn(format);
  }

  async expectPlainSum() {
    const byes = (await this.event.list('rounds')).flatMap((round) => round.byes);
    for (const { entrant, points, wins, forfeits } of await this.event.list('standings')) {
      const byeCount = byes.filter((id) => id === entrant.id).length;
      const sum = {
        points: byeCount + (this.bonuses[entrant.name] ?? 0),
        wins: byeCount,
        forfeits: 0,
      };
      for (const { [entrant.name]: own, ...rest } of this.cards.values()) {
        const others = Object.values(rest);
        if (own === OUT) sum.forfeits++;
        if (own === undefined || own === OUT) continue;
        for (const other of others)
          sum.points += (other > own ? 1 : other === own ? 0.5 : 0) / others.length;
        if (others.every((other) => other >= own)) sum.wins++;
      }
      expect({ points, wins, forfeits }).toEqual({ ...sum, points: expect.closeTo(sum.points, 9) });
    }
  }
}

it.each([
  ['TABLES', 3],
  ['LIVES', 3],
  ['KNOCKOUT', 2],
  ['ROUND_ROBIN', 2],
  ['SWISS', 2],
  ['SWISS', 4],
  ['OPEN', 4],
])('%s at tables of %i always agrees with a plain sum', async (format, tableSize) => {
  const event = await OnlineEvent.open(server, { game: 'slam', format, tableSize }, 'ABCDEFG');
  const evening = new Evening(event, randomFrom(format.length * 10 + tableSize));
  for (let step = 0; step < STEPS; step++) {
    await evening.step(format, step);
    await evening.expectPlainSum();
  }
  expect(evening.cards.size).toBeGreaterThan(2);
  expect(verified(await event.ok('GET /export')).outcome).toBe('VALID');
});
