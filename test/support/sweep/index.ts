// What the tests that go through every operation share.
import { startProvider } from '../oidc-provider.js';
import { useReceivers } from '../receiver.js';
import { useServer } from '../server.js';
import { closeStreams } from '../streams.js';
import { TestWitness } from '../witness.js';
import { sceneFor } from './scenes.js';
import { Transports } from './transports.js';

/** Its `transports` are there once the tests have begun. */
export function useSweep() {
  const server = useServer({ ROLLBOOK_WEBHOOKS_ALLOW_PRIVATE: 'true' });
  const newReceiver = useReceivers();
  let receiver, provider;
  const sweep = {
    server,
    scene: (operation, variant) => sceneFor(operation, { server, receiver, provider, variant }),
  };
  beforeAll(async () => {
    sweep.transports = await Transports.of(server);
    provider = await startProvider();
    server.witness = await new TestWitness().start({}, server.db);
  });
  afterAll(() => provider.destroy());
  afterAll(() => server.witness.stop());
  beforeEach(async () => {
    // Those of the test before post to a receiver that has closed.
    await server.db.webhook.deleteMany();
    await server.db.$executeRaw`UPDATE "App" SET oidc = NULL`;
    receiver = await newReceiver();
  });
  afterEach(closeStreams);
  return sweep;
}
