import { groupBy } from '../collections.js';
import type { Tournament } from '../model.js';
import { highestFirst, nearestNumber } from './exact.js';
import { withPlaces } from './played.js';
import { pointsOf } from './points.js';
import { progressOf } from './progress.js';
import { recordsOf } from './records.js';
import type { Standing } from './standing.shapes.js';
import { type Contender, MEASURES } from './tie-breaks.js';

interface Line extends Contender {
  readonly merits: (bigint | number)[];
  readonly tieBreaks: Standing['tieBreaks'];
}

const alphabet = new Intl.Collator('en', { numeric: true });

/** Every entrant, best first. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { rules, entrants } = tournament;
  const rounds = tournament.rounds.map(withPlaces);
  const tables = rounds.flatMap(({ results }) => results);
  const points = pointsOf(rules, rounds);
  const progress = progressOf(tournament, rounds);
  const recordOf = recordsOf(rounds);

  const lines = entrants.map((entrant): Line => ({
    entrant,
    record: recordOf(entrant.id),
    merits: [...progress(entrant), points.numeratorOf(entrant.id)],
    tieBreaks: [],
  }));
  for (const name of rules.tieBreaks) {
    const measure = MEASURES[name]({ tables, points, levels: levelsOf(lines) });
    for (const line of lines) {
      const { merit, value } = measure(line);
      line.merits.push(merit);
      line.tieBreaks.push({ name, value });
    }
  }

  lines.sort((a, b) => byMerits(a, b) || alphabet.compare(a.entrant.name, b.entrant.name));
  const standings: Standing[] = [];
  for (const level of levelsOf(lines)) {
    const rank = standings.length + 1;
    for (const { entrant, record, tieBreaks } of level) {
      standings.push({
        rank,
        entrant: { id: entrant.id, name: entrant.name },
        points: nearestNumber(points.numeratorOf(entrant.id), points.denominator),
        ...record,
        livesLeft: rules.format === 'LIVES' ? Math.max(0, rules.lives - record.lastPlaces) : null,
        withdrawn: entrant.withdrawn,
        tieBreaks,
      });
    }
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
