// The built-in games join the suite that other people's games do.
import * as games from '../src/games/playable.js';
import { conformanceChecks } from '../src/testing/conformance/conformance.js';

/** Set CONFORMANCE_MATCHES for a longer hunt. */
const matches = Number(process.env.CONFORMANCE_MATCHES ?? 12);

const file = 'dist/games/playable.js';

function invariant({ state: { teams }, places, ending }) {
  if (teams && ending) expect(new Set(teams.map(({ place }) => place))).toEqual(new Set(places));
}

describe.each(Object.values(games))('$name', (game) => {
  const checks = conformanceChecks({ ...game, file }, { matches, invariant });
  for (const { name, run } of checks) test(name, run);
});
