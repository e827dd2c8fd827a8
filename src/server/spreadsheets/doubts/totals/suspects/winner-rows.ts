import { memoized } from '../../../formats/cells.js';
import { mayBeVerdict } from '../../../words/non-players.js';
import { type ScoreLists, scoresOf, type Suspect } from './score-lists.js';

/**
 * A row that repeats the winner's score. Its name changes from round to round, so one fit must do.
 *
 *     Week,Player,Score
 *     1,Ada,90
 *     1,Bo,70
 *     1,Winner: Ada,90
 */
export function winnerRows({ lists }: ScoreLists): Suspect[] {
  const isVerdict = memoized((name) => mayBeVerdict(String(name)));
  const [names, unmatched] = [new Set<string>(), new Set<string>()];
  for (const list of lists) {
    const verdicts = list.filter(({ name }) => isVerdict(name));
    if (verdicts.length === 0) continue;
    const scores = new Set(scoresOf(list.filter(({ name }) => !isVerdict(name))));
    for (const { name, score } of verdicts) {
      names.add(name);
      if (!scores.has(score)) unmatched.add(name);
    }
  }
  return [...names]
    .filter((name) => !unmatched.has(name))
    .map((name) => ({ name, reason: "only repeats another's score" }));
}
