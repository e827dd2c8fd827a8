import { entrantIdsOf, type Tournament } from '../model.js';
import { statusOf, type TournamentState } from '../state.js';
import { History } from './history.js';
import { Cycle, fieldOf } from './round-robin.js';

/**
 * Whoever joins a round robin late, or comes back to it, may play in every round that is left, and
 * so never sit out for the bye that the others have had. Once all have met equally often, those
 * with fewer chances to score get their byes in rounds that they missed.
 */
export function withMakeUpByes<Whole extends Tournament>(tournament: Whole): Whole {
  const { rules, rounds } = tournament;
  if (rules.format !== 'ROUND_ROBIN' || rounds.at(-1)?.isFinal) return tournament;
  const [field, history] = [fieldOf(tournament), new History(rounds)];
  const cycle = new Cycle(field, history);
  if (cycle.completed === 0 || cycle.hasBegun) return tournament;

  const most = Math.max(...field.map((id) => history.chancesOf(id)));
  if (field.every((id) => history.chancesOf(id) === most)) return tournament;
  const evened = rounds.map((round) => {
    const placed = new Set(entrantIdsOf(round));
    const owed = field.filter((id) => !placed.has(id) && history.chancesOf(id) < most);
    for (const id of owed) history.byes.add(id);
    return owed.length > 0 ? { ...round, byes: [...round.byes, ...owed] } : round;
  });
  return { ...tournament, rounds: evened };
}

/**
 * A cycle also ends when the fixtures that were left go with an entrant or a table. A tournament
 * that was over, or whose cycle had already ended with uneven byes, keeps its standings.
 */
export function withByesAfterLeaving(
  before: TournamentState,
  after: TournamentState,
): TournamentState {
  const evened = withMakeUpByes(after);
  if (evened === after) return after;
  const wasSettled = statusOf(before) === 'FINISHED' || withMakeUpByes(before) !== before;
  return wasSettled ? after : evened;
}
