// A user's own game, through all four entry points. The install test compiles it.
import { type GameEvent, type Match, Rollbook } from 'rollbook/client';
import { type AllShapes, defineGame, eventShape, type Position, z } from 'rollbook/game';
import { startServer } from 'rollbook/server';
import { checkConformance, startTestServer } from 'rollbook/testing';

const shapes = {
  options: z.strictObject({ target: z.int().default(10) }),
  state: z.object({ stake: z.int() }),
  event: z.discriminatedUnion('type', [eventShape('raised', 'More.', { by: z.int() })]),
  moves: { roll: z.strictObject({}), raise: z.strictObject({ by: z.int() }) },
};

const leave = (position: Position<AllShapes<typeof shapes>>) => position;

const bluff = defineGame({
  id: 'bluff',
  name: 'Bluff',
  rulesVersion: 1,
  shapes,
  presets: { short: { target: 5 } },
  words: { events: { raised: 'by {by}' } },
  rollLimit: ({ target }) => target,
  start: (opening) => ({ ...opening, state: { stake: 0 } }),
  legalMoves: () => [{ move: 'raise', input: { by: 1 } }],
  diceCount: () => 1,
  play: (position, { move, input }) => ({
    position,
    events: move === 'raise' ? [{ type: 'raised', by: input.by }] : [],
  }),
  leave,
  strategy: { casualMove: () => ({ move: 'roll', input: {} }) },
});

const bare = defineGame({
  id: 'bare',
  name: 'Bare',
  rulesVersion: 1,
  shapes: { moves: { roll: z.strictObject({}) } },
  rollLimit: () => 10,
  start: (opening) => ({ ...opening, state: {} }),
  legalMoves: () => [{ move: 'roll', input: {} }],
  diceCount: () => 1,
  play: (position) => ({ position, events: [] }),
  leave: (position) => position,
  strategy: { casualMove: () => ({ move: 'roll', input: {} }) },
});

export async function typed() {
  checkConformance(bluff, { invariant: ({ state }) => state.stake.toFixed() });
  checkConformance(bare);
  await startServer({ games: [bluff, bare], port: 0 });
  const { url, keys } = await startTestServer({ games: [bluff] });
  const app = new Rollbook({ url, key: keys.publishableKey, games: [bluff, bare] });
  const player = await app.signIn('Ann');
  await (await player.create('bare')).move('roll');
  const match = await player.create('bluff', { options: { target: 5 } });
  const [entry] = await match.move('raise', { by: 2 });
  const events: GameEvent<'bluff', typeof bluff>[] = entry.type === 'move' ? entry.events : [];
  const stake: number | undefined = (await match.play((view) => view.legalMoves[0])).state?.stake;
  const { view } = await player.open(match.id);
  if (view.game === 'bluff') view.options.target.toFixed();
  const alone = new Rollbook({ url, games: [bluff] });
  const named: Match<'bluff', typeof bluff> = await alone.quickMatch('bluff');
  (await player.create('greedy')).view.state?.turnPoints.toFixed();

  // @ts-expect-error There is no such game.
  await player.create('chess');
  // @ts-expect-error This client was not given the game.
  await new Rollbook({ url }).create('bluff');
  // @ts-expect-error A target is a number.
  await player.create('bluff', { options: { target: 'high' } });
  // @ts-expect-error That is another game's move.
  await match.move('bank');
  // @ts-expect-error A raise is by a number.
  await match.move('raise', { by: 'two' });
  // @ts-expect-error The state has no such field.
  return [events, stake, named, match.view.state?.turnPoints];
}
