import type { EventState, TableInRound } from '../state.js';
import type { Standing } from './standing.shapes.js';

/**
 * A tournament is finished when its last round is in, but a table of a round that was passed with
 * `force` can still change the standings, until the organiser declares it over. In a knockout it cannot.
 */
export function awaitedTables({ status, isClosed, rules, rounds }: EventState): TableInRound[] {
  if (status !== 'FINISHED' || isClosed || rules.format === 'KNOCKOUT') return [];
  return rounds.flatMap(({ number, tables }) =>
    tables.filter(({ result }) => !result).map((table) => ({ round: number, table })),
  );
}

/** First at the end is not enough: where nobody came, nobody has won. */
export function isChampion(line: Standing): boolean {
  const hasTakenPart = line.wins > 0 || line.played > line.forfeits;
  return line.rank === 1 && !line.isOut && hasTakenPart;
}
