// Who goes on from some groups to a cup, and in what order of strength.
import { Refusal } from '../kit/refusal.js';
import { NameRegister } from './edits/name-register.js';
import { MAX_ENTRANTS } from './limits.js';
import { awaitedTables } from './standings/champions.js';
import { cutAfter } from './standings/cut.js';
import type { Standing } from './standings/standing.shapes.js';
import { type EntrantState, type EventState, newEntrant } from './state.js';

export interface Group {
  readonly id: string;
  readonly state: EventState;
  readonly standings: readonly Standing[];
  readonly top: number;
}

interface Qualifier {
  readonly entrant: EntrantState;
  readonly groupId: string;
  readonly position: number;
  readonly line: Standing;
}

export interface Qualified {
  /** The cup's. */
  readonly entrants: EntrantState[];
  /** By group, the ids that they have there. */
  readonly goneOn: Map<string, string[]>;
}

/** All the winners are seeded first, then all the runners-up. `force` takes standings as they are. */
export function qualifiersOf(
  groups: readonly Group[],
  force: boolean,
  newId: () => string,
): Qualified | Refusal {
  const qualifiers: Qualifier[] = [];
  for (const [index, group] of groups.entries()) {
    const best = bestOf(group, force);
    if (best instanceof Refusal) return new Refusal(`groups.${index}: ${best.detail}`, best.code);
    qualifiers.push(...best);
    if (qualifiers.length > MAX_ENTRANTS) {
      const detail = `groups: a tournament may have ${MAX_ENTRANTS.toLocaleString('en')} entrants at most`;
      return new Refusal(detail, 'VALIDATION_FAILED');
    }
  }
  // By the game, because groups differ in size.
  const perGame = ({ line }: Qualifier, figure: 'points' | 'totalScore'): number =>
    line[figure] / Math.max(1, line.played);
  qualifiers.sort(
    (a, b) =>
      a.position - b.position ||
      perGame(b, 'points') - perGame(a, 'points') ||
      perGame(b, 'totalScore') - perGame(a, 'totalScore'),
  );

  const [names, players] = [new NameRegister([]), new Set<string>()];
  const entrants: EntrantState[] = [];
  for (const { entrant, groupId } of qualifiers) {
    const { name, playerId, isGuest } = entrant;
    if (playerId !== null && players.has(playerId)) continue;
    if (playerId !== null) players.add(playerId);
    const seeding = entrants.length + 1;
    entrants.push(
      newEntrant({ id: newId(), name: names.take(name), playerId, isGuest, seeding, groupId }),
    );
  }
  const goneOn = new Map(groups.map(({ id }): [string, string[]] => [id, []]));
  for (const { groupId, entrant } of qualifiers) goneOn.get(groupId)?.push(entrant.id);
  return { entrants, goneOn };
}

function bestOf(
  { id: groupId, state, standings, top }: Group,
  force: boolean,
): Qualifier[] | Refusal {
  if (state.status !== 'FINISHED' && !force) {
    return new Refusal('is not finished: finish it, or go on with force', 'WRONG_STATUS');
  }
  const [awaited] = awaitedTables(state);
  if (awaited && !force) {
    const detail = `has no result at table ${awaited.table.label} of round ${awaited.round}`;
    return new Refusal(`${detail}: record it, or go on with force`, 'WRONG_STATUS');
  }
  const { above, tiedIds } = cutAfter(state.entrants, standings, top);
  if (above.length < top) {
    const detail = `the top ${top} were asked for, but it has ${above.length} who have not withdrawn`;
    return new Refusal(detail, 'VALIDATION_FAILED');
  }
  const byId = new Map(state.entrants.map((entrant) => [entrant.id, entrant]));
  if (tiedIds.length > 0 && !force) {
    const level = tiedIds
      .slice(0, 20)
      .map((id) => `"${byId.get(id)?.name}"`)
      .join(', ');
    const detail = `${level} are level for going on: record a roll-off, or go on with force`;
    return new Refusal(detail, 'WRONG_STATUS');
  }
  return above.flatMap((line, position) => {
    const entrant = byId.get(line.entrant.id);
    return entrant ? { entrant, groupId, position, line } : [];
  });
}
