import { groupBy } from '../collections.js';
import { waitingList } from '../edits/sign-up.edits.js';
import { knockoutTies } from '../edits/warnings.js';
import { awaitedTables } from '../standings/champions.js';
import { unsettled } from '../standings/cut.js';
import type { Standing } from '../standings/standing.shapes.js';
import {
  type EntrantState,
  type EventState,
  everyoneIn,
  namesById,
  type RoundState,
  type TableInRound,
  type TableState,
} from '../state.js';

/** An entrant's part in a round: a table, or without one a bye. */
export interface Appearance {
  readonly round: RoundState;
  readonly table?: TableState;
}

/** Where everyone is in one version of an event. Made once, so that each phone costs only a look-up. */
export class Directory {
  readonly names: ReadonlyMap<string, string>;
  readonly byPlayer: ReadonlyMap<string | null, EntrantState>;
  readonly lines: ReadonlyMap<string, Standing>;
  /** From 1. */
  readonly waitingPositions: ReadonlyMap<string, number>;
  /** Those who cannot yet be told whether they go on. */
  readonly tiedIds: ReadonlySet<string>;
  /** What keeps the standings of a finished event from being final. */
  readonly awaited: readonly TableInRound[];
  private readonly appearances: ReadonlyMap<string, Appearance[]>;

  constructor(
    readonly event: EventState,
    readonly standings: readonly Standing[],
  ) {
    this.names = namesById(event);
    this.byPlayer = new Map(everyoneIn(event).map((entrant) => [entrant.playerId, entrant]));
    this.lines = new Map(standings.map((line) => [line.entrant.id, line]));
    this.waitingPositions = new Map(waitingList(event).map(({ id }, index) => [id, index + 1]));
    this.tiedIds = new Set([...tiedInKnockout(event), ...(event.schedule.hold?.entrantIds ?? [])]);
    this.awaited = awaitedTables(event);
    const all = event.rounds.flatMap((round) => [
      ...round.tables.flatMap((table) => table.entrantIds.map((id) => ({ id, round, table }))),
      ...round.byes.map((id) => ({ id, round })),
    ]);
    this.appearances = groupBy(all, ({ id }) => id);
  }

  /** By ascending round. */
  appearancesOf({ id }: EntrantState): readonly Appearance[] {
    return this.appearances.get(id) ?? [];
  }

  /** The latest table at which it still has to play, or else its part in the latest round. */
  placeOf(entrant: EntrantState): Appearance | undefined {
    const own = this.appearancesOf(entrant);
    return (
      own.findLast(({ table }) => isToPlay(table, entrant)) ??
      own.findLast(({ round }) => round === this.event.rounds.at(-1))
    );
  }
}

export function isToPlay(table: TableState | undefined, { id }: EntrantState): boolean {
  return table !== undefined && !table.result && !table.forfeitIds.includes(id);
}

export function tiedInKnockout(event: EventState): string[] {
  const ties = knockoutTies(event).map(({ entrantIds = [] }) => entrantIds);
  return unsettled(event.entrants, ties);
}
