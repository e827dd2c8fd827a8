import { z } from 'zod';
import { optionsInForce, versionsOf } from './versions.js';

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
