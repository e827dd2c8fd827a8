import { FairQueue } from './fair-queue.js';

const queueOf = () => new FairQueue({ caller: 3, app: 4, all: 5 });
const owner = (name) => ({ app: name[0], caller: name });

test('callers take turns, and a job that fails stops no other', async () => {
  const queue = queueOf();
  const order = [];
  const jobs = ['a1', 'a1', 'a1', 'b1', 'c1'].map((name) =>
    queue.run(owner(name), async () => {
      order.push(name);
      if (name === 'b1') throw new Error('a failed solve');
    }),
  );
  const failures = (await Promise.allSettled(jobs)).filter(({ status }) => status === 'rejected');
  expect(order).toEqual(['a1', 'b1', 'c1', 'a1', 'a1']);
  expect(failures).toHaveLength(1);
});

test.each([
  ['a caller', ['a1', 'a1', 'a1'], 'a1'],
  ['an app', ['a1', 'a2', 'a3', 'a4'], 'a5'],
  ['everyone', ['a1', 'b1', 'c1', 'd1', 'e1'], 'f1'],
])('refuses past the limit for %s, until there is room again', async (_, waiting, late) => {
  const queue = queueOf();
  const job = async () => 'done';
  const jobs = waiting.map((name) => queue.run(owner(name), job));
  expect(() => queue.run(owner(late), job)).toThrow(/too many unusual sets/);
  await Promise.all([...jobs, queue.run(null, job)]);
  expect(await queue.run(owner(late), job)).toBe('done');
});
