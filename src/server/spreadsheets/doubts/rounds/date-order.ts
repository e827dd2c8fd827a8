import { dateOrderings } from '../../layout/date-order.js';
import { listed } from '../../wording.js';
import type { Answer } from '../answers.js';
import { ask, type Attempt, type Question } from '../question.js';

/**
 * Dates that come in another order if the month is first.
 *
 *     Player,2/3,1/4,3/2
 *     Ada,90,80,35
 *     Bo,70,20,95
 */
export function doubtDateOrder({ layout, sheets }: Attempt): Question | undefined {
  if (layout.dateOrder !== undefined) return undefined;
  const orderings = dateOrderings(sheets);
  if (orderings.length < 2 || orderings[0]?.positions.join() === orderings[1]?.positions.join()) {
    return undefined;
  }
  const answers = orderings.map(({ order, days }): [string, Answer] => [
    `${order === 'DAY_FIRST' ? 'Day' : 'Month'} first: ${listed(days.slice(0, 3))}`,
    { dateOrder: order },
  ]);
  const question =
    'The rounds come in another order if the month is written first. Which comes first in these dates?';
  return ask(question, Object.fromEntries(answers));
}
