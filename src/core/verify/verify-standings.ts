import { differences } from '../log/json.js';
import type { Standing } from '../tournaments/standings/standing.shapes.js';
import { type Fault, invalid, type Mismatch } from './fault.js';
import type { Unsigned } from './verify-tables.js';

/** Those who share a rank are listed by name, and systems sort names differently, so any order will do. */
export function checkStandings(
  { standings: recorded }: Unsigned,
  expected: Standing[],
): Fault | undefined {
  const fault = (mismatch: Mismatch, whose = 'the standings'): Fault =>
    invalid('RULES', null, `${whose} would be different by the tables' results`, mismatch);
  const lines = new Map(recorded.map((line) => [line.entrant.id, line]));
  for (const line of expected) {
    const given = lines.get(line.entrant.id);
    const [wrong] = differences(line, given && { ...line, ...given }, 'standings');
    if (wrong) return fault(wrong, `the standing of ${line.entrant.name}`);
  }
  const ranksOf = (standings: { rank: number }[]): number[] => standings.map(({ rank }) => rank);
  const [disorder] = differences(ranksOf(expected), ranksOf(recorded), 'standings.rank');
  return disorder && fault(disorder);
}
