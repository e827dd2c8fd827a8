// One result moves most lines of the standings down a rank, so ranks travel apart from lines.
import { isSame } from '../../log/json.js';

interface Line {
  readonly rank: number;
  readonly entrant: { readonly id: string };
}

export interface StandingsDelta<Standing extends Line> {
  standings: { position: number; line: Standing }[];
  ranks: number[];
  goneIds: string[];
}

export function standingsDelta<Standing extends Line>(
  was: readonly Standing[],
  is: readonly Standing[],
): StandingsDelta<Standing> {
  const old = new Map(was.map((line, position) => [line.entrant.id, { line, position }]));
  const standings: StandingsDelta<Standing>['standings'] = [];
  let lastKept = -1;
  for (const [position, line] of is.entries()) {
    const former = old.get(line.entrant.id);
    old.delete(line.entrant.id);
    const isKept =
      former && former.position > lastKept && isSame({ ...former.line, rank: line.rank }, line);
    if (isKept) lastKept = former.position;
    else standings.push({ position, line });
  }
  return { standings, ranks: is.map(({ rank }) => rank), goneIds: [...old.keys()] };
}

export function withDelta<Standing extends Line>(
  was: readonly Standing[],
  { standings, ranks, goneIds }: StandingsDelta<Standing>,
): Standing[] {
  const stale = new Set([...goneIds, ...standings.map(({ line }) => line.entrant.id)]);
  const lines = was.filter(({ entrant }) => !stale.has(entrant.id));
  for (const { position, line } of standings) lines.splice(position, 0, line);
  return lines.map((line, position) => ({ ...line, rank: ranks[position] ?? line.rank }));
}
