import { groupBy } from '../collections.js';
import type { Tournament } from '../model.js';
import { highestFirst, nearestNumber } from './exact.js';
import { withPlaces } from './played.js';
import { adjustmentOf, pointsOf } from './points.js';
import { type Progress, progressOf } from './progress.js';
import { recordsOf } from './records.js';
import type { Standing } from './standing.shapes.js';
import { type Contender, MEASURES } from './tie-breaks.js';

interface Line extends Contender {
  readonly merits: (bigint | number)[];
  readonly tieBreaks: Standing['tieBreaks'];
  readonly progress: Progress['shown'];
}

const alphabet = new Intl.Collator('en', { numeric: true });

/** Every entrant, best first. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { rules, entrants } = tournament;
  const rounds = tournament.rounds.map(withPlaces);
  const tables = rounds.flatMap(({ results }) => results);
  const points = pointsOf(tournament, rounds);
  const progress = progressOf(tournament, rounds);
  const recordOf = recordsOf(rounds);

  const lines = entrants.map((entrant): Line => {
    const { merits, shown } = progress(entrant);
    const record = recordOf(entrant.id);
    return {
      entrant,
      record,
      merits: [...merits, points.numeratorOf(entrant.id)],
      tieBreaks: [],
      progress: shown,
    };
  });
  for (const name of rules.tieBreaks) {
    const measure = MEASURES[name]({ tables, points, levels: () => levelsOf(lines) });
    for (const line of lines) {
      const { merit, value } = measure(line);
      line.merits.push(merit);
      line.tieBreaks.push({ name, value });
    }
  }

  lines.sort((a, b) => byMerits(a, b) || alphabet.compare(a.entrant.name, b.entrant.name));
  const standings: Standing[] = [];
  for (const [index, line] of lines.entries()) {
    const { entrant, record, progress: shown } = line;
    const above = lines[index - 1];
    const sharedRank = above && byMerits(above, line) === 0 ? standings.at(-1)?.rank : undefined;
    // Field by field: spreading the two would take a fifth of the whole function's time.
    standings.push({
      rank: sharedRank ?? index + 1,
      entrant: { id: entrant.id, name: entrant.name },
      points: nearestNumber(points.numeratorOf(entrant.id), points.denominator),
      totalScore: record.totalScore,
      played: record.played,
      wins: record.wins,
      bestScore: record.bestScore,
      lastPlaces: record.lastPlaces,
      forfeits: record.forfeits,
      adjustment: adjustmentOf(entrant) / 100,
      isOut: shown.isOut,
      roundReached: shown.roundReached,
      finalPlace: shown.finalPlace,
      livesLeft: rules.format === 'LIVES' ? Math.max(0, rules.lives - record.lastPlaces) : null,
      withdrawn: entrant.withdrawn,
      tieBreaks: line.tieBreaks,
    });
  }
  return standings;
}

function levelsOf(lines: readonly Line[]): Line[][] {
  return [...groupBy(lines, ({ merits }) => merits.join()).values()];
}

function byMerits(a: Line, b: Line): number {
  const first = a.merits.findIndex((merit, index) => merit !== b.merits[index]);
  return highestFirst(a.merits[first] ?? 0, b.merits[first] ?? 0);
}
