import { intervalOfRate } from '../../core/bots/statistics.js';
import type { SimulationTotals } from '../../core/bots/tally.js';
import type { BotLevel } from '../../core/log/entry.shapes.js';
import type { Plan } from './plan.js';
import { table } from '../text.js';

interface Summary extends Pick<Plan, 'options' | 'matches' | 'seed'> {
  game: string;
  seats: {
    seat: number;
    level: BotLevel;
    winRate: number;
    interval: number[];
    meanScore: number;
  }[];
  rolls: { mean: number; margin: number };
  moves: { mean: number; margin: number };
  stoppedAtRollLimit: number;
}

export function summarise(
  { game, options, levels, matches, seed }: Plan,
  tally: SimulationTotals,
): Summary {
  const { rolls, moves, stoppedAtRollLimit } = tally;
  return {
    game: game.id,
    options,
    matches,
    seed,
    seats: tally.seats.map(({ wins, score }, seat) => ({
      seat,
      level: levels[seat] ?? 'CASUAL',
      winRate: wins.value,
      interval: intervalOfRate(wins.value, matches),
      meanScore: score.value,
    })),
    rolls: { mean: rolls.value, margin: rolls.margin },
    moves: { mean: moves.value, margin: moves.margin },
    stoppedAtRollLimit,
  };
}

const tenths = (value: number): string => (Math.round(value * 10) / 10).toFixed(1);
const percent = (rate: number): string => `${tenths(100 * rate)}%`;

export function describeSimulation({ game, options }: Plan, summary: Summary): string {
  const { matches, seed, seats, stoppedAtRollLimit } = summary;
  const defaults = game.shapes.options.parse({});
  const changed = Object.entries(options).filter(([name, value]) => value !== defaults[name]);
  const rules = changed.map(([name, value]) => `${name}=${String(value)}`).join(' ');
  const length = (unit: 'rolls' | 'moves'): string =>
    `${tenths(summary[unit].mean)} ± ${tenths(summary[unit].margin)} ${unit}`;
  return [
    `${game.name} with ${rules || 'default options'}: ${matches.toLocaleString('en')} matches, seed ${seed}`,
    '',
    ...table(
      ['Seat', 'Wins', '95% interval', 'Mean score', 'Level'],
      seats.map(({ seat, level, winRate, interval, meanScore }) => [
        String(seat),
        percent(winRate),
        interval.map(percent).join(' to '),
        tenths(meanScore),
        level,
      ]),
    ),
    '',
    `A match takes ${length('rolls')} and ${length('moves')}.`,
    ...(stoppedAtRollLimit > 0 ? [`The roll limit stopped ${stoppedAtRollLimit} of them.`] : []),
  ].join('\n');
}
