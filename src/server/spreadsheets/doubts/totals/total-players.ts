import { seatsAt } from '../../results-file.js';
import { listed, quoted } from '../../wording.js';
import { type Answer, settledNameTest } from '../answers.js';
import { ask, type Attempt, type Question } from '../question.js';
import { findSuspects } from './suspects/find-suspects.js';

const MOST_EXCEPTIONS = 4;

/**
 * Names whose scores are worked out from others, or are no scores. One question settles them all.
 * Each way of telling such a name is a file in suspects/.
 */
export function doubtTotalPlayers({ given, readings, tables }: Attempt): Question | undefined {
  const suspects = findSuspects(readings, settledNameTest(given));
  const [first, ...others] = suspects;
  if (!first) return undefined;
  const names = suspects.map(({ name }) => name);
  const keeping = (keepNames: string[]): Answer => ({
    skipNames: names.filter((name) => !keepNames.includes(name)),
    keepNames,
  });
  const finding = `${first.name ? quoted(first.name) : 'A row with no name'} ${first.reason}`;
  const row = seatsAt(tables).find(({ name }) => name === first.name)?.row;
  // A player needs a name, which no layout can give.
  const mayBePlayers = names.some(Boolean);
  if (others.length === 0) {
    return ask(
      `${finding}. Is that a player?`,
      { 'No, leave it out': keeping([]), ...(mayBePlayers && { 'Yes, a player': keeping(names) }) },
      row,
    );
  }

  const exceptions = suspects
    .filter(({ name, isUnproved }) => name && isUnproved)
    .slice(0, MOST_EXCEPTIONS)
    .map(({ name }): [string, Answer] => [`Only ${quoted(name)} is a player`, keeping([name])]);
  const more = listed(others.map(({ name }) => (name ? quoted(name) : 'a row with no name')));
  return ask(
    `${finding}. There is more of the kind: ${more}. Are these players?`,
    {
      'No, leave them out': keeping([]),
      ...(mayBePlayers && { 'Yes, they are players': keeping(names) }),
      ...Object.fromEntries(exceptions),
    },
    row,
  );
}
