import { verifyExport } from '../../src/core/verify/verify.js';
import { findGame } from '../../src/games/catalogue.js';

/** `VALID`, or what is wrong with the export. */
export function verdictOn(exported, options) {
  const { valid, summary } = verifyExport(exported, { findGame, ...options });
  return valid ? 'VALID' : summary;
}
