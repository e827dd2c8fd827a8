import { reason } from '../disputes.js';
import { eventually, playOne, startMatch } from '../matches.js';
import { Event } from '../tournaments.js';

/** Waits until the outbox, the webhooks and departures have caught up with what was written. */
export async function settled({ db }) {
  const leaving = { where: { leavingAt: { not: null } } };
  await db.player.updateMany({ ...leaving, data: { leavingAt: new Date(0) } });
  return eventually(async () => {
    expect(await db.player.count(leaving)).toBe(0);
    expect(await db.outboxEvent.count()).toBe(0);
    expect(await db.webhookDelivery.count({ where: { status: 'PENDING' } })).toBe(0);
  });
}

/**
 * Makes what one operation is tried on. Its `player` is the one involved: the host, the seat on
 * turn, the complainant or an entrant. The `variant` is a word from the table of access.
 */
export class Stage {
  static async set(server, receiver, variant) {
    const { admin } = server;
    const [player, opponent] = await Promise.all([admin.newPlayer('Ada'), admin.newPlayer('Bo')]);
    const settings = {
      visibility: variant === 'public' ? 'PUBLIC' : 'PRIVATE',
      diceSource: variant === 'physical' ? 'PHYSICAL' : 'SERVER',
    };
    const players = variant === 'notHost' ? [opponent, player] : [player, opponent];
    const parts = { server, admin, receiver, variant, player, opponent, players, settings };
    return Object.assign(new Stage(), parts, { made: [player.id, opponent.id] });
  }

  /** The ids of all that was made. */
  get ids() {
    return [...new Set(JSON.stringify(this.made).match(/[\da-f]{8}-[\da-f-]{27}/g))];
  }

  note(thing) {
    this.made.push(thing);
    return thing;
  }

  /** It has seats to spare, so that one more join does not start it. */
  async lobby(joining = this.players) {
    const order = { ...this.settings, seatCount: 4 };
    const { match } = await this.players[0].post('/v1/games/greedy/matches', order);
    const { id, inviteCode } = this.note(match);
    for (const player of joining) await player.post(`/v1/matches/${id}/join`, { inviteCode });
    return id;
  }

  async match(order) {
    const { players, settings } = this;
    return this.note((await startMatch(this.admin, { players, ...settings, ...order })).match);
  }

  async endedMatch() {
    const { id } = await this.match();
    await this.opponent.post(`/v1/matches/${id}/resign`);
    return id;
  }

  /** Plays until the move is legal, and makes the seat on turn the involved player. */
  async beforeMove(game, move, options) {
    for (;;) {
      let match = await this.match({ game, options });
      while (match.status === 'PLAYING') {
        const legal = match.legalMoves.find((each) => each.move === move);
        this.player = this.players[match.turnSeat];
        if (legal) return { matchId: match.id, ...legal.input };
        ({ match } = await playOne(match, this.players));
      }
    }
  }

  /** Its clock is so slow that nobody is taken out for being away. */
  async queue() {
    const input = { name: 'Ranked', game: 'greedy', moveSeconds: 86_400, guests: true };
    return this.note(await this.admin.post('/v1/queues', input)).id;
  }

  async dispute() {
    const { id } = await this.match();
    return this.note(await this.player.post(`/v1/matches/${id}/disputes`, { seq: 0, reason })).id;
  }

  /** On paper cards. The involved player is the entrant Ada. */
  async tournament(settings) {
    const entrants = [{ playerId: this.player.id }, { name: 'Bo', guest: true }, 'Cy', 'Di'];
    const { visibility } = this.settings;
    this.event = await Event.create(
      this.admin,
      { visibility, tableSize: 2, ...settings },
      entrants,
    );
    this.note([this.event.id, this.event.ids]);
    return { tournamentId: this.event.id };
  }

  async entrant(name) {
    return { ...(await this.tournament()), entrantId: this.event.ids[name] };
  }

  async round() {
    const tournament = await this.tournament();
    this.tables = this.note(await this.event.seat()).tables;
    return { ...tournament, number: 1 };
  }

  async table() {
    const { tournamentId } = await this.round();
    return { tournamentId, tableId: this.tables[0].id };
  }

  async scoredTable() {
    const table = await this.table();
    await this.event.record(this.tables[0], { Ada: 4, Bo: 3, Cy: 2, Di: 1 });
    return table;
  }

  async applicant() {
    const tournament = await this.tournament({ registration: 'APPROVAL' });
    const { entrant } = await this.opponent.ok(this.event.route('POST /sign-up'), { name: 'Eve' });
    return { ...tournament, entrantId: this.note(entrant.id) };
  }

  /** All four sit at it, and may send its card. */
  async ownTable() {
    const tournament = await this.tournament({ selfReport: true, tableSize: 4 });
    this.tables = this.note(await this.event.seat()).tables;
    return { ...tournament, tableId: this.tables[0].id };
  }

  /** Bo has sent its card. */
  async reportedTable() {
    const table = await this.ownTable();
    const { player } = await this.event.ok(`POST /entrants/${this.event.ids.Bo}/tokens`);
    const seats = this.tables[0].entrantIds.map((entrantId, score) => ({ entrantId, score }));
    await this.event.ok(`POST /tables/${table.tableId}/report`, { playerId: player.id, seats });
    return table;
  }

  /** An app may have only so many, so the earlier ones go. */
  async newWebhookInput() {
    const { items } = await this.admin.get('/v1/webhooks');
    for (const { id } of items) await this.admin.ok(`DELETE /v1/webhooks/${id}`);
    return { url: this.receiver.url, events: ['dispute.opened'] };
  }

  async newWitnessInput() {
    const { items } = await this.admin.get('/v1/witnesses');
    for (const { id } of items) await this.admin.ok(`DELETE /v1/witnesses/${id}`);
    const { url, token } = this.server.witness;
    return { url, token, name: 'The league' };
  }

  async witness() {
    return this.note(await this.admin.post('/v1/witnesses', await this.newWitnessInput())).id;
  }

  async webhook() {
    return this.note(await this.admin.post('/v1/webhooks', await this.newWebhookInput())).id;
  }

  async delivery() {
    const webhookId = await this.webhook();
    await this.dispute();
    await settled(this.server);
    const { items } = await this.admin.get(`/v1/webhooks/${webhookId}/deliveries`);
    return { webhookId, deliveryId: this.note(items[0]).id };
  }
}
