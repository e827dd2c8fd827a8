// Every pair of those still in meets once before any pair meets again, whoever comes or goes.
import blossom from 'edmonds-blossom-fixed';
import { bySeeding, type Tournament } from '../model.js';
import { circleRound, rosterOf } from './circle.js';
import type { Draw } from './draw.js';
import { History } from './history.js';

/** Matching takes cubic time, so in a larger field the schedule's own pairs are settled first. */
const MOST_MATCHED = 40;

/** The fixtures that are left of the cycle in play. */
export class Cycle {
  /** How often every pair has met. */
  readonly completed: number;
  private readonly owed = new Map<string, number>();

  constructor(
    readonly field: readonly string[],
    private readonly history: History,
  ) {
    const isIn = new Set(field);
    const meetings = field.map((id) =>
      [...history.opponentsOf(id)].flatMap(([other, times]) => (isIn.has(other) ? times : [])),
    );
    const haveAllMet =
      field.length > 1 && meetings.every(({ length }) => length === field.length - 1);
    this.completed = haveAllMet ? meetings.flat().reduce((a, b) => Math.min(a, b)) : 0;
    field.forEach((id, index) => {
      const done = meetings[index]?.filter((times) => times > this.completed).length ?? 0;
      this.owed.set(id, field.length - 1 - done);
    });
  }

  isOwed(a: string, b: string): boolean {
    return a !== b && this.history.timesMet(a, b) === this.completed;
  }

  owedBy(id: string): number {
    return this.owed.get(id) ?? 0;
  }

  get fixturesLeft(): number {
    return this.field.reduce((total, id) => total + this.owedBy(id), 0) / 2;
  }

  get hasBegun(): boolean {
    return this.field.some((id) => this.owedBy(id) < this.field.length - 1);
  }
}

export function fieldOf({ entrants }: Tournament): string[] {
  return bySeeding(entrants).flatMap(({ id, withdrawn }) => (withdrawn ? [] : id));
}

/** Those whose opponents are all busy sit the round out. It has no table if that is everyone. */
export function drawRoundRobin(
  tournament: Tournament,
  present: readonly string[],
  history: History,
): Draw {
  const cycle = new Cycle(fieldOf(tournament), history);
  const planned = circleRound(
    rosterOf(tournament.entrants, history),
    present,
    history.roundCount,
  ).filter(([a = '', b]) => b !== undefined && cycle.isOwed(a, b));
  const isAsPlanned = 2 * planned.length >= present.length - 1 && isEven(cycle);
  const pairs = isAsPlanned ? planned : pairAnew(present, planned, cycle);
  const seated = new Set(pairs.flat());
  const isOwedBye = byeRule(cycle, history);
  return {
    tables: pairs.map((pair) => history.inPlayingOrder(pair)),
    byes: present.filter((id) => !seated.has(id) && isOwedBye(id)),
  };
}

export interface Fixtures {
  readonly draws: Draw[];
  readonly isComplete: boolean;
}

/** The rounds to come if nobody else comes or goes, until they hold about `mostTables` tables. */
export function fixturesToCome(tournament: Tournament, mostTables: number): Fixtures {
  const { rules, rounds } = tournament;
  const [field, history] = [fieldOf(tournament), new History(rounds)];
  const isOver = (): boolean =>
    rules.rounds === null
      ? new Cycle(field, history).completed > 0
      : history.roundCount >= rules.rounds;
  const draws: Draw[] = [];
  let tableCount = 0;
  while (field.length > 1 && !rounds.at(-1)?.isFinal && !isOver()) {
    if (tableCount >= mostTables) return { draws, isComplete: false };
    const draw = drawRoundRobin(tournament, field, history);
    history.addRound(draw.tables, draw.byes);
    draws.push(draw);
    tableCount += draw.tables.length;
  }
  return { draws, isComplete: true };
}

/** Whether nobody is further behind with their fixtures than one bye explains. */
function isEven(cycle: Cycle): boolean {
  const counts = cycle.field.map((id) => cycle.owedBy(id));
  return Math.max(...counts) - Math.min(...counts) <= 1;
}

/** Those with the most fixtures left are seated first, which ends the cycle in the fewest rounds. */
function pairAnew(present: readonly string[], planned: string[][], cycle: Cycle): string[][] {
  if (present.length > MOST_MATCHED) return pairGreedily(present, planned, cycle);
  const isPlanned = new Set(planned.map((pair) => pair.toSorted().join()));
  const edges = present.flatMap((a, from) =>
    present.flatMap((b, to): [number, number, number][] => {
      if (to <= from || !cycle.isOwed(a, b)) return [];
      const need = (cycle.owedBy(a) + cycle.owedBy(b)) * MOST_MATCHED;
      return [[from, to, need + Number(isPlanned.has([a, b].sort().join()))]];
    }),
  );
  return blossom(edges, true).flatMap((mate, index) =>
    mate > index ? [[present[index] ?? '', present[mate] ?? '']] : [],
  );
}

function pairGreedily(present: readonly string[], planned: string[][], cycle: Cycle): string[][] {
  const pairs = [...planned];
  const waiting = new Set(present.toSorted((a, b) => cycle.owedBy(b) - cycle.owedBy(a)));
  for (const id of planned.flat()) waiting.delete(id);
  for (const a of waiting) {
    waiting.delete(a);
    for (const b of waiting) {
      if (!cycle.isOwed(a, b)) continue;
      waiting.delete(b);
      pairs.push([a, b]);
      break;
    }
  }
  return pairs;
}

/**
 * A bye is worth a win, so it is given only where it evens out the chances to score: to make up
 * for a game that others had against somebody who left, or where all will get one.
 */
function byeRule(cycle: Cycle, history: History): (id: string) => boolean {
  const { field } = cycle;
  const chancesInAll = (id: string): number => history.chancesOf(id) + cycle.owedBy(id);
  const roundsLeft = Math.max(
    ...field.map((id) => cycle.owedBy(id)),
    Math.ceil(cycle.fixturesLeft / Math.floor(field.length / 2)),
  );
  const most = Math.max(...field.map(chancesInAll));
  const canAllHaveMore = field.every((id) => history.chancesOf(id) + roundsLeft > most);
  return (id) => chancesInAll(id) < most + Number(canAllHaveMore);
}
