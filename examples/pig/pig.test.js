import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { Rollbook } from 'rollbook/client';
import { checkConformance, startTestServer } from 'rollbook/testing';
import { pig } from './pig.js';

test('Pig passes the conformance suite', () => checkConformance(pig));

describe('on a server', () => {
  let server;
  before(async () => (server = await startTestServer({ games: [pig] })));
  after(() => server.close());

  /** Ann's and Bob's sides of one match. Scripted dice never verify, so faults are expected. */
  async function startMatch(input) {
    const { url, keys } = server;
    const app = new Rollbook({ url, key: keys.publishableKey, games: [pig], onFault() {} });
    const ann = await (await app.signIn('Ann')).create('pig', input);
    await ann.join();
    const bob = await (await app.signIn('Bob')).join(ann.id, { inviteCode: ann.view.inviteCode });
    await ann.refresh();
    return { ann, bob };
  }

  test("a 1 loses the turn's points, and banking the target wins", async () => {
    const { ann, bob } = await startMatch({ options: { target: 10 } });
    server.dice.script(6, 1, 5, 5);

    await ann.move('roll');
    const [{ events }] = await ann.move('roll');
    assert.deepEqual(events, [{ type: 'piggedOut', lost: 6 }]);

    await bob.refresh();
    for (const move of ['roll', 'roll', 'bank']) await bob.move(move);
    assert.deepEqual(
      bob.view.seats.map(({ place }) => place),
      [2, 1],
    );
  });

  test('the clock plays for a seat that is late', async () => {
    const { ann } = await startMatch({ moveSeconds: 60 });
    server.dice.script(6, 6, 6, 6);

    await server.clock.advance(61_000);

    await ann.refresh();
    assert.equal(ann.view.seats[0].score, 24);
    assert.equal(ann.view.turnSeat, 1);
  });
});
