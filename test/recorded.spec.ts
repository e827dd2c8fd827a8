// The exports in test/recorded/GAME/ stand for logs that people hold. Never edit or regenerate one:
// if it stops verifying, the rules have changed, and the change needs a new rules version.
import { readdirSync, readFileSync } from 'node:fs';
import { verifyExport } from '../src/core/verify/verify.js';
import { findGame, games } from '../src/games/catalogue.js';

const FOLDER = 'test/recorded';
const names = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith('.json'));
const read = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));

test.each(names)('%s verifies', (name) => {
  expect(verifyExport(read(name), { findGame })).toMatchObject({ valid: true, fault: null });
});

test.each(games)('$name has recordings of its present rules, with both kinds of dice', (game) => {
  const diceSources = names
    .map((name) => read(name).entries[0])
    .filter((created) => created.game === game.id && created.rulesVersion === game.rulesVersion)
    .map(({ diceSource }) => diceSource);
  expect(new Set(diceSources)).toEqual(new Set(['SERVER', 'PHYSICAL']));
});
