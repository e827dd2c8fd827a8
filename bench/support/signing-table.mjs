// Players who make a key for each match, and sign every move.
import { randomBytes } from 'node:crypto';
import { bytesToSign } from '../../dist/core/log/move-signature.js';
import { usePrimitives } from '../../dist/core/log/primitives.js';
import { deedOfMove } from '../../dist/core/play/deed.js';
import { findGame } from '../../dist/games/catalogue.js';
import { nativePrimitives } from '../../dist/server/platform/native-primitives.js';
import { Signer } from '../../dist/server/platform/secrets/signer.js';
import { RestTable } from './rollbook-table.mjs';

// Real players sign on their own devices. These share the server's cores, so they sign natively.
usePrimitives(nativePrimitives);
const game = findGame('greedy');

export class SigningTable extends RestTable {
  signers = new Map();

  post(path, token, input) {
    if (!path.endsWith('/join')) return super.post(path, token, input);
    const signer = new Signer(randomBytes(32));
    this.signers.set(token, signer);
    return super.post(path, token, { ...input, key: signer.publicKey.toString('base64url') });
  }

  play(id, move, { expectedSeq, ...input }, token) {
    const { seats, turnSeat, receipt } = this.match;
    const { hash } = JSON.parse(Buffer.from(receipt.split('.')[1], 'base64url'));
    const deed = deedOfMove(seats[turnSeat].player.id, { move, input }, game, null);
    const signed = this.signers.get(token).sign(bytesToSign(hash, deed));
    const signature = Buffer.from(signed, 'base64url').toString('hex');
    return super.play(id, move, { ...input, expectedSeq, signature }, token);
  }
}
