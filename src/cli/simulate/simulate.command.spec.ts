import { jest } from '@jest/globals';
import { intervalOfRate } from '../../core/bots/statistics.js';
import { simulate } from './simulate.command.js';

async function run(game, flags) {
  const [log, error] = ['log', 'error'].map((name) =>
    jest.spyOn(console, name).mockImplementation(),
  );
  const code = await simulate(game, flags);
  const [out, err] = [log, error].map(({ mock }) => mock.calls.join('\n'));
  jest.restoreAllMocks();
  return { code, out, err };
}

describe('rollbook simulate', () => {
  it('shows what a house rule does: with sure aim, the first team nearly always wins', async () => {
    const flags = { option: ['accuracy=6', 'target=11'], matches: '1,000', json: true };
    const { seats, rolls, options } = JSON.parse((await run('snake-eyes', flags)).out);
    expect(options).toMatchObject({ accuracy: 6, target: 11 });
    expect(seats[0].winRate).toBeGreaterThan(0.98);
    expect(seats[0].winRate + seats[1].winRate).toBeCloseTo(1, 9);
    expect(rolls.mean).toBeCloseTo(1, 1);
  });

  it('gives the same report for the same seed, and another for another', async () => {
    const flags = {
      levels: 'expert, casual,CASUAL',
      option: ['cargoReroll=either'],
      matches: '200',
    };
    const { out } = await run('ship-captain-crew', flags);
    expect(out).toMatch(/^6-5-4 with cargoReroll=EITHER: 200 matches, seed 1\n/);
    expect(out.match(/% to [\d.]+%/g)).toHaveLength(3);
    expect((await run('ship-captain-crew', flags)).out).toBe(out);
    const other = await run('ship-captain-crew', { ...flags, seed: '2' });
    expect(other.out.split('\n').slice(1)).not.toEqual(out.split('\n').slice(1));
  });

  it.each([
    ['pig?', {}, /no game "pig\?": try .*greedy/],
    ['greedy', { seats: '21' }, /--seats: must be a whole number from 2 to 20/],
    ['greedy', { matches: '1.5' }, /--matches: must be a whole number/],
    ['greedy', { levels: 'GENIUS' }, /--levels: each must be CASUAL or EXPERT/],
    ['greedy', { levels: 'CASUAL,EXPERT', seats: '3' }, /--levels: give one for all 3 seats/],
    ['greedy', { option: ['target'] }, /--option: must be name=value/],
    ['greedy', { option: ['target=7'] }, /options.target: must be a multiple of 50/],
    ['greedy', { option: ['goal=500'] }, /goal/],
    ['greedy', { preset: 'buck' }, /no preset "buck"/],
    ['snake-eyes', { option: ['teams=3'] }, /3 teams need at least 3 players/],
  ])('refuses %s %j', async (game, flags, cause) => {
    expect(await run(game, flags)).toEqual({ code: 2, out: '', err: expect.stringMatching(cause) });
  });

  it('gives an interval that stays open when a seat never won', () => {
    expect(intervalOfRate(0, 10)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.2775, 4)]);
    expect(intervalOfRate(0.5, 100)).toEqual([
      expect.closeTo(0.4038, 4),
      expect.closeTo(0.5962, 4),
    ]);
  });
});
