// Players of a `Table` who sign their moves.
import { ed25519 } from '@noble/curves/ed25519.js';
import { hashText } from '../../src/core/log/dice.js';
import { bytesToSign, resignation } from '../../src/core/log/move-signature.js';
import { deedOfMove } from '../../src/core/play/deed.js';

const secretOf = (player) => Buffer.from(hashText(`key of ${player}`), 'hex');

/** Seats the players of a table in its lobby, each with a key, and signs all that they then do. */
export function withSigningPlayers(table) {
  for (const player of table.players) {
    const key = Buffer.from(ed25519.getPublicKey(secretOf(player))).toString('base64url');
    table.do({ type: 'join', player, seedHash: hashText(`seed of ${player}`), bot: null, key });
  }
  const attempt = table.attempt.bind(table);
  table.attempt = (command) => {
    if (command.by !== 'PLAYER' || command.witnesses) return attempt(command);
    const { head, position } = table.match;
    const deed =
      command.type === 'leave'
        ? resignation(command.player)
        : deedOfMove(
            table.players[command.seat],
            { move: 'roll', ...command },
            table.game,
            position,
          );
    const signature = ed25519.sign(bytesToSign(head.hash, deed), secretOf(deed.player));
    return attempt({ ...command, signature: Buffer.from(signature).toString('hex') });
  };
  return table.do({ type: 'start' });
}
