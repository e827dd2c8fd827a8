import { z } from 'zod';
import { MAX_SEATS, MIN_SEATS, wholeNumber } from '../kit/shapes.js';
import { MAX_ENTRANTS, MAX_ROUNDS, MAX_SEATS_IN_ALL } from './limits.js';

export const formatShape = z
  .enum(['TABLES', 'LIVES', 'KNOCKOUT', 'ROUND_ROBIN', 'SWISS', 'OPEN'])
  .meta({
    id: 'TournamentFormat',
    description:
      'How rounds are seated. `TABLES`: redrawn, with few repeated meetings. `LIVES`: last place ' +
      'costs a life. `KNOCKOUT`: the best of each table go on. `ROUND_ROBIN`: each meets each, at ' +
      'tables of two. `SWISS`: by standing. `OPEN`: not at all; it takes results as they were played.',
  });
export type Format = z.infer<typeof formatShape>;

export const tieBreakShape = z
  .enum([
    'TOTAL_SCORE',
    'WINS',
    'BEST_GAME',
    'HEAD_TO_HEAD',
    'BUCHHOLZ',
    'ROLL_OFF',
    'SCORE_DIFFERENCE',
  ])
  .meta({ id: 'TieBreak', description: 'A way to order entrants who are level on points.' });
export type TieBreak = z.infer<typeof tieBreakShape>;

const scoringShape = z.enum(['PLACEMENT', 'TOTAL']).meta({
  id: 'TournamentScoring',
  description:
    '`PLACEMENT`: a seat earns the share of its opponents that it beat, or its `placePoints`. ' +
    '`TOTAL`: it earns its score.',
});

const pointsError = 'must be a number from -1,000,000 to 1,000,000 with two decimals at most';
export const pointsShape = z
  .number({ error: pointsError })
  .refine((points) => Math.abs(points) <= 1e6 && Number(points.toFixed(2)) === points, {
    error: pointsError,
  });

const placePointsShape = z
  .record(z.string(), z.array(pointsShape))
  .superRefine((bySize, context) => {
    for (const [size, { length }] of Object.entries(bySize)) {
      if (size === String(length) && length >= MIN_SEATS && length <= MAX_ENTRANTS) continue;
      const message = `must be a table size of 2 or more, with points for each place (it has ${length})`;
      context.addIssue({ code: 'custom', path: [size], message });
    }
  });

/** All that seating and standings need to know of a tournament's settings. */
export const rulesShape = z.object({
  format: formatShape,
  tableSize: wholeNumber(MIN_SEATS, MAX_SEATS).describe('The most seats at a table.'),
  rounds: wholeNumber(1, MAX_ROUNDS)
    .nullable()
    .describe('How many rounds are played, a final aside. Null: as many as the format takes.'),
  lives: wholeNumber(1, 20).describe('`LIVES`: how many each entrant starts with.'),
  advancing: wholeNumber(1, MAX_SEATS - 1).describe('`KNOCKOUT`: how many of each table go on.'),
  scoring: scoringShape,
  placePoints: placePointsShape
    .nullable()
    .describe('Points for each place by table size, as in `{"4": [7, 5, 3, 1], "3": [7, 4, 1]}`.'),
  bestOf: wholeNumber(1, MAX_ROUNDS)
    .nullable()
    .describe("Only each entrant's best so many rounds earn points."),
  bestGames: wholeNumber(1, MAX_SEATS_IN_ALL)
    .nullable()
    .describe("Only each entrant's best so many games earn points, whichever rounds they were in."),
  tieBreaks: z
    .array(tieBreakShape)
    .refine((list) => new Set(list).size === list.length, { error: 'must name each only once' })
    .describe('What orders entrants who are level on points, first to last.'),
});
export type Rules = z.infer<typeof rulesShape>;

export function seatsInPairs({ format, tableSize }: Pick<Rules, 'format' | 'tableSize'>): boolean {
  return format === 'ROUND_ROBIN' || (format === 'SWISS' && tableSize === 2);
}

export function eliminates(format: Format): boolean {
  return format === 'KNOCKOUT' || format === 'LIVES';
}

export function defaultRules(format: Format): Rules {
  return {
    format,
    tableSize: format === 'ROUND_ROBIN' || format === 'SWISS' ? 2 : 4,
    rounds: null,
    lives: 3,
    advancing: 1,
    scoring: 'PLACEMENT',
    placePoints: null,
    bestOf: null,
    bestGames: null,
    tieBreaks: ['TOTAL_SCORE', 'WINS'],
  };
}
