import { diceSchemeOf } from '../log/dice-scheme.js';
import type { Entry } from '../log/entry.shapes.js';
import { checkWitnessReceipt, keyIdOf } from '../log/receipt.js';
import type { MatchState } from '../play/match.js';
import { type Fault, invalid } from './fault.js';

/** Follows the witnesses' chains through a log, and checks their receipt for each call. */
export class WitnessLinks {
  /** By witness. Before the first roll, the commitments stand in. */
  #lastLinks: string[] = [];

  /** A roll without a call is left to the rules, which refuse it. */
  check(entry: Entry, { id, setup, head, call }: MatchState): Fault | undefined {
    if (!setup.witnesses || !call || entry.type !== 'move' || !entry.roll) return undefined;
    const given = entry.roll.witnesses ?? [];
    for (const [at, { key, commitment }] of setup.witnesses.entries()) {
      const part = given.length === setup.witnesses.length ? given[at] : undefined;
      if (!part) {
        const mismatch = { field: 'roll.witnesses', expected: 'one each', recorded: given };
        return invalid('WITNESS', entry.seq, 'the roll needs one link from each witness', mismatch);
      }
      const last = this.#lastLinks[at] ?? commitment;
      if (diceSchemeOf(setup).linkBefore(id, call.n, part.link) !== last) {
        const message = `the secret of witness ${keyIdOf(key)} for roll ${call.n} is not the one that it fixed when the match was created`;
        return invalid('WITNESS', entry.seq, message, {
          field: `roll.witnesses.${at}.link`,
          expected: `the link that hashes to ${last}`,
          recorded: part.link,
        });
      }
      const claim = { match: id, seq: head.seq, hash: head.hash };
      const refusal = checkWitnessReceipt(part.receipt, key, claim);
      if (refusal) {
        const message = `the receipt of witness ${keyIdOf(key)} ${refusal.detail}`;
        return invalid('WITNESS', entry.seq, message, {
          field: `roll.witnesses.${at}.receipt`,
          expected: `its receipt for entry ${head.seq}`,
          recorded: part.receipt,
        });
      }
    }
    this.#lastLinks = given.map(({ link }) => link);
    return undefined;
  }
}
