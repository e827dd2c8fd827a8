// The built-in games join the suite that other people's games do.
import * as games from '../src/games/playable.js';
import { conformanceChecks } from '../src/testing/conformance/conformance.js';

/** Set CONFORMANCE_MATCHES for a longer hunt. */
const matches = Number(process.env.CONFORMANCE_MATCHES ?? 12);

function invariant({ state: { teams }, places, ending }) {
  if (teams && ending) expect(new Set(teams.map(({ place }) => place))).toEqual(new Set(places));
}

describe.each(Object.values(games))('$name', (game) => {
  for (const { name, run } of conformanceChecks(game, { matches, invariant })) test(name, run);
});
