import { z } from 'zod';
import { tournamentOptions } from './setup.js';
import { optionsInForce, pinRules, versionsOf } from './versions.js';

const flag = z.boolean().default(true);
const game = {
  rulesVersion: 4,
  shapes: { options: z.strictObject({ first: flag, second: flag, fourth: flag }) },
  rollLimit: () => 200,
  earlierVersions: [
    { rulesVersion: 3, impliedOptions: { fourth: false } },
    { rulesVersion: 2, rollLimit: () => 100 },
    { rulesVersion: 1, impliedOptions: { second: false } },
  ],
};

test('each earlier version keeps the differences of all that came after it', () => {
  const rows = versionsOf(game).map((version) => {
    const pinned = version.shapes.options.parse({});
    const { rulesVersion, rollLimit } = version;
    return [rulesVersion, rollLimit(), Object.keys(pinned), optionsInForce(version, pinned)];
  });
  expect(rows).toEqual([
    [4, 200, ['first', 'second', 'fourth'], { first: true, second: true, fourth: true }],
    [3, 200, ['first', 'second'], { first: true, second: true, fourth: false }],
    [2, 100, ['first', 'second'], { first: true, second: true, fourth: false }],
    [1, 100, ['first'], { first: true, second: false, fourth: false }],
  ]);
});

describe('a new match is pinned to', () => {
  const onlyAdded = { ...game, earlierVersions: game.earlierVersions.toSpliced(1, 1) };

  test.each([
    [{ second: false, fourth: false }, 1, { first: true }],
    [{ second: true, fourth: false }, 3, { first: true, second: true }],
    [{ second: false, fourth: true }, 4, { first: true, second: false, fourth: true }],
  ])('the earliest version that can play %j', (given, rulesVersion, options) => {
    expect(pinRules(onlyAdded, { first: true, ...given })).toEqual({ rulesVersion, options });
  });

  test('no version that plays differently, nor any before it', () => {
    expect(pinRules(game, { first: true, second: false, fourth: false })).toEqual({
      rulesVersion: 3,
      options: { first: true, second: false },
    });
  });
});

test('a tournament keeps an option that its tables would not get by default', () => {
  const options = { first: true, second: true, fourth: false };
  expect(tournamentOptions(game, options)).toEqual(options);
});
