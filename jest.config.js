/** `npm test`: everything that needs nothing but Node. */
export default {
  roots: ['src', 'test'],
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: ['/test/full/'],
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
