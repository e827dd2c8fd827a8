import { entrantIdsOf, type Tournament } from '../model.js';
import { History } from './history.js';
import { Cycle, fieldOf } from './round-robin.js';

/**
 * Whoever joins a round robin late, or comes back to it, may play in every round that is left, and
 * so never sit out for the bye that the others have had. Once all have met just once, those with
 * fewer chances to score get their byes in rounds that they missed.
 */
export function withMakeUpByes<Whole extends Tournament>(tournament: Whole): Whole {
  const { rules, rounds } = tournament;
  if (rules.format !== 'ROUND_ROBIN' || rounds.at(-1)?.isFinal) return tournament;
  const [field, history] = [fieldOf(tournament), new History(rounds)];
  const cycle = new Cycle(field, history);
  if (cycle.completed !== 1 || cycle.hasBegun) return tournament;

  const most = Math.max(...field.map((id) => history.chancesOf(id)));
  const evened = rounds.map((round) => {
    const placed = new Set(entrantIdsOf(round));
    const owed = field.filter((id) => !placed.has(id) && history.chancesOf(id) < most);
    for (const id of owed) history.byes.add(id);
    return owed.length > 0 ? { ...round, byes: [...round.byes, ...owed] } : round;
  });
  return { ...tournament, rounds: evened };
}
