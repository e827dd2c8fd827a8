/** The slowest files: sweeps, fuzzing, simulations, streams, and inputs as large as the limits. */
export const LONG_FILES = [
  'src/core/tournaments/seating/seating.spec.ts',
  'src/core/verify/verify.property.spec.ts',
  'src/games/greedy/greedy.strategy.spec.ts',
  'src/server/bots/strategies.spec.ts',
  'test/api/access.spec.ts',
  'test/api/audit.spec.ts',
  'test/api/bots.spec.ts',
  'test/api/bounded-work.spec.ts',
  'test/api/connections.spec.ts',
  'test/api/fuzz.spec.ts',
  'test/api/games.spec.ts',
  'test/api/limits.spec.ts',
  'test/api/presence.spec.ts',
  'test/api/queues.spec.ts',
  'test/api/released-corrections.spec.ts',
  'test/api/released.spec.ts',
  'test/api/sdk-faults.spec.ts',
  'test/api/streams.spec.ts',
  'test/api/table-aids.spec.ts',
  'test/api/tournaments-random.spec.ts',
  'test/api/witness-server.spec.ts',
  'test/cli.spec.ts',
  'test/files/fuzz.spec.ts',
  'test/files/round-trip.spec.ts',
  'test/released.spec.ts',
];

/** `npm test`: what needs nothing but Node, less the long files. */
export default {
  roots: ['src', 'test'],
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: ['/test/full/', ...LONG_FILES],
  testRunner: '<rootDir>/test/support/runner/run-file.mjs',
  setupFilesAfterEnv: ['<rootDir>/test/support/runner/before-each-file.ts'],
  testSequencer: '<rootDir>/test/support/runner/sequencer.mjs',
  transform: {},
  maxWorkers: 2,
  // A worker closes its database a moment after its last file.
  workerGracefulExitTimeout: 10_000,
  openHandlesTimeout: 10_000,
  testTimeout: 120_000,
};
