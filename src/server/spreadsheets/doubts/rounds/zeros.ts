import { hasExportHeader } from '../../layout/laid-out-sheet.js';
import { unplayedTables, zeroRounds } from '../../reading/zero-tables.js';
import { listed, quoted, roundInWords } from '../../wording.js';
import { ask, type Attempt, type Question } from '../question.js';

/**
 * Games to come are often filled in with 0.
 *
 *     Player,Week 1,Week 2
 *     Ada,90,0
 *     Bo,70,0
 */
export function doubtZeros({ given, readings, namedRounds }: Attempt): Question | undefined {
  if (given.zeroRounds !== undefined) return undefined;
  const tables = readings.flatMap((each) => (hasExportHeader(each.sheet) ? [] : each.tables));
  const rounds = new Set(zeroRounds(tables));
  const games = unplayedTables(tables, namedRounds)
    .filter(({ round }) => !rounds.has(round))
    .map(({ round, seats }) => `the game of ${quoted(seats[0]?.name)} in ${roundInWords(round)}`);
  const all = [...[...rounds].map(roundInWords), ...games];
  if (all.length === 0) return undefined;
  const which = all.length > 1 ? 'Were they' : 'Was it';
  return ask(`Everyone has 0 in ${listed(all)}. ${which} played?`, {
    'Not played yet': { zeroRounds: 'SKIP' },
    'Played, and everyone drew': { zeroRounds: 'COUNT' },
  });
}
