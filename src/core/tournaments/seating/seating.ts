import { Refusal } from '../../kit/refusal.js';
import { bySeeding, type Tournament } from '../model.js';
import { eliminates } from '../rules.shapes.js';
import { standingsOf } from '../standings/standings.js';
import { precedenceOf, survivorsOf } from '../standings/survivors.js';
import { drawCircle, rosterOf } from './circle.js';
import { whyNoMoreRounds } from './completion.js';
import type { Draw } from './draw.js';
import { History } from './history.js';
import { drawMixed } from './mixed.js';
import { drawRoundRobin } from './round-robin.js';
import { drawSeeded } from './seeded.js';
import { drawSwissTables } from './swiss-tables.js';
import { drawSwiss } from './swiss.js';

export interface SeatingRequest {
  readonly absent?: readonly string[] | undefined;
  /** Seats only so many of the best. */
  readonly finalists?: number | undefined;
}

/** The next round. The same tournament and request always give the same draw. */
export function seatRound(tournament: Tournament, request: SeatingRequest = {}): Draw | Refusal {
  const { rules, entrants, rounds } = tournament;
  if (rules.format === 'OPEN') {
    const detail = 'an OPEN tournament seats no rounds: it takes results as they were played';
    return new Refusal(detail, 'WRONG_STATUS');
  }
  const [absent, survivors] = [new Set(request.absent), survivorsOf(tournament)];
  const present = bySeeding(entrants)
    .filter(({ id, withdrawn }) => !withdrawn && !absent.has(id) && survivors.has(id))
    .map(({ id }) => id);
  const history = new History(rounds);
  if (request.finalists !== undefined) {
    return drawFinal(tournament, present, request.finalists, history);
  }

  const reason = whyNoMoreRounds(tournament);
  if (reason) return new Refusal(`the tournament has no further round: ${reason}`, 'WRONG_STATUS');
  if (present.length < 2) {
    return new Refusal(`a round needs 2 entrants, and has ${present.length}`, 'WRONG_STATUS');
  }
  const draw = drawRound(tournament, present, history);
  if (draw.tables.length > 0) return draw;
  return new Refusal('those who are present have no fixture left with each other', 'WRONG_STATUS');
}

function drawRound(tournament: Tournament, present: string[], history: History): Draw {
  const { format, tableSize } = tournament.rules;
  if (format === 'KNOCKOUT') {
    const groups = new Map(
      tournament.entrants.flatMap(({ id, groupId }) => (groupId ? [[id, groupId]] : [])),
    );
    return drawSeeded(present, tableSize, history, groups);
  }
  if (format === 'SWISS') {
    const points = new Map(standingsOf(tournament).map((line) => [line.entrant.id, line.points]));
    const pointsOf = (id: string): number => points.get(id) ?? 0;
    if (tableSize === 2) return drawSwiss(present, pointsOf, history);
    return drawSwissTables(present, tableSize, pointsOf, history);
  }
  if (format === 'ROUND_ROBIN') return drawRoundRobin(tournament, present, history);
  if (tableSize > 2) return drawMixed(present, tableSize, history);
  return drawCircle(rosterOf(tournament.entrants, history), present, history);
}

function drawFinal(
  tournament: Tournament,
  present: string[],
  finalists: number,
  history: History,
): Draw | Refusal {
  const { format, tableSize } = tournament.rules;
  if (eliminates(format)) {
    const detail = `finalists: a ${format} tournament comes to its own final`;
    return new Refusal(detail, 'VALIDATION_FAILED');
  }
  if (finalists > present.length) {
    const detail = `finalists: ${finalists} were asked for, but ${present.length} are present`;
    return new Refusal(detail, 'VALIDATION_FAILED');
  }
  const isPresent = new Set(present);
  const positionOf = precedenceOf(tournament.entrants);
  const best = standingsOf(tournament)
    .filter(({ entrant }) => isPresent.has(entrant.id))
    .sort((a, b) => a.rank - b.rank || positionOf(a.entrant.id) - positionOf(b.entrant.id))
    .slice(0, finalists)
    .map(({ entrant }) => entrant.id);
  return drawSeeded(best, tableSize, history);
}
