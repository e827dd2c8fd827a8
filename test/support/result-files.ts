import { readFileSync } from 'node:fs';
import { standingsOfFile } from '../../src/server/spreadsheets/file-standings.js';
import { defaultRules } from '../../src/core/tournaments/rules.shapes.js';
import { workbook } from './workbooks.js';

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
export async function read(file, layout) {
  const outcome = await standingsOfFile(Buffer.from(file), defaultRules('OPEN'), layout);
  return outcome.standings ? { ...outcome, standings: brief(outcome.standings) } : outcome;
}

/** "Ada 1.5/2, Bo 0/1": points and games by rank. A refusal gives its reasons. */
export async function inShort(file, layout) {
  const { standings, errors } = await read(file, layout);
  const lines = standings?.map(
    ({ name, points, played }) => `${name} ${+points.toFixed(2)}/${played}`,
  );
  return (lines ?? errors.map(({ row, detail }) => `${row}: ${detail}`)).join(', ');
}

/** A CSV file from lines that are parted by " | ". */
export const csv = (text) => text.replaceAll(' | ', '\n');

/** Text gives a CSV file, and sheets by name a workbook. */
export const fileOf = (given) => (typeof given === 'string' ? csv(given) : workbook(given));

/** The standings after exactly these answers. */
export async function answered(given, answers) {
  const file = fileOf(given);
  let layout;
  for (const answer of answers) {
    const { doubt } = await read(file, layout);
    expect(doubt?.choices.map(({ label }) => label)).toContain(answer);
    ({ layout } = doubt.choices.find(({ label }) => label === answer));
  }
  return inShort(file, layout);
}
