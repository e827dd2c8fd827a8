// A witnessed match played straight through the engine, with witnesses that are only keys and chains.
import { readKeys } from '../../src/core/log/receipt.js';
import { resolveOptions, rollLimitOf } from '../../src/core/play/setup.js';
import { exportOf, operator, receiptFor, signerOf } from './export.js';
import { chainOf, idOf, Table } from './table.js';

const keyOf = (signer) => signer.keys.keys[0].x;

/** The witness of this name, as a verifier's caller requires it. */
export const required = (name, record) => ({ keys: readKeys(signerOf(name).keys), record });

/** What the witness of this name says once it has been shown `entry`. */
export function recordOf(name, entry, server = operator) {
  return {
    match: entry.match,
    serverKey: keyOf(server),
    rolls: entry.n ?? 0,
    ended: entry.end !== undefined,
    entry,
    receipt: receiptFor(entry, signerOf(name)),
    serverReceipt: receiptFor(entry, server),
  };
}

export class WitnessedTable extends Table {
  constructor(game, { names = ['league'], ...given } = {}) {
    const { preset, options, seats = 2, seed = 0 } = given;
    const rollLimit = rollLimitOf(game, resolveOptions(game, preset, options), seats);
    const witnesses = names.map((name) => {
      const signer = signerOf(name);
      const chain = chainOf(idOf(`match ${seed}`), rollLimit, name);
      return { name, signer, key: keyOf(signer), chain };
    });
    const setup = {
      format: 'rollbook/2',
      serverKey: keyOf(operator),
      witnesses: witnesses.map(({ key, chain }) => ({ key, commitment: chain[0] })),
      ...given.setup,
    };
    super(game, { ...given, diceSource: 'SERVER', setup });
    this.witnesses = witnesses;
  }

  /** A roll is called first, and then made. */
  do(command) {
    if (command.move !== 'roll' || command.witnesses) return super.do(command);
    const { move, ...call } = command;
    return super.do({ ...call, type: 'call' }).answer();
  }

  /** Calls for a roll, and leaves the call open. */
  call() {
    return super.do({ type: 'call', seat: this.turnSeat, by: 'PLAYER', input: {} });
  }

  answer() {
    const { seat, by, input, n } = this.match.call;
    const witnesses = this.witnesses.map(({ signer, chain }) => ({
      link: chain[n],
      receipt: receiptFor(this.lastEntry, signer),
    }));
    return super.do({ type: 'move', move: 'roll', seat, by, input, witnesses });
  }

  /** If the match has ended, every witness has closed it. */
  export() {
    const ending = this.entries.find(({ end }) => end);
    const witnesses = this.witnesses.map(({ name, signer, key }) => ({
      key,
      name,
      closing: ending ? receiptFor(ending, signer) : null,
    }));
    return { ...exportOf(this), format: 'rollbook/2', witnesses };
  }
}
