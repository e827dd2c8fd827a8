import quick, { LONG_FILES } from './jest.config.js';

/** `npm run test:long`: what `npm test` leaves out for its length alone. */
export default {
  ...quick,
  testMatch: LONG_FILES.map((file) => `<rootDir>/${file}`),
  testPathIgnorePatterns: [],
};
