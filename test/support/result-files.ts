import { readFileSync } from 'node:fs';
import { standingsOfFile } from '../../src/server/spreadsheets/file-standings.js';
import { defaultRules } from '../../src/core/tournaments/rules.shapes.js';

export const sample = (name) => readFileSync(new URL(`../cases/import/${name}`, import.meta.url));
export const EXPECTED = JSON.parse(sample('expected.json'));

/** Standings in the form of expected.json. */
export const brief = (standings) =>
  standings.map(({ rank, entrant, points, totalScore, played }) => ({
    rank,
    name: entrant.name,
    points,
    totalScore,
    played,
  }));

/** `{standings, notes}` of a file, given as text or bytes, or else its refusal. */
export async function read(file) {
  const outcome = await standingsOfFile(Buffer.from(file), defaultRules('OPEN'));
  return outcome.standings ? { ...outcome, standings: brief(outcome.standings) } : outcome;
}
