import quick from './jest.config.js';

/** `npm run test:full`: what needs PostgreSQL, a browser or the package registry. */
export default { ...quick, roots: ['test/api', 'test/full'], testPathIgnorePatterns: [] };
