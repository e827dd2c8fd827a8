// Taking people out of the latest round can put them out, and crown somebody, with no dice thrown.
import { entrantIdsOf } from '../model.js';
import type { Standing } from '../standings/standing.shapes.js';
import { isKnockoutFinal, survivorsOf } from '../standings/survivors.js';
import { statusOf, type TournamentState } from '../state.js';
import { warning, type Warning } from '../warnings.shapes.js';
import { mention } from './mentions.js';

/** `standings` are those of `after`. */
export function unseatingWarnings(
  before: TournamentState,
  after: TournamentState,
  standings: readonly Standing[],
): Warning[] {
  const was = before.rounds.at(-1);
  if (!was) return [];
  const is = after.rounds.find(({ number }) => number === was.number);
  const seated = new Set(is ? entrantIdsOf(is) : []);
  if (entrantIdsOf(was).every((id) => seated.has(id))) return [];
  return [...putOut(before, after), ...crowned(before, after, standings)];
}

function putOut(before: TournamentState, after: TournamentState): Warning[] {
  if (after.rules.format !== 'KNOCKOUT') return [];
  const [were, are] = [survivorsOf(before), survivorsOf(after)];
  const entrantIds = after.entrants.flatMap(({ id, withdrawn }) =>
    !withdrawn && were.has(id) && !are.has(id) ? id : [],
  );
  if (entrantIds.length === 0) return [];
  const detail = `This puts ${mention(entrantIds)} out of the knockout, unless you seat them again.`;
  return [warning('PUTS_OUT', detail, { entrantIds })];
}

function crowned(
  before: TournamentState,
  after: TournamentState,
  standings: readonly Standing[],
): Warning[] {
  if (statusOf(before) === 'FINISHED') return [];
  if (statusOf(after) === 'FINISHED') {
    const entrantIds = standings.flatMap(({ entrant, rank, isOut, finalPlace }) =>
      rank === 1 && !isOut && (finalPlace ?? 1) === 1 ? entrant.id : [],
    );
    const detail = `This finishes the tournament, with ${mention(entrantIds)} as champion.`;
    return [warning('DECIDES_WINNER', detail, { entrantIds })];
  }
  const [was, is] = [before.rounds.at(-1), after.rounds.at(-1)];
  if (after.rules.format !== 'KNOCKOUT' || !was || is?.number !== was.number) return [];
  if (isKnockoutFinal(was) || !isKnockoutFinal(is)) return [];
  const entrantIds = entrantIdsOf(is);
  const detail = `The table of ${mention(entrantIds)} becomes the final, so its winner will be champion.`;
  return [warning('DECIDES_WINNER', detail, { entrantIds })];
}
