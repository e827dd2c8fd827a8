import { jest } from '@jest/globals';
import { RecentLookups } from './recent-lookups.js';

it('looks up the busy keys again with the first that is missed, and gives their new values', async () => {
  const stored = new Map(Object.entries({ busy: 1, revoked: 2, rare: 3, first: 4 }));
  // Time stands still, so that all is forgotten only when the test says.
  jest.spyOn(performance, 'now').mockReturnValue(1);
  const asked = [];
  const recent = new RecentLookups(async (keys) => {
    asked.push(keys);
    return [...stored].filter(([key]) => keys.includes(key));
  });
  for (const key of ['busy', 'busy', 'revoked', 'revoked', 'rare']) await recent.get(key);
  stored.set('busy', 5).delete('revoked');
  asked.length = 0;

  recent.forgetAll();

  expect([await recent.get('first'), await recent.get('busy')]).toEqual([4, 5]);
  expect(asked).toEqual([['first', 'busy', 'revoked']]);
  expect(await recent.get('revoked')).toBeUndefined();
});
