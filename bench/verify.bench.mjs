// How fast exports verify on one core, from their bytes to the verdict, signatures included.
import { generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { apply, createMatch } from '../dist/core/play/apply.js';
import { hashText, linkBefore } from '../dist/core/log/dice.js';
import { usePrimitives } from '../dist/core/log/primitives.js';
import { readJson } from '../dist/core/log/read-json.js';
import { keyIdOf } from '../dist/core/log/receipt.js';
import { resolveOptions, rollLimitOf } from '../dist/core/play/setup.js';
import { verifyExport } from '../dist/core/verify/verify.js';
import { findGame, games } from '../dist/games/catalogue.js';
import { nativePrimitives } from '../dist/server/platform/native-primitives.js';
import { report } from './support/report.mjs';

const MATCHES_A_GAME = 300;
const SEATS = 4;

usePrimitives(nativePrimitives);
const { privateKey, publicKey } = generateKeyPairSync('ed25519');
const key = publicKey.export({ format: 'jwk' });
const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** The entries of a whole match with the default options, and its head. */
function play(game) {
  const id = randomUUID();
  const options = resolveOptions(game);
  const rollLimit = rollLimitOf(game, options, SEATS);
  const links = Array(rollLimit + 1).fill(hashText(id));
  for (let n = rollLimit; n > 0; n--) links[n - 1] = linkBefore(id, n, links[n]);
  const at = new Date().toISOString();
  const rules = { game: game.id, rulesVersion: game.rulesVersion, options };
  const dice = { diceSource: 'SERVER', rollLimit, commitment: links[0] };
  const rest = {
    app: id,
    tournament: null,
    table: null,
    moveSeconds: 60,
    missedTurns: 2,
    players: null,
  };
  const log = [createMatch(id, { ...rules, ...dice, ...rest }, at)];
  const give = (command) =>
    log.push(apply(log.at(-1).match, command, { game, at, linkAt: (n) => links[n] }));

  for (let seat = 0; seat < SEATS; seat++) {
    give({ type: 'join', player: randomUUID(), seedHash: hashText(randomUUID()), bot: null });
  }
  give({ type: 'start' });
  while (log.at(-1).match.status === 'PLAYING') {
    const { position } = log.at(-1).match;
    const moves = game.legalMoves(position);
    const { move, input } =
      moves.find((each) => each.move === 'bank' && !each.input.scratch) ?? moves.at(-1);
    give({ type: 'move', seat: position.turnSeat, by: 'PLAYER', move, input });
  }
  return { entries: log.map(({ entry }) => entry), match: id, ...log.at(-1).match.head };
}

function exportOf({ entries, match, seq, hash }) {
  const signed = `${encode({ alg: 'EdDSA', kid: keyIdOf(key.x) })}.${encode({ match, seq, hash })}`;
  const receipt = `${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`;
  return Buffer.from(
    JSON.stringify({ format: 'rollbook/1', entries, receipt, keys: { keys: [key] } }),
  );
}

function measure(game) {
  const matches = Array.from({ length: MATCHES_A_GAME }, () => play(game));
  const entries = matches.reduce((sum, match) => sum + match.entries.length, 0);
  const files = matches.map(exportOf);
  const started = performance.now();
  for (const file of files) {
    const { valid, summary } = verifyExport(readJson(file).json, { findGame });
    if (!valid) throw new Error(summary);
  }
  return { game, entries, seconds: (performance.now() - started) / 1000 };
}

const runs = games.map(measure);
const total = (field) => runs.reduce((sum, run) => sum + run[field], 0);
report(`Verifying ${MATCHES_A_GAME} whole matches of each game, at ${SEATS} seats`, [
  ...runs.map(({ game, entries, seconds }) => ({
    name: `${game.name}, ${Math.round(entries / MATCHES_A_GAME)} entries a match`,
    value: entries / seconds,
    unit: 'entries/s',
  })),
  {
    name: 'All games',
    value: total('entries') / total('seconds'),
    unit: 'entries/s',
    atLeast: 20_000,
  },
]);
