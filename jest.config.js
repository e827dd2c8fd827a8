const typescript = {
  target: 'es2023',
  parser: { syntax: 'typescript', decorators: true },
  transform: { legacyDecorator: true, decoratorMetadata: true },
};

/** `npm test`: everything that needs nothing but Node. */
export default {
  testEnvironment: 'node',
  roots: ['src', 'test'],
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: ['/test/full/'],
  // Each file loads a whole server, which Jest never quite lets go of.
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: typescript }],
    '\\.js$': ['@swc/jest', { jsc: { target: 'es2023' } }],
  },
  // Fastify plugins require() these ESM-only packages, which Jest cannot do before Node 24.9.
  transformIgnorePatterns: [
    '^(?!.*/node_modules/(path-to-regexp|content-disposition|cookie)/).*/node_modules/',
  ],
};
