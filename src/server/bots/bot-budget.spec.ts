import { setTimeout as sleep } from 'node:timers/promises';
import { BotBudget, MAX_BOT_MOVES } from './bot-budget.js';

const BOT = { bot: 'CASUAL' };
const matchOf = (hostId, places) => ({
  ...{ appId: 'app', hostId },
  state: { seats: [{ bot: null }, BOT, BOT], position: { places } },
});
const WITH_A_PERSON = [null, null, null];
const ALONE = [3, null, null];

/** How many moves the bots make before they must wait, and for how long. */
async function untilWaiting(budget, match, most = 20_000) {
  for (let moves = 0; moves < most; moves++) {
    const waitMs = await budget.spend(match);
    if (waitMs > 0) return { moves, minutes: Math.ceil(waitMs / 60_000) };
  }
}

test("a host's bots have a budget for the minute, and another's have their own", async () => {
  const budget = new BotBudget({ rateLimit: 1 });
  for (const host of ['a', 'b']) {
    const spent = await untilWaiting(budget, matchOf(host, WITH_A_PERSON));
    expect(spent).toEqual({ moves: MAX_BOT_MOVES.hostAMinute, minutes: 1 });
  }
});

test('bots that play alone have one for the day, which stops no match with a person', async () => {
  const budget = new BotBudget(
    { rateLimit: 1 },
    { ...MAX_BOT_MOVES, aloneForHostADay: 5, aloneForAppADay: 8 },
  );
  expect(await untilWaiting(budget, matchOf('a', ALONE))).toEqual({ moves: 5, minutes: 1440 });
  expect(await untilWaiting(budget, matchOf('b', ALONE))).toEqual({ moves: 3, minutes: 1440 });
  expect(await budget.spend(matchOf('a', WITH_A_PERSON))).toBe(0);
});

test.each([
  ['a match without a host', 1, null],
  ['a server without a rate limit', 0, 'a'],
])('%s has no budget', async (_, rateLimit, host) => {
  expect(
    await untilWaiting(new BotBudget({ rateLimit }), matchOf(host, ALONE), 4000),
  ).toBeUndefined();
});

test.each([
  ['that play alone for a player', 'a', ALONE, 1],
  ['that a person waits for', 'a', WITH_A_PERSON, 5],
  ["in the app's own matches", null, ALONE, 5],
])('of five bots %s, so many move at once', async (_, host, places, expected) => {
  const budget = new BotBudget({ rateLimit: 1 });
  let [moving, most, made] = [0, 0, 0];
  const move = async () => {
    most = Math.max(most, ++moving);
    await sleep(2);
    moving--;
    made++;
  };
  await Promise.all(Array.from({ length: 5 }, () => budget.pace(matchOf(host, places), move)));
  expect({ most, made }).toEqual({ most: expected, made: 5 });
});
