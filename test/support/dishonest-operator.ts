// An operator with the server's master key, its database and its witness's token, and no scruples.
import { canonicalJson, hashEntry } from '../../src/core/log/canonical.js';
import { diceSchemeOf } from '../../src/core/log/dice-scheme.js';
import { apply } from '../../src/core/play/apply.js';
import { Replay } from '../../src/core/play/replay.js';
import { findGame } from '../../src/games/catalogue.js';
import { snapshotOf } from '../../src/server/matches/match-record.js';
import { Chain } from '../../src/server/platform/secrets/chain.js';
import { loadMasterKeys } from '../../src/server/platform/secrets/master-keys.js';
import { readSettings } from '../../src/server/platform/settings.js';
import { unguarded } from './tamper.js';

/** A match's log, taken off the books to be carried on as the operator likes. */
class Forgery {
  constructor(key, chain, entries) {
    Object.assign(this, { key, chain, entries });
    this.game = findGame(entries[0].game, entries[0].rulesVersion);
    this.replay = new Replay(this.game, entries[0]);
    for (const entry of entries.slice(1)) this.replay.push(entry);
  }

  get match() {
    return this.replay.match;
  }

  /** The same log as it was at entry `seq`. */
  upTo(seq) {
    return new Forgery(this.key, this.chain, this.entries.slice(0, seq + 1));
  }

  /** With one more entry, as the engine would write it, and then changed. */
  with(command, changes) {
    const { entry } = apply(this.match, command, {
      game: this.game,
      at: new Date(Date.parse(this.match.head.at) + 1).toISOString(),
      linkAt: (n) => this.chain.linkAt(n),
    });
    return new Forgery(this.key, this.chain, [...this.entries, { ...entry, ...changes }]);
  }

  withCall(changes) {
    const call = { type: 'call', seat: this.match.position.turnSeat, by: 'PLAYER', input: {} };
    return this.with(call, changes);
  }

  /** `answer` is a witness's to the open call, or what the operator passes off as one. */
  withRoll(answer) {
    const { n, ...call } = this.match.call;
    return this.with({ type: 'move', move: 'roll', ...call, witnesses: [answer] });
  }

  /** The next roll's dice, if `link` is the witness's for it. */
  foresee(link, count = 6) {
    const { setup, mix, rollsUsed } = this.match;
    const n = rollsUsed + 1;
    const revealed = { n, link: this.chain.linkAt(n), witnesses: [{ link }] };
    return diceSchemeOf(setup).draw(mix, revealed, count);
  }

  get receipt() {
    const last = this.entries.at(-1);
    return this.key.sign({ match: last.match, seq: last.seq, hash: hashEntry(last) });
  }

  /** Gives the body of the witness's answer. */
  async showTo(witness) {
    const request = { entries: this.entries, receipt: this.receipt };
    return (await witness.ask('/v1/witness/extend', request)).body;
  }
}

export class DishonestOperator {
  constructor(server) {
    this.server = server;
  }

  async take(matchId) {
    const { db, env } = this.server;
    const [key] = loadMasterKeys(readSettings(env));
    const { salt } = await db.match.findUnique({ where: { id: matchId } });
    const rows = await db.entry.findMany({ where: { matchId }, orderBy: { seq: 'asc' } });
    const entries = rows.map(({ text }) => JSON.parse(text));
    const chain = await Chain.build(matchId, key.lastLink(matchId, salt), entries[0].rollLimit);
    return new Forgery(key, chain, entries);
  }

  /** The same match from its start, with another entry 0. */
  recreate({ key, chain, entries }, change) {
    const rewritten = [change(entries[0])];
    for (const entry of entries.slice(1, entries.findIndex(({ type }) => type === 'started') + 1)) {
      rewritten.push({ ...entry, prev: hashEntry(rewritten.at(-1)) });
    }
    return new Forgery(key, chain, rewritten);
  }

  /** A signed export that the server never made. */
  async exportOf({ entries, receipt }) {
    const keys = await this.server.nobody.get('/.well-known/jwks.json');
    return { format: entries[0].format ?? 'rollbook/1', entries, receipt, keys, names: {} };
  }

  /** Puts the forgery in the database, in place of the true log, and has the server go on from it. */
  install({ entries, match }) {
    const { id, status, head } = match;
    return this.#rewrite(async (tx) => {
      await tx.entry.deleteMany({ where: { matchId: id } });
      await tx.entry.createMany({
        data: entries.map((each) => ({ matchId: id, seq: each.seq, text: canonicalJson(each) })),
      });
      const data = { status, seq: head.seq, headHash: head.hash, snapshot: snapshotOf(match) };
      await tx.match.update({ where: { id }, data });
    });
  }

  /** Leaves no trace of the match. */
  hide(matchId) {
    return this.#rewrite(async (tx) => {
      for (const table of [tx.entry, tx.matchPlayer, tx.witnessClosing]) {
        await table.deleteMany({ where: { matchId } });
      }
      await tx.match.delete({ where: { id: matchId } });
    });
  }

  /** A server that kept running would notice that its database had lost entries. */
  async #rewrite(change) {
    await unguarded(this.server.db, change);
    await this.server.restart();
  }
}
