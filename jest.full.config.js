import quick from './jest.config.js';

/** They take minutes, and `npm run test:long` runs them. To try one on PostgreSQL, name it. */
const SWEEPS = ['access', 'fuzz', 'tournaments-random'].filter(
  (name) => !process.argv.some((pattern) => pattern.includes(name)),
);

/** `npm run test:full`: what needs PostgreSQL, a browser or the package registry. */
export default {
  ...quick,
  roots: ['test/api', 'test/full'],
  testPathIgnorePatterns: SWEEPS.map((name) => `test/api/${name}.spec.ts`),
};
