// A release's SDK and tournament verifier as one file, with their libraries, for later tests to run.
import { resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { build } from 'vite';

const ENTRY = '\0sdk';

const built = (path) => JSON.stringify(resolve('dist', path));

/** `verifyTournament` is no part of the SDK, so this gives it the same arguments in every release. */
const CODE = `
  import { verifyTournament as verify } from ${built('core/verify/verify-tournament.js')};
  import { findGame } from ${built('games/catalogue.js')};
  export * from ${built('client/index.js')};
  export const verifyTournament = (file, verifyMatch) => verify(file, findGame, verifyMatch);`;

export async function packedSdk() {
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === ENTRY ? id : null),
    load: (id) => (id === ENTRY ? CODE : null),
  };
  const { output } = await build({
    logLevel: 'error',
    configFile: false,
    plugins: [entry],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: ENTRY,
        preserveEntrySignatures: 'strict',
        output: { keepNames: true },
      },
    },
  });
  return brotliCompressSync(output[0].code);
}
