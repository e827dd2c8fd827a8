import type { Tournament } from '../model.js';
import { eliminates } from '../rules.shapes.js';
import { isKnockoutFinal, survivorsOf } from '../standings/survivors.js';
import { History } from './history.js';
import { Cycle } from './round-robin.js';

/** Whether every table has its result, and the format has no further round to seat. */
export function isPlayedOut(tournament: Tournament): boolean {
  const isRecorded = tournament.rounds.at(-1)?.tables.every(({ result }) => result) ?? false;
  return isRecorded && whyNoMoreRounds(tournament) !== null;
}

export function whyNoMoreRounds(tournament: Tournament): string | null {
  const { rules, entrants, rounds } = tournament;
  const latest = rounds.at(-1);
  if (!latest || rules.format === 'OPEN') return null;
  if (latest.isFinal) return 'its finalists have been seated';
  if (rounds.length >= (rules.rounds ?? Infinity)) return 'its last round has been seated';

  const active = entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);
  if (eliminates(rules.format)) {
    const isDecided = isKnockoutFinal(latest) && latest.tables[0]?.result;
    if (rules.format === 'KNOCKOUT' && isDecided) return 'its final has been played';
    const survivors = survivorsOf(tournament);
    return active.filter((id) => survivors.has(id)).length < 2 ? 'only one entrant is left' : null;
  }
  if (rules.rounds !== null) return null;
  if (rules.format === 'SWISS') {
    const opponents = active.length - 1 + (active.length % 2);
    const hasGoneRound = rounds.length * (rules.tableSize - 1) >= opponents;
    return hasGoneRound ? 'it has had as many rounds as a round robin' : null;
  }
  if (rules.format !== 'ROUND_ROBIN') return null;
  const haveAllMet = active.length < 2 || new Cycle(active, new History(rounds)).completed > 0;
  return haveAllMet ? 'everyone has met everyone' : null;
}
