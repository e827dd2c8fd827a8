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

/** Text gives a CSV file, and sheets by name a workbook. Bytes are a file already. */
export function fileOf(given) {
  if (Buffer.isBuffer(given)) return given;
  return typeof given === 'string' ? csv(given) : workbook(given);
}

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

/** The question, and what each answer comes to, in order and by label. None may raise another. */
export async function asked(given) {
  const file = fileOf(given);
  const { code, doubt, errors } = await read(file);
  expect([code, errors?.[0].detail]).toEqual(['IMPORT_FAILED', doubt?.question]);
  const outcomes = await Promise.all(doubt.choices.map(({ layout }) => inShort(file, layout)));
  expect(outcomes.join()).not.toContain('?');
  const byAnswer = Object.fromEntries(doubt.choices.map(({ label }, n) => [label, outcomes[n]]));
  return { question: doubt.question, outcomes, byAnswer };
}

/** This question is asked, and its answers give exactly these standings. */
export async function expectAsked(given, question, outcomes) {
  const found = await asked(given);
  expect(found.question).toMatch(question);
  expect(found.outcomes).toEqual(outcomes);
}

/** The file is read with no question, whatever its standings. */
export async function expectUnasked(given) {
  const { detail, standings } = await read(fileOf(given));
  expect(detail).toBeUndefined();
  expect(standings.length).toBeGreaterThan(1);
}
