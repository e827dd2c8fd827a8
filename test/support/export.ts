// Exports as an operator makes them, honest or lying. It signs with node:crypto, as the server does.
import { createHash, createPrivateKey, createPublicKey, sign } from 'node:crypto';
import { hashEntry } from '../../src/core/log/canonical.js';
import { keyIdOf } from '../../src/core/log/receipt.js';

const PKCS8_ED25519 = Buffer.from('302e020100300506032b657004220420', 'hex');
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** A signing key that depends on its label alone. */
export function signerOf(label) {
  const secret = createHash('sha256').update(label).digest();
  const key = Buffer.concat([PKCS8_ED25519, secret]);
  const privateKey = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
  const { x } = createPublicKey(privateKey).export({ format: 'jwk' });
  const kid = keyIdOf(x);
  return {
    keys: { keys: [{ kty: 'OKP', crv: 'Ed25519', x, kid, alg: 'EdDSA', use: 'sig' }] },
    sign(payload, header = { alg: 'EdDSA', kid }) {
      const signed = `${encode(header)}.${encode(payload)}`;
      return `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`;
    },
  };
}

export const operator = signerOf('operator');

export function receiptFor(entry, signer = operator) {
  return signer.sign({ match: entry.match, seq: entry.seq, hash: hashEntry(entry) });
}

/** The signed export of a `Table`. It shares nothing with the table, so a test may change it. */
export function exportOf({ entries, players }, signer = operator) {
  const file = {
    format: 'rollbook/1',
    entries,
    receipt: receiptFor(entries.at(-1), signer),
    keys: signer.keys,
    names: Object.fromEntries(players.map((id, seat) => [id, `Player ${seat}`])),
  };
  return JSON.parse(JSON.stringify(file));
}

/** A copy in which `change` has rewritten the entries, chained and signed afresh to hide it. */
export function forged(file, change, signer = operator) {
  const copy = JSON.parse(JSON.stringify(file));
  const { entries } = copy;
  change(entries);
  for (let seq = 1; seq < entries.length; seq++) entries[seq].prev = hashEntry(entries[seq - 1]);
  return { ...copy, receipt: receiptFor(entries.at(-1), signer), keys: signer.keys };
}

/** Plays a table with server dice to its end, or for `moves` moves. It banks whenever it may. */
export function playOut(table, moves = Infinity) {
  for (let made = 0; made < moves && table.turnSeat !== null; made++) {
    const { legalMoves } = table;
    const { move, input } = legalMoves.find((each) => each.move === 'bank') ?? legalMoves.at(-1);
    table.now += 1000;
    table.move(move, input);
  }
  return table;
}
